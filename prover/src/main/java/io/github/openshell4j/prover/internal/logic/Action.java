package io.github.openshell4j.prover.internal.logic;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A concrete value for every field. A field that nothing was asked of has its most natural value. */
public final class Action {
    private final Map<Field<?, ?>, Object> values;
    private final int stamp;

    Action(Map<Field<?, ?>, Object> values, int stamp) {
        this.values = values;
        this.stamp = stamp;
    }

    @SuppressWarnings("unchecked") // each value comes from the field that is its key
    public <V> V get(Field<V, ?> field) {
        Object value = values.get(field);
        if (value == null) {
            value = Objects.requireNonNull(field.satisfy(List.of(), true).value());
            values.put(field, value);
        }
        return (V) value;
    }

    public boolean satisfies(Formula formula) {
        if (formula.id < 2) {
            return formula == Formula.TRUE;
        }
        Formula positive = formula.positive();
        if (positive.evaluatedIn != stamp) {
            positive.value =
                    positive.field == null ? firstFalsePart(positive) == null : passes(positive.field, positive);
            positive.evaluatedIn = stamp;
        }
        return positive.value != formula.isNegated();
    }

    @Nullable
    Formula firstFalsePart(Formula conjunction) {
        for (Formula part : PartIndex.mayBeFalse(conjunction, this)) {
            if (!satisfies(part)) {
                return part;
            }
        }
        return null;
    }

    <V> List<String> texts(Field<V, ?> field) {
        return field.texts(get(field));
    }

    private <V, T> boolean passes(Field<V, T> field, Formula literal) {
        return field.passes(field.testOf(literal), get(field));
    }
}
