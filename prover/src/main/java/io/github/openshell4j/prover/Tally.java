package io.github.openshell4j.prover;

import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import io.github.openshell4j.prover.internal.network.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the parts of one check have found, and the verdict that follows: a witness outranks whatever is undecided. */
final class Tally {
    private final SourcedPolicy candidate;
    private final List<Violation> violations = new ArrayList<>();
    private final Set<Assumption> assumptions = new TreeSet<>();
    private Verdict.@Nullable Undecided undecided;

    Tally(SourcedPolicy candidate) {
        this.candidate = candidate;
    }

    void exceeds(Witness witness, FieldPath grant) {
        exceeds(Violation.of(witness, candidate, grant));
    }

    void exceeds(Violation violation) {
        violations.add(violation);
    }

    void assumes(Assumption assumption) {
        assumptions.add(assumption);
    }

    void undecided(Reason reason, String detail) {
        if (undecided == null || reason == Reason.CANCELLED) {
            undecided = new Verdict.Undecided(reason, detail);
        }
    }

    boolean hasViolations() {
        return !violations.isEmpty();
    }

    /** Adds what the search of the network found; {@code reviews} gives the reasons why an action needs review. */
    void add(Answer answer, Function<Request, List<String>> reviews) {
        for (Map.Entry<FieldPath, Request> finding : answer.findings().entrySet()) {
            exceeds(new Violation(
                    new Witness.Network(finding.getValue()),
                    finding.getKey(),
                    candidate.origins().of(finding.getKey()),
                    reviews.apply(finding.getValue())));
        }
        if (answer.needsRealBinaries()) {
            assumes(Assumption.BINARIES_NOT_SYMLINKS);
        }
        Undecidable obstacle = answer.obstacle();
        if (obstacle != null) {
            undecided(reason(obstacle.kind()), obstacle.detail());
        }
    }

    Verdict verdict(Set<Assumption> refusable, boolean firstOnly) {
        if (hasViolations()) {
            return new Verdict.Exceeds(
                    firstOnly ? violations.subList(0, 1) : violations, !firstOnly && undecided == null);
        }
        if (undecided != null) {
            return undecided;
        }
        SortedSet<Assumption> refused = new TreeSet<>(assumptions);
        refused.retainAll(refusable);
        if (refused.isEmpty()) {
            return new Verdict.Within(assumptions);
        }
        List<String> needs = new ArrayList<>();
        for (Assumption assumption : refused) {
            needs.add(assumption.statement() + " (`" + assumption.keyword() + "`)");
        }
        return new Verdict.Undecided(
                refused.first().ifRefused(), "the proof must assume that " + String.join(" and that ", needs), refused);
    }

    private static Reason reason(Undecidable.Kind kind) {
        return switch (kind) {
            case UNSUPPORTED -> Reason.UNSUPPORTED_POLICY_SHAPE;
            case TIMEOUT -> Reason.SOLVER_TIMEOUT;
            case SOLVER -> Reason.SOLVER_UNKNOWN;
            case RESOURCES -> Reason.RESOURCE_LIMIT;
            case WITNESS -> Reason.INVALID_WITNESS;
            case CANCELLED -> Reason.CANCELLED;
        };
    }
}
