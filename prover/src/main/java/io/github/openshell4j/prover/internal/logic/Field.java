package io.github.openshell4j.prover.internal.logic;

import io.github.openshell4j.prover.internal.automata.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One independent part of an action, and the theory of its tests.
 *
 * @param <V> its values
 * @param <T> its tests
 */
public abstract class Field<V, T> {
    /** A test, and the result it must have. */
    record Demand<T>(T test, boolean passes, Formula literal) {}

    /** A value that meets some demands or else, with a null value, some of them that no value meets together. */
    record Choice<V>(@Nullable V value, List<Formula> conflict) {
        static <V> Choice<V> of(V value) {
            return new Choice<>(value, List.of());
        }
    }

    private final Logic logic;
    private final Map<Object, Formula> tests = new HashMap<>();

    Field(Logic logic) {
        this.logic = logic;
    }

    abstract boolean passes(T test, V value);

    /** Meets the demands exactly; {@code readable} asks for some more effort to find a value that people expect. */
    abstract Choice<V> choose(List<Demand<T>> demands, boolean readable);

    /** A language that holds one of a value's {@link #texts} whenever the value passes the test, if there is one. */
    @Nullable
    Language hint(T test) {
        return null;
    }

    List<String> texts(V value) {
        return List.of();
    }

    /** The formula of a test, which {@code key} identifies. */
    final Formula formula(Object key, T test) {
        Formula formula = tests.get(key);
        if (formula == null) {
            formula = logic.test(this, test);
            tests.put(key, formula);
        }
        return formula;
    }

    final Choice<V> satisfy(List<Formula> literals, boolean readable) {
        List<Demand<T>> demands = new ArrayList<>(literals.size());
        for (Formula literal : literals) {
            demands.add(new Demand<>(testOf(literal), !literal.isNegated(), literal));
        }
        return choose(demands, readable);
    }

    @SuppressWarnings("unchecked") // only this field makes the formulas that name it
    final T testOf(Formula literal) {
        return (T) Objects.requireNonNull(literal.test);
    }
}
