package io.github.openshell4j.cli.generate;

import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.io.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a run of {@code generate} did. Files are named as they were typed, and are null if they were not asked for. */
record Summary(
        Stats stats,
        @Nullable String policy,
        @Nullable String providers,
        List<String> drafted,
        @Nullable String maximum,
        @Nullable String image,
        List<Directive> advice) {

    void print(Output err, Format format) {
        if (image != null) {
            err.line(
                    Style.NOTE.of("image"),
                    " " + image + ": ",
                    advice.isEmpty()
                            ? "nothing to add"
                            : "the sandbox cannot read these; declare those that the program needs");
            adviceLines().forEach(line -> err.line(Style.CODE.of(line)));
        }
        for (String profile : drafted) {
            err.line("drafted ", profile, "; review it before you import it");
        }
        if (maximum != null) {
            err.line(format == Format.HUMAN ? Icon.SUCCESS : "", "proved within ", maximum);
        }
        if (format == Format.COMPACT) {
            err.line(stats.compact());
            return;
        }
        if (providers != null) {
            err.line(Icon.SUCCESS, "wrote ", Style.BOLD.of(providers));
        }
        err.line(
                Icon.SUCCESS,
                policy == null ? "generated " : "wrote ",
                Style.BOLD.of(policy == null ? "the policy" : policy),
                ": ",
                stats.human());
    }

    /** Keys that openshell-annotate lacks appear only when there is something to say. */
    Map<String, @Nullable Object> json(List<Diagnostic> diagnostics) {
        Map<String, @Nullable Object> json = Json.object(
                "stats",
                stats.json(),
                "warnings",
                texts(diagnostics, Severity.WARNING),
                "policy",
                policy,
                "providers",
                providers);
        List<String> notes = texts(diagnostics, Severity.INFO);
        if (!notes.isEmpty()) {
            json.put("notes", notes);
        }
        if (!drafted.isEmpty()) {
            json.put("scaffolds", drafted);
        }
        if (image != null) {
            json.put("image_suggestions", adviceLines());
        }
        return json;
    }

    private List<String> adviceLines() {
        return advice.stream()
                .map(directive -> "# " + DirectiveText.of(directive))
                .toList();
    }

    private static List<String> texts(List<Diagnostic> diagnostics, Severity severity) {
        return diagnostics.stream()
                .filter(diagnostic -> diagnostic.severity() == severity)
                .map(diagnostic -> diagnostic.location().fileAndLine() + ": " + diagnostic.message())
                .toList();
    }
}
