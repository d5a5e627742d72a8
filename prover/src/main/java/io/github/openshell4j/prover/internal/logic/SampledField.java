package io.github.openshell4j.prover.internal.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A field whose tests can tell only finitely many kinds of value apart: a keyword, a number, an address. Its own
 * samples and those of the tests in play must together hold one value of each kind, so trying them all is exact.
 */
public final class SampledField<V> extends Field<V, SampledField.Test<V>> {
    record Test<V>(Predicate<V> predicate, Collection<V> samples) {}

    private final List<V> samples;
    private final Predicate<V> isPossible;

    /** A field with the given samples, the most natural first. */
    public SampledField(Logic logic, List<V> samples) {
        this(logic, samples, value -> true);
    }

    public SampledField(Logic logic, List<V> samples, Predicate<V> isPossible) {
        super(logic);
        this.samples = samples;
        this.isPossible = isPossible;
    }

    public Formula is(V value) {
        return isAnyOf(List.of(value));
    }

    /** The field's own samples must hold a value that is in no such list. */
    public Formula isAnyOf(List<V> values) {
        return where(values, values::contains, values);
    }

    /** A test that {@code key} identifies, with the values at which its result may change. */
    public Formula where(Object key, Predicate<V> predicate, Collection<V> samples) {
        return formula(key, new Test<>(predicate, samples));
    }

    @Override
    boolean passes(Test<V> test, V value) {
        return test.predicate.test(value);
    }

    @Override
    Choice<V> choose(List<Demand<Test<V>>> demands, boolean readable) {
        // Demands that rule out a sample move to the front, so that few of them explain a failure.
        List<Demand<Test<V>>> ordered = new ArrayList<>(demands.size());
        for (Demand<Test<V>> demand : demands) {
            ordered.add(demand.passes() ? 0 : ordered.size(), demand);
        }
        List<Formula> conflict = new ArrayList<>();
        V value = readable ? firstFit(samples, ordered, conflict) : null;
        for (int i = 0; value == null && i < demands.size(); i++) {
            value = firstFit(demands.get(i).test().samples, ordered, conflict);
        }
        return new Choice<>(value == null ? firstFit(samples, ordered, conflict) : value, conflict);
    }

    private @Nullable V firstFit(Collection<V> values, List<Demand<Test<V>>> demands, List<Formula> conflict) {
        for (V value : values) {
            int broken = 0;
            while (broken < demands.size()
                    && passes(demands.get(broken).test(), value)
                            == demands.get(broken).passes()) {
                broken++;
            }
            if (broken == demands.size()) {
                if (isPossible.test(value)) {
                    return value;
                }
            } else if (broken >= conflict.size()) {
                demands.add(conflict.size(), demands.remove(broken));
                conflict.add(demands.get(conflict.size()).literal());
            }
        }
        return null;
    }
}
