package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.Origin;
import java.util.List;

/** The JSON shapes that these commands share. */
final class Reports {
    private Reports() {}

    static List<Object> diagnostics(List<Diagnostic> diagnostics) {
        return diagnostics.stream()
                .<Object>map(diagnostic -> Json.object(
                        "file", diagnostic.location().file(),
                        "line", diagnostic.location().line(),
                        "column", diagnostic.location().column(),
                        "severity", diagnostic.severity().toString(),
                        "tag", diagnostic.tag().label(),
                        "message", diagnostic.message(),
                        "help", diagnostic.help()))
                .toList();
    }

    static List<Object> origins(List<Origin> origins) {
        return origins.stream()
                .<Object>map(origin -> Json.object(
                        "file",
                        origin.location().file(),
                        "line",
                        origin.location().line(),
                        "reason",
                        origin.reason()))
                .toList();
    }
}
