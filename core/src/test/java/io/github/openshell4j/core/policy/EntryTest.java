package io.github.openshell4j.core.policy;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EntryTest {
    private static final Map<Class<?>, Object> EMPTY =
            Map.of(String.class, "", List.class, List.of(), Map.class, Map.of());
    private static final Map<Class<?>, Object> FILLED =
            Map.of(String.class, "a", List.class, List.of("a"), Map.class, Map.of("a", List.of("b")));

    /** Its {@code equals} is written out, and one that forgot a component would merge two different rules. */
    @Test
    void everyComponentTellsEntriesApart() throws ReflectiveOperationException {
        for (int i = 0; i < Entry.class.getRecordComponents().length; i++) {
            assertThat(filling(i))
                    .isNotEqualTo(filling(-1))
                    .isEqualTo(filling(i))
                    .hasSameHashCodeAs(filling(i));
        }
    }

    private static Object filling(int component) throws ReflectiveOperationException {
        Constructor<?> constructor = Entry.class.getConstructors()[0];
        Object[] values = new Object[constructor.getParameterCount()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (i == component ? FILLED : EMPTY).get(constructor.getParameterTypes()[i]);
        }
        return constructor.newInstance(values);
    }
}
