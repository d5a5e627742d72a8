package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Protocol;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Decides an HTTP request on a connection that has been allowed and that the proxy reads. */
final class Inspection {
    /** Of several routes with the highest rank, OpenShell takes the last. */
    private static final Comparator<Match> BY_RANK = Comparator.<Match>comparingInt(
                    match -> Glob.selectorRank(match.endpoint().path()))
            .thenComparingInt(Match::ordinal);

    private final Globs globs;
    private final List<Match> matches;
    private final List<Match> inspected;
    private final Traffic.Http http;

    Inspection(Globs globs, List<Match> matches, Traffic.Http http) {
        this.globs = globs;
        this.matches = matches;
        this.inspected = Match.where(matches, Match::inspects);
        this.http = http;
    }

    Decision decide() {
        String path = CanonicalPath.of(http.path()).orElse(null);
        if (path == null) {
            return new Decision(Outcome.DENY_MALFORMED, "the path has no canonical form", List.of());
        }
        if (CanonicalPath.hasEncodedSlash(http.path())
                && inspected.stream()
                        .noneMatch(match -> match.grants() && match.endpoint().allowEncodedSlash())) {
            return encodedSlash(matches);
        }
        if (inspected.isEmpty()) {
            return new Decision(Outcome.ALLOW, "no endpoint inspects this connection", Match.fields(matches));
        }
        return route(path)
                .map(route -> decide(route, path))
                .orElseGet(() -> new Decision(
                        Outcome.DENY_ROUTE,
                        "several endpoints inspect this connection and none has a `path` that selects the request",
                        Match.fields(inspected)));
    }

    /** Whether the route has a setting that grants something and, should it be withheld, another endpoint does too. */
    boolean routeGives(String path, Predicate<Endpoint> setting) {
        return route(path).map(Match::endpoint).filter(setting).isPresent()
                && selected(path).stream().anyMatch(match -> match.grants() && setting.test(match.endpoint()));
    }

    private List<Match> selected(String path) {
        return inspected.size() == 1
                ? inspected
                : Match.where(
                        inspected, match -> globs.selector(match.endpoint().path(), path));
    }

    private Optional<Match> route(String path) {
        List<Match> selected = selected(path);
        return selected.isEmpty() ? Optional.empty() : Optional.of(Collections.max(selected, BY_RANK));
    }

    private Decision decide(Match route, String path) {
        Endpoint endpoint = route.endpoint();
        if (CanonicalPath.hasEncodedSlash(path) && !endpoint.allowEncodedSlash()) {
            return encodedSlash(List.of(route));
        }
        if (endpoint.protocol() == Protocol.SQL) {
            return passesEverything(path)
                    ? new Decision(Outcome.ALLOW, "`sql` is never inspected", List.of(route.field()))
                    : new Decision(Outcome.DENY_RULE, "the endpoint is withheld", List.of(route.field()));
        }
        Optional<String> malformed = ProtocolCheck.refusal(endpoint, http);
        if (malformed.isPresent()) {
            return new Decision(Outcome.DENY_MALFORMED, malformed.get(), List.of(route.field()));
        }
        Decision decision = Subject.of(http, path, endpoint).stream()
                .map(subject -> applyRules(route, subject))
                .reduce(Inspection::worse)
                .orElseThrow();
        if (!decision.isAllowed() || endpoint.protocol() != Protocol.WEBSOCKET) {
            return decision;
        }
        // A control message passes unjudged in GraphQL mode, and is text like any other outside it.
        Payload sent = http.payload() == Payload.Signal.WEBSOCKET_CONTROL && !endpoint.isGraphqlOverWebsocket()
                ? new Payload.WebsocketText(null)
                : http.payload();
        return sent instanceof Payload.WebsocketText text
                ? worse(decideMessage(route, path, text), decision)
                : decision;
    }

    private Decision decideMessage(Match route, String path, Payload.WebsocketText text) {
        List<Payload.GraphqlCall> operations = List.of();
        if (route.endpoint().isGraphqlOverWebsocket()) {
            if (text.call() == null) {
                return new Decision(
                        Outcome.DENY_MALFORMED, "the message holds no GraphQL operation", List.of(route.field()));
            }
            operations = List.of(text.call());
        }
        return applyRules(route, new Subject(Entry.WEBSOCKET_TEXT, path, http.query(), operations, null, false));
    }

    /** Some endpoint must allow the subject and none may deny it, whichever of them is the route. */
    private Decision applyRules(Match route, Subject subject) {
        Optional<FieldPath> allowedBy = Optional.empty();
        for (Match match : matches) {
            if (match.endpoint().path().isEmpty() || globs.path(match.endpoint().path(), subject.path())) {
                EndpointRules rules = new EndpointRules(globs, match, subject);
                Optional<FieldPath> deniedBy = rules.deniedBy();
                if (deniedBy.isPresent()) {
                    return violation(
                            subject,
                            deniedBy.get().equals(match.field())
                                    ? "the endpoint refuses whatever it does not allow"
                                    : "a deny rule matches",
                            deniedBy.get());
                }
                allowedBy = allowedBy.or(rules::allowedBy);
            }
        }
        return allowedBy
                .map(field ->
                        new Decision(Outcome.ALLOW, "the endpoint allows it and no deny rule matches", List.of(field)))
                .orElseGet(() -> violation(subject, "no allow rule matches", route.field()));
    }

    private boolean passesEverything(String path) {
        return routeGives(path, endpoint -> !endpoint.isEnforced() || endpoint.protocol() == Protocol.SQL);
    }

    private Decision violation(Subject subject, String reason, FieldPath field) {
        return !passesEverything(subject.path())
                ? new Decision(Outcome.DENY_RULE, reason, List.of(field))
                : new Decision(Outcome.AUDIT, reason + ", but the endpoint only audits", List.of(field));
    }

    private static Decision encodedSlash(List<Match> matches) {
        return new Decision(
                Outcome.DENY_MALFORMED, "`%2F` in a path needs `allow_encoded_slash`", Match.fields(matches));
    }

    private static Decision worse(Decision first, Decision second) {
        return second.outcome().compareTo(first.outcome()) > 0 ? second : first;
    }
}
