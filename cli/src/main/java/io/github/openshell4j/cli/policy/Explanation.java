package io.github.openshell4j.cli.policy;

import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Outcome;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A decision, and the parts of the policy and lines of code behind it. */
record Explanation(Query query, Decision decision, List<Cause> causes) {
    /** Beyond this many, a report for people only counts the parts that decided. */
    private static final int MAX_SHOWN = 5;

    /**
     * A part of the policy that decided.
     *
     * @param origins its line in a policy or profile, or the declarations that generated it
     * @param declaredBy for a line of a generated file, the declarations that the comments above it cite
     */
    record Cause(FieldPath field, List<Origin> origins, List<Origin> declaredBy) {
        @Nullable
        String rule() {
            List<Object> steps = field.steps();
            return steps.size() > 1 && steps.subList(0, 1).equals(FieldPath.RULES.steps())
                    ? (String) steps.get(1)
                    : null;
        }

        String cite() {
            List<Origin> nearest = declaredBy.isEmpty() ? origins : declaredBy;
            return field
                    + (nearest.isEmpty()
                            ? ""
                            : " at " + nearest.get(0).location().fileAndLine());
        }
    }

    boolean passes() {
        return query.passes(decision);
    }

    Object toJson() {
        return Json.object(
                "request", query.question().toJson(),
                "allowed", decision.isAllowed(),
                "outcome", decision.outcome().keyword(),
                "reason", decision.reason(),
                "as_expected", query.expects() ? passes() : null,
                "decided_by",
                        causes.stream()
                                .map(cause -> Json.object(
                                        "field", cause.field().toString(),
                                        "rule", cause.rule(),
                                        "origins", Reports.origins(cause.origins()),
                                        "declared_by", Reports.origins(cause.declaredBy())))
                                .toList());
    }

    void printLine(Output out) {
        String cause = causes.isEmpty() ? "" : " (" + causes.get(0).cite() + ")";
        out.line(outcome(), " ", query.question(), ": ", decision.reason(), cause, surprise());
    }

    void print(Output out) {
        Icon icon = !passes() ? Icon.FAILURE : decision.outcome() == Outcome.AUDIT ? Icon.WARNING : Icon.SUCCESS;
        out.line(icon, outcome(), " ", query.question(), surprise());
        out.line("  ", decision.reason());
        for (Cause cause : causes.subList(0, Math.min(causes.size(), MAX_SHOWN))) {
            out.line("  ", Style.BOLD.of(cause.field()));
            cause.origins().forEach(origin -> out.line("    ", Style.DIM.of("from "), origin));
            cause.declaredBy().forEach(origin -> out.line("    ", Style.DIM.of("declared by "), origin));
        }
        if (causes.size() > MAX_SHOWN) {
            out.line("  and ", causes.size() - MAX_SHOWN, " more");
        }
    }

    private Style.Span outcome() {
        Style style =
                decision.outcome() == Outcome.AUDIT ? Style.WARNING : decision.isAllowed() ? Style.GOOD : Style.BAD;
        return style.of(decision.outcome().keyword());
    }

    private Style.Span surprise() {
        return Style.BAD.of(query.expects() && !passes() ? ", but expected " + query.expectation() : "");
    }
}
