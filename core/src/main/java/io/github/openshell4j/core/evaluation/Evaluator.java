package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Middleware;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.text.LowerCase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides requests against a valid policy as an OpenShell sandbox does. It is safe to share between threads. */
public final class Evaluator {
    private final Policy policy;
    private final Globs globs = new Globs();
    private final Map<String, List<Match>> byExactHost = new HashMap<>();
    private final List<Match> openEnded = new ArrayList<>();

    public Evaluator(Policy policy) {
        this(policy, Set.of());
    }

    /**
     * Decides as if some endpoints, or items of their {@code rules}, granted nothing. They still inspect and deny. This
     * is how a maximum's parts that need review are left out.
     */
    public Evaluator(Policy policy, Set<FieldPath> withheld) {
        Set<FieldPath> fixed = Set.copyOf(withheld);
        this.policy = policy;
        int ordinal = 0;
        for (Map.Entry<String, NetworkRule> named : policy.rules().entrySet()) {
            NetworkRule rule = named.getValue();
            for (int i = 0; i < rule.endpoints().size(); i++) {
                Endpoint endpoint = rule.endpoints().get(i);
                List<Match> bucket = endpoint.isHostless() || endpoint.host().contains("*")
                        ? openEnded
                        : byExactHost.computeIfAbsent(LowerCase.of(endpoint.host()), unused -> new ArrayList<>());
                bucket.add(new Match(named.getKey(), i, ordinal++, endpoint, rule.binaries(), fixed));
            }
        }
    }

    public Decision decide(Request request) {
        List<Match> destinations = destinations(request);
        List<Match> matches = Match.where(destinations, match -> applies(match, request.caller()));
        if (matches.isEmpty()) {
            String destination = "`" + request.host() + ":" + request.port() + "`";
            String reason = destinations.isEmpty()
                    ? "no rule names " + destination
                    : "no rule for " + destination + " names `"
                            + request.caller().binary() + "` or a parent process";
            return new Decision(Outcome.DENY_CONNECTION, reason, Match.fields(destinations));
        }
        List<Match> granting = Match.where(matches, Match::grants);
        if (granting.isEmpty()) {
            return new Decision(Outcome.DENY_CONNECTION, "every matching endpoint is withheld", Match.fields(matches));
        }
        Optional<String> refusal = AddressCheck.refusal(request, matches);
        if (refusal.isEmpty() && granting.size() < matches.size()) {
            refusal = AddressCheck.refusal(request, granting);
        }
        if (refusal.isPresent()) {
            return new Decision(Outcome.DENY_ADDRESS, refusal.get(), Match.fields(matches));
        }
        Decision decision = decideTraffic(request.traffic(), matches);
        if (!decision.isAllowed()) {
            return decision;
        }
        Request.CredentialUse use = request.credential();
        if (use != null && !permits(use, request.traffic(), matches)) {
            return new Decision(
                    Outcome.DENY_RULE,
                    "no endpoint gives the request this `" + use.field() + "`",
                    Match.fields(matches));
        }
        String key = request.skippedMiddleware();
        Middleware stage = key.isEmpty() ? null : stages(request.host()).get(key);
        return stage == null || stage.failOpen()
                ? decision
                : new Decision(
                        Outcome.DENY_RULE,
                        "no request gets past middleware `" + key + "` without its verdict",
                        List.of(FieldPath.MIDDLEWARES.key(key)));
    }

    /** The middleware that sees the requests to a host, by key, in the order in which it runs. */
    public Map<String, Middleware> stages(String host) {
        Predicate<String> selects = pattern -> Glob.middlewareHost(pattern).matches(host);
        Map<String, Middleware> stages = new LinkedHashMap<>();
        policy.middlewares().entrySet().stream()
                .filter(stage -> stage.getValue().include().stream().anyMatch(selects)
                        && stage.getValue().exclude().stream().noneMatch(selects))
                .sorted(Comparator.comparingInt(stage -> stage.getValue().order()))
                .forEachOrdered(stage -> stages.put(stage.getKey(), stage.getValue()));
        return stages;
    }

    private boolean permits(Request.CredentialUse use, Traffic traffic, List<Match> matches) {
        Predicate<Endpoint> offers =
                endpoint -> Request.CredentialUse.of(endpoint.credentials()).contains(use);
        Stream<Endpoint> offering =
                matches.stream().filter(Match::grants).map(Match::endpoint).filter(offers);
        if (!(traffic instanceof Traffic.Http http)) {
            return !use.needsHttp() && offering.findAny().isPresent();
        }
        String path = CanonicalPath.of(http.path()).orElse(http.path());
        if (!use.isSetByRoute()) {
            return offering.anyMatch(endpoint -> globs.selector(endpoint.path(), path));
        }
        boolean hasNoRoute = isTunnel(matches) || matches.stream().noneMatch(Match::inspects);
        return hasNoRoute
                ? offering.findAny().isPresent()
                : new Inspection(globs, matches, http).routeGives(path, offers);
    }

    private static boolean isTunnel(List<Match> matches) {
        for (Match match : matches) {
            if (match.endpoint().tlsSkip() || match.endpoint().protocol() == Protocol.TCP) {
                return true;
            }
        }
        return false;
    }

    private Decision decideTraffic(Traffic traffic, List<Match> matches) {
        if (traffic instanceof Traffic.Http http && !isTunnel(matches)) {
            return new Inspection(globs, matches, http).decide();
        }
        List<FieldPath> fields = Match.fields(matches);
        if (traffic == Traffic.Stream.CONNECTION) {
            return new Decision(Outcome.ALLOW, "a rule names the binary and the destination", fields);
        }
        if (isTunnel(matches)) {
            return new Decision(Outcome.ALLOW, "the connection is a tunnel that the proxy does not read", fields);
        }
        List<Match> inspected = Match.where(matches, Match::inspects);
        if (traffic == Traffic.Stream.OPAQUE_TLS) {
            return inspected.size() == 1
                            && inspected.get(0).grants()
                            && inspected.get(0).endpoint().protocol() == Protocol.SQL
                    ? new Decision(Outcome.ALLOW, "a lone `sql` endpoint relays what is inside TLS unread", fields)
                    : new Decision(
                            Outcome.DENY_MALFORMED, "the proxy opens TLS unless the endpoint has `tls: skip`", fields);
        }
        return !inspected.isEmpty()
                ? new Decision(Outcome.DENY_MALFORMED, "an inspected connection carries only HTTP", fields)
                : new Decision(Outcome.ALLOW, "no endpoint inspects this connection", fields);
    }

    /** The endpoints with the request's host and port, whoever their rules are for. */
    private List<Match> destinations(Request request) {
        List<Match> named = new ArrayList<>(byExactHost.getOrDefault(LowerCase.of(request.host()), List.of()));
        for (Match match : openEnded) {
            if (match.endpoint().isHostless() || globs.host(match.endpoint().host(), request.host())) {
                named.add(match);
            }
        }
        return Match.where(named, match -> match.endpoint().ports().contains(request.port()));
    }

    private boolean applies(Match match, Request.Caller caller) {
        if (caller.identityOff()) {
            return true;
        }
        for (String binary : match.binaries()) {
            if (globs.binary(binary, caller.binary())
                    || caller.ancestors().stream().anyMatch(ancestor -> globs.binary(binary, ancestor))) {
                return true;
            }
        }
        return false;
    }
}
