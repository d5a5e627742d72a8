package io.github.openshell4j.prover;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.drift.Change;
import io.github.openshell4j.core.drift.Drift;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Comparison.Relation;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tells for each change of a drift whether it alone makes the committed policy wider or narrower. */
public final class DriftLabels {
    private static final Duration TIME_PER_CHANGE = Duration.ofMillis(20);

    private DriftLabels() {}

    /**
     * The relation of each change, in the drift's order. A label never decides whether a check passes, so all share
     * one allowance: {@link Prover#DEFAULT_TIMEOUT}, and 20 ms for each. The changes that are left after it are
     * undecided, as is one that is valid only with the others.
     */
    public static Map<Change, Relation> of(Drift drift, Prover prover) {
        Prover quick = prover.stoppingAtFirstViolation();
        List<Change> changes = drift.changes();
        Duration allowance = Prover.DEFAULT_TIMEOUT.plus(TIME_PER_CHANGE.multipliedBy(changes.size()));
        long deadline = System.nanoTime() + allowance.toNanos();
        Map<Change, Relation> labels = new LinkedHashMap<>();
        for (Change change : changes) {
            labels.put(change, System.nanoTime() - deadline < 0 ? label(drift, change, quick) : Relation.UNDECIDED);
        }
        return labels;
    }

    private static Relation label(Drift drift, Change change, Prover prover) {
        Drift.Step step = drift.isolate(change);
        SourcedPolicy after = SourcedPolicy.of(step.after());
        return Validator.validate(after).stream().anyMatch(Diagnostic::isError)
                ? Relation.UNDECIDED
                : prover.compare(SourcedPolicy.of(step.before()), after).relation();
    }
}
