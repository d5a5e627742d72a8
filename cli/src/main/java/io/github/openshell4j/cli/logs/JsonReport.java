package io.github.openshell4j.cli.logs;

import io.github.openshell4j.cli.logs.advice.Report;
import io.github.openshell4j.cli.logs.advice.Suggestion;
import io.github.openshell4j.cli.logs.advice.Target;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The report in openshell-annotate's shape. Our own keys appear only when they have something to say. */
final class JsonReport {
    private JsonReport() {}

    static Map<String, @Nullable Object> of(Report report, List<Insertion> written) {
        Report.Counts counts = report.counts();
        Map<String, @Nullable Object> json = Json.object(
                "events",
                counts.events(),
                "denied",
                counts.denied(),
                "allowed",
                counts.allowed(),
                "failed",
                counts.failed());
        json.putAll(Json.object(
                "audited", counts.audited(), "unreadable", counts.unreadable(), "omitted", counts.omitted()));
        List.of("audited", "unreadable", "omitted").forEach(key -> json.remove(key, 0L));
        json.put("suggestions", each(report.suggestions(), JsonReport::suggestion));
        json.put(
                "stale",
                each(
                        report.stale(),
                        grant -> Json.object(
                                "directive",
                                grant.location().fileAndLine(),
                                "target",
                                grant.target(),
                                "binary",
                                grant.binary())));
        json.put(
                "non_actionable",
                each(report.nonActionable(), found -> counted(found.target(), found.count(), "why", found.why())));
        json.put(
                "declined",
                each(
                        report.declined(),
                        found -> counted(
                                found.target(),
                                found.count(),
                                "directive",
                                found.by().location().fileAndLine(),
                                "reason",
                                found.by().reason())));
        json.put("undeclared", each(report.undeclared(), found -> counted(found.target(), found.count())));
        json.put(
                "written",
                each(written, line -> Json.object("place", line.location().fileAndLine(), "text", line.comment())));
        List.of("undeclared", "written").forEach(key -> json.remove(key, List.of()));
        return json;
    }

    private static Map<String, @Nullable Object> suggestion(Suggestion suggestion) {
        Target target = suggestion.target();
        Directive directive = suggestion.directive();
        Location place = suggestion.place();
        Map<String, @Nullable Object> json =
                Json.object("kind", suggestion.kind().keyword());
        json.putAll(destination(target));
        json.put("binary", target.binary().isEmpty() ? null : target.binary());
        json.put("count", suggestion.count());
        json.put("directive", directive == null ? null : DirectiveText.of(directive));
        json.put("place", place == null ? null : place.fileAndLine());
        json.put("note", suggestion.note());
        return json;
    }

    private static Map<String, @Nullable Object> counted(Target target, long count, Object... more) {
        Map<String, @Nullable Object> json = destination(target);
        json.put("count", count);
        json.putAll(Json.object(more));
        return json;
    }

    private static Map<String, @Nullable Object> destination(Target target) {
        return Json.object("host", target.host(), "port", target.port() == 0 ? null : Integer.valueOf(target.port()));
    }

    private static <T> List<Object> each(List<T> items, Function<T, Object> toJson) {
        return items.stream().map(toJson).toList();
    }
}
