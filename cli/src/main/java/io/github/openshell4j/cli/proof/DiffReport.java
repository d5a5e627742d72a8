package io.github.openshell4j.cli.proof;

import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.text.Printable;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Comparison;
import io.github.openshell4j.prover.Comparison.Relation;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A comparison for a terminal, a program or a pull request. */
record DiffReport(String before, String after, Comparison comparison, List<Violation> advice) {
    /** Keeps a report inside the size of one comment on a pull request. */
    private static final int MAX_MARKDOWN_ITEMS = 100;

    boolean isClean() {
        return comparison.relation() == Relation.EQUIVALENT || comparison.relation() == Relation.NARROWER;
    }

    void print(Output out) {
        Style style = isClean() ? Style.GOOD : Style.BAD;
        out.line(
                isClean() ? Icon.SUCCESS : Icon.FAILURE,
                style.of(comparison.relation().keyword()),
                ": ",
                summary(after, before));
        print(out, "newly allowed", Style.BAD.of("+"), comparison.gained());
        print(out, "no longer allowed", Style.GOOD.of("-"), comparison.lost());
        Violations.printNotes(out, advice, comparison.assumes());
    }

    private static void print(Output out, String heading, Style.Span mark, Verdict verdict) {
        if (!(verdict instanceof Verdict.Within)) {
            out.line(Style.BOLD.of(heading + ":"));
            Violations.print(out, mark, verdict.violations());
            doubt(verdict).ifPresent(doubt -> out.line("  ? not decided: ", doubt));
        }
    }

    Map<String, @Nullable Object> json() {
        List<Map<String, @Nullable Object>> undecided = new ArrayList<>();
        addDoubt("gained", comparison.gained(), undecided);
        addDoubt("lost", comparison.lost(), undecided);
        return Json.object(
                "relation", comparison.relation().keyword(),
                "old", before,
                "new", after,
                "gained", Violations.json(comparison.gained().violations()),
                "lost", Violations.json(comparison.lost().violations()),
                "undecided", undecided,
                "assumes", Violations.names(comparison.assumes()),
                "advisories", Violations.json(advice));
    }

    private static void addDoubt(String direction, Verdict verdict, List<Map<String, @Nullable Object>> doubts) {
        String code = verdict instanceof Verdict.Undecided undecided
                ? undecided.reason().keyword()
                : null;
        doubt(verdict)
                .ifPresent(
                        doubt -> doubts.add(Json.object("direction", direction, "reason_code", code, "reason", doubt)));
    }

    String markdown() {
        StringBuilder text =
                new StringBuilder("### Sandbox policy: " + comparison.relation().keyword() + "\n\n");
        text.append(summary(code(after), code(before))).append(".\n");
        section(text, "Newly allowed", comparison.gained().violations(), doubt(comparison.gained()));
        section(text, "No longer allowed", comparison.lost().violations(), doubt(comparison.lost()));
        section(text, "Warning: " + Violations.ADVICE, advice, Optional.empty());
        for (Assumption assumption : comparison.assumes()) {
            text.append("\nThe proof assumes that ")
                    .append(assumption.statement())
                    .append(".\n");
        }
        return text.toString();
    }

    private static void section(
            StringBuilder text, String heading, List<Violation> violations, Optional<String> doubt) {
        if (violations.isEmpty() && doubt.isEmpty()) {
            return;
        }
        text.append("\n**").append(heading).append("**\n\n");
        violations.stream()
                .limit(MAX_MARKDOWN_ITEMS)
                .forEach(violation -> text.append("- "
                        + code(violation.witness().describe()) + " (" + code(Violations.place(violation)) + ")\n"));
        if (violations.size() > MAX_MARKDOWN_ITEMS) {
            text.append("- and ").append(violations.size() - MAX_MARKDOWN_ITEMS).append(" more\n");
        }
        doubt.ifPresent(
                detail -> text.append("- not decided: ").append(code(detail)).append('\n'));
    }

    private String summary(String changed, String old) {
        return changed
                + switch (comparison.relation()) {
                    case EQUIVALENT -> " allows exactly what " + old + " does";
                    case NARROWER -> " allows less than " + old + ", and nothing new";
                    case WIDER -> " allows more than " + old;
                    case INCOMPARABLE -> " allows something that " + old + " does not, and the reverse";
                    case UNDECIDED -> " could not be fully compared with " + old;
                };
    }

    private static Optional<String> doubt(Verdict verdict) {
        if (verdict instanceof Verdict.Undecided undecided) {
            return Optional.of(undecided.detail());
        }
        return verdict instanceof Verdict.Exceeds exceeds && !exceeds.complete()
                ? Optional.of(Violations.INCOMPLETE)
                : Optional.empty();
    }

    /** A code span on one line, which no text can close early. */
    private static String code(String text) {
        String fence = "`";
        while (text.contains(fence)) {
            fence += fence;
        }
        String padding = fence.length() > 1 ? " " : "";
        return fence + padding + Printable.escape(text) + padding + fence;
    }
}
