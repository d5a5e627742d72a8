package io.github.openshell4j.cli.lint;

import static io.github.openshell4j.core.io.Json.object;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.cli.frame.Version;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.text.Printable;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Findings as a SARIF 2.1.0 log, for code scanning. A finding's tag is its rule. */
final class Sarif {
    private Sarif() {}

    static Map<String, @Nullable Object> of(List<Finding> findings) {
        SortedMap<String, Object> rules = new TreeMap<>();
        List<Object> results = new ArrayList<>();
        for (Finding finding : findings) {
            Diagnostic diagnostic = finding.diagnostic();
            String rule = diagnostic.tag().label();
            String words = diagnostic.tag().name().replace('_', ' ').toLowerCase(Locale.ROOT);
            rules.putIfAbsent(
                    rule,
                    object(
                            "id", rule,
                            "shortDescription", object("text", words),
                            "properties",
                                    object("tags", List.of(finding.category().keyword()))));
            results.add(object(
                    "ruleId",
                    rule,
                    "level",
                    diagnostic.severity() == Severity.INFO
                            ? "note"
                            : diagnostic.severity().toString(),
                    "message",
                    object("text", message(finding)),
                    "locations",
                    List.of(object("physicalLocation", place(diagnostic.location())))));
        }
        Object driver = object("name", "openshell4j", "version", Version.NUMBER, "rules", rules.values());
        return object(
                "version", "2.1.0", "runs", List.of(object("tool", object("driver", driver), "results", results)));
    }

    /** SARIF reads <code>{0}</code> as a placeholder and {@code [text](target)} as a link. */
    private static String message(Finding finding) {
        Diagnostic diagnostic = finding.diagnostic();
        String fix = finding.annotation().isEmpty() ? finding.directive() : finding.annotation();
        String text = Printable.escape(diagnostic.message())
                + (diagnostic.help().isEmpty() ? "" : "\nhelp: " + Printable.escape(diagnostic.help()))
                + (fix.isEmpty() ? "" : "\nadd: " + fix);
        return text.replace("{", "{{").replace("}", "}}").replace("](", "] (");
    }

    private static Map<String, @Nullable Object> place(Location location) {
        String uri =
                URLEncoder.encode(location.file(), UTF_8).replace("+", "%20").replace("%2F", "/");
        Map<String, @Nullable Object> place = object("artifactLocation", object("uri", uri, "uriBaseId", "%SRCROOT%"));
        if (location.line() > 0) {
            place.put("region", object("startLine", location.line(), "startColumn", Math.max(1, location.column())));
        }
        return place;
    }
}
