package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.advice.Counter.Seen;
import io.github.openshell4j.cli.logs.advice.Suggestion.Kind;
import io.github.openshell4j.cli.logs.event.Event;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a finished tally into a report. */
final class Advisor {
    static final String JAVA_SETUP = "io.github.openshell4j.runtime.Sandbox.configure()";

    private final Declared declared;
    private final Tally tally;

    Advisor(Declared declared, Tally tally) {
        this.declared = declared;
        this.tally = tally;
    }

    Report report() {
        List<Suggestion> suggestions = new ArrayList<>();
        new TreeMap<>(tally.failedHandshakes.all()).forEach((target, seen) -> suggestions.add(failure(target, seen)));
        Map<String, Map<Attempt, Event>> attempts = new HashMap<>();
        tally.attempts.all().entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Attempt.ORDER))
                .forEach(attempt -> attempts.computeIfAbsent(
                                attempt.getKey().target().hostAndPort(), key -> new LinkedHashMap<>())
                        .put(attempt.getKey(), attempt.getValue().first));
        new TreeMap<>(tally.refused.all())
                .forEach((target, seen) -> suggestions.addAll(
                        new Refusal(declared, target, seen, attempts.getOrDefault(target.hostAndPort(), Map.of()))
                                .suggestions()));
        List<Report.Undeclared> undeclared = new ArrayList<>();
        new TreeMap<>(tally.undeclared.all())
                .forEach((target, seen) -> undeclared.add(new Report.Undeclared(target, seen.count)));
        return new Report(
                tally.counts(), suggestions, stale(), nonActionable(), declined(), undeclared, tally.unreadableLines);
    }

    /** A library's declarations are left out, since they are not this project's to remove. */
    private List<Grant> stale() {
        return tally.counts().events() == 0
                ? List.of()
                : tally.unused.stream()
                        .filter(grant -> grant.directive().library().isEmpty())
                        .toList();
    }

    private List<Report.NonActionable> nonActionable() {
        List<Report.NonActionable> found = new ArrayList<>();
        tally.blocked
                .all()
                .forEach((blocked, seen) -> found.add(new Report.NonActionable(
                        blocked.target(), seen.count, blocked.obstacle().why(seen.first))));
        Set<String> explained = Stream.concat(
                        tally.refused.all().keySet().stream(), found.stream().map(Report.NonActionable::target))
                .map(Target::host)
                .collect(Collectors.toSet());
        tally.lookups.all().forEach((target, seen) -> {
            if (!explained.contains(target.host())
                    && declared.declining(target.host()).isEmpty()) {
                found.add(new Report.NonActionable(target, seen.count, Obstacle.LOOKUP_REFUSED.why(seen.first)));
            }
        });
        found.sort(Comparator.comparing(Report.NonActionable::target));
        return found;
    }

    private List<Report.Declined> declined() {
        List<Report.Declined> found = new ArrayList<>();
        new TreeMap<>(tally.declined.all())
                .forEach((target, seen) -> found.add(new Report.Declined(
                        target, seen.count, declared.declining(target.host()).orElseThrow())));
        return found;
    }

    private Suggestion failure(Target target, Seen seen) {
        List<Grant> grants = declared.at(target.host(), target.port());
        Optional<Grant> grant = grants.stream()
                .filter(candidate -> candidate.isFor(Connections.caller(seen.first)))
                .findFirst()
                .or(() -> grants.stream().findFirst());
        Location place = grant.map(Grant::location).orElse(null);
        boolean tunnel = grant.map(Grant::endpoint)
                .filter(endpoint -> endpoint.tlsSkip() || endpoint.protocol() == Protocol.TCP)
                .isPresent();
        if (tunnel || target.port() == 80) {
            String note = "the connection was allowed and then failed; OpenShell does not open TLS here, so look at"
                    + " the server and the client's own log";
            return new Suggestion(Kind.MANUAL, target, seen.count, null, place, note);
        }
        String fix = target.binary().endsWith("/java")
                ? "call `" + JAVA_SETUP + "` before the first connection"
                : "make it trust the bundle that `SSL_CERT_FILE` names";
        String note = "the connection was allowed and failed before any request, as when the client does not trust the"
                + " sandbox's certificate authority: " + fix + "; only a client that pins certificates needs"
                + " `tls=skip`, which gives up all request rules";
        return new Suggestion(Kind.TLS_FAILURE, target, seen.count, null, place, note);
    }

    /** The log's own words, where they add something, and without any query. */
    static String loggedReason(Event event) {
        String reason = event.reason();
        boolean routine = reason.isEmpty()
                || reason.endsWith(" by policy")
                || reason.endsWith(" by any policy")
                || reason.endsWith(" reason=")
                || reason.equals("transparent_tcp_policy_denied");
        return routine ? "" : " (the log says `" + reason.replaceAll("\\?\\S*", "") + "`)";
    }
}
