package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A question, and the answer that its author expects.
 *
 * @param allowed null if the author does not say
 * @param outcome null if the author does not say
 */
record Query(
        Question question,
        @Nullable Boolean allowed,
        @Nullable Outcome outcome) {
    static Query of(Question question) {
        return new Query(question, null, null);
    }

    /** Whether the decision is the one expected or, if none is, lets the request through. */
    boolean passes(Decision decision) {
        if (!expects()) {
            return decision.isAllowed();
        }
        return (allowed == null || allowed == decision.isAllowed())
                && (outcome == null || outcome == decision.outcome());
    }

    boolean expects() {
        return allowed != null || outcome != null;
    }

    String expectation() {
        return outcome != null ? outcome.keyword() : Boolean.TRUE.equals(allowed) ? "allow" : "deny";
    }
}
