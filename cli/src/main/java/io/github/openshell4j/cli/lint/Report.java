package io.github.openshell4j.cli.lint;

import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Renderer;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.text.Plural;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The findings of a run, in order, and the forms that they are printed in. */
record Report(int directives, List<Finding> findings) {
    private static final Pattern SPRING_SETTINGS = Pattern.compile("(.*/)?application[^/]*\\.(properties|ya?ml)");

    long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.diagnostic().severity() == severity)
                .count();
    }

    String summary() {
        return "lint: " + directives + " directive(s); " + count(Severity.ERROR) + " error(s), "
                + count(Severity.WARNING) + " warning(s), " + count(Severity.INFO) + " info";
    }

    void printCompact(Output out) {
        for (Finding finding : findings) {
            Diagnostic diagnostic = finding.diagnostic();
            Location at = diagnostic.location();
            out.line(at.file() + ":" + at.line() + ": " + diagnostic.severity() + "["
                    + finding.category().keyword() + "]: " + diagnostic.message());
        }
    }

    List<Object> toJson() {
        List<Object> all = new ArrayList<>();
        for (Finding finding : findings) {
            Diagnostic diagnostic = finding.diagnostic();
            Map<String, @Nullable Object> json = new LinkedHashMap<>();
            json.put("file", diagnostic.location().file());
            json.put("line", diagnostic.location().line());
            json.put("severity", diagnostic.severity().toString());
            json.put("category", finding.category().keyword());
            json.put("message", diagnostic.message());
            json.put("column", diagnostic.location().column());
            json.put("tag", diagnostic.tag().label());
            json.put("help", orNull(diagnostic.help()));
            json.put("suggestion", orNull(finding.directive()));
            json.put("annotation", orNull(finding.annotation()));
            all.add(json);
        }
        return all;
    }

    private static @Nullable String orNull(String text) {
        return text.isEmpty() ? null : text;
    }

    void printHuman(Output out, Renderer renderer) {
        for (Finding finding : findings) {
            Diagnostic diagnostic = finding.diagnostic();
            Location at = diagnostic.location();
            renderer.headline(diagnostic.severity(), diagnostic.tag().label(), diagnostic.message());
            if (SPRING_SETTINGS.matcher(at.file()).matches()) {
                out.line(" ", Style.GUTTER.of("--> "), at); // the line itself may hold a password
            } else {
                renderer.source(at);
            }
            if (!diagnostic.help().isEmpty()) {
                renderer.note(at, "help", diagnostic.help());
            }
            if (!finding.annotation().isEmpty()) {
                renderer.note(at, "add", Style.GOOD.of(finding.annotation()));
            }
            if (!finding.directive().isEmpty()) {
                renderer.note(at, finding.annotation().isEmpty() ? "add" : "or", Style.GOOD.of(finding.directive()));
            }
            out.line();
        }
        long errors = count(Severity.ERROR);
        long warnings = count(Severity.WARNING);
        out.line(
                errors > 0 ? Icon.FAILURE : warnings > 0 ? Icon.WARNING : Icon.SUCCESS,
                Style.BOLD.of(Plural.of(errors, "error") + ", " + Plural.of(warnings, "warning") + ", "
                        + count(Severity.INFO) + " info"),
                " (" + Plural.of(directives, "directive") + ")");
    }
}
