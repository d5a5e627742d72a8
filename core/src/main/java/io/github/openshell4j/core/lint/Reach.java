package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Outcome;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.text.LowerCase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Asks the evaluator whether the policy lets a call through. */
final class Reach {
    /** These start no script, so what is declared for one of them says nothing about the script's other commands. */
    private static final Set<String> CLIENTS = Set.of("curl", "wget", "git");

    private final Grants grants;
    private final Vicinity vicinity;
    private final Evaluator evaluator;
    private final List<Endpoint> endpoints = new ArrayList<>();
    private final Map<String, List<Endpoint>> byExactHost = new HashMap<>();
    private final List<Endpoint> openEnded = new ArrayList<>();
    private final Map<String, Glob> hostGlobs = new HashMap<>();

    /** Each binary of the policy, with a path that it matches. */
    private final Map<String, String> binarySamples = new LinkedHashMap<>();

    /** Why a call is not covered. */
    record Refusal(LintTag tag, String reason) {}

    Reach(Grants grants, Vicinity vicinity) {
        this.grants = grants;
        this.vicinity = vicinity;
        this.evaluator = new Evaluator(grants.policy());
        for (NetworkRule rule : grants.policy().rules().values()) {
            endpoints.addAll(rule.endpoints());
            for (String binary : rule.binaries()) {
                binarySamples.computeIfAbsent(binary, Samples::matching);
            }
        }
        for (Endpoint endpoint : endpoints) {
            String host = LowerCase.of(endpoint.host());
            boolean isExact = !endpoint.isHostless() && !host.contains("*") && !host.startsWith("[");
            (isExact ? byExactHost.computeIfAbsent(host, unused -> new ArrayList<>()) : openEnded).add(endpoint);
        }
    }

    /** Empty if the call can be one that is allowed. */
    Optional<Refusal> refusal(Observation seen, Activity.Network call) {
        Refusal nearest = new Refusal(LintTag.UNDECLARED_HOST, "");
        for (Request address : addresses(seen, call.destination())) {
            for (Request.Caller caller : callers(seen, call.program())) {
                Optional<Refusal> refusal = decide(address.from(caller), call);
                if (refusal.isEmpty()) {
                    return refusal;
                }
                if (nearest.tag() == LintTag.UNDECLARED_HOST || refusal.get().tag() != LintTag.WRONG_BINARY) {
                    nearest = refusal.get();
                }
            }
        }
        return Optional.of(nearest);
    }

    /** The endpoints that name this host and, if it is not 0, this port. */
    List<Endpoint> endpoints(String host, int port) {
        List<Endpoint> candidates = new ArrayList<>(byExactHost.getOrDefault(LowerCase.of(host), List.of()));
        candidates.addAll(openEnded);
        List<Endpoint> found = new ArrayList<>();
        for (Endpoint endpoint : candidates) {
            if ((port == 0 || endpoint.ports().contains(port)) && names(endpoint, host)) {
                found.add(endpoint);
            }
        }
        return found;
    }

    private boolean names(Endpoint endpoint, String host) {
        return endpoint.isHostless()
                || endpoint.host().equalsIgnoreCase(host)
                || (endpoint.host().startsWith("[") && endpoint.host().equalsIgnoreCase("[" + host + "]"))
                || (endpoint.host().contains("*")
                        && hostGlobs
                                .computeIfAbsent(endpoint.host(), Glob::host)
                                .matches(host));
    }

    /** The declared hosts and ports that the destination can be. If nothing is known of it, only those nearby. */
    private Set<Request> addresses(Observation seen, Destination destination) {
        KnownText host = destination.host();
        boolean isBlank = host.filledWith("").isEmpty();
        String sample = host.filledWith("x");
        List<Endpoint> candidates =
                new ArrayList<>(isBlank ? List.of() : host.isComplete() ? endpoints(sample, 0) : endpoints);
        for (Declaration.Egress egress : vicinity.near(seen, Declaration.Egress.class)) {
            candidates.add(egress.endpoint());
        }
        boolean isPortKnown = destination.port() != 0 && !host.pattern().endsWith(KnownText.UNKNOWN.pattern());
        Set<Request> addresses = new LinkedHashSet<>();
        for (Endpoint endpoint : candidates) {
            String declared = endpoint.host().contains("*") ? Samples.matching(endpoint.host()) : endpoint.host();
            String name = names(endpoint, sample) ? sample : declared;
            if (host.canBe(LowerCase.of(name))) {
                for (int port : endpoint.ports()) {
                    if (!isPortKnown || port == destination.port()) {
                        addresses.add(Request.connect("", declared.startsWith("[") ? declared : name, port));
                    }
                }
            }
        }
        return addresses;
    }

    /**
     * The executables that may run this code: its language's, and those that its file names with {@code bin}. A child
     * process has their access, and that of any executable which the policy or the file's egress names for it.
     */
    private List<Request.Caller> callers(Observation seen, String program) {
        Set<String> binaries = new LinkedHashSet<>();
        String own = grants.config().languages().get(seen.language());
        if (own != null) {
            binaries.add(own);
        }
        for (Declaration declaration : vicinity.inFile(seen)) {
            if (declaration instanceof Declaration.Bin bin && (own == null || !program.isEmpty() || bin.coversFile())) {
                binaries.add(bin.path());
            } else if (declaration instanceof Declaration.Egress egress && !program.isEmpty()) {
                binaries.add(egress.binary());
            }
        }
        for (Map.Entry<String, String> binary : binarySamples.entrySet()) {
            if (!program.isEmpty() && binary.getValue().contains("/" + program)) {
                binaries.add(binary.getKey());
            }
        }
        binaries.remove("");
        List<Request.Caller> callers = new ArrayList<>();
        for (String declared : binaries) {
            String name = declared.substring(declared.lastIndexOf('/') + 1);
            boolean isRival = !program.isEmpty() && CLIENTS.contains(name) && !name.equals(program);
            String binary = isRival ? "/usr/bin/" + program : declared;
            callers.add(new Request.Caller(binary.contains("*") ? Samples.matching(binary) : binary, List.of(), false));
        }
        return callers.isEmpty() ? List.of(new Request.Caller("", List.of(), true)) : callers;
    }

    private Optional<Refusal> decide(Request connection, Activity.Network call) {
        Decision connected = evaluator.decide(connection);
        if (!connected.isAllowed()) {
            return Optional.of(
                    connected.outcome() == Outcome.DENY_CONNECTION
                            ? new Refusal(LintTag.WRONG_BINARY, "it is declared only for another executable")
                            : new Refusal(LintTag.UNDECLARED_REQUEST, connected.reason()));
        }
        Destination destination = call.destination();
        List<Endpoint> found = endpoints(connection.host(), connection.port());
        Set<@Nullable Protocol> protocols = new HashSet<>();
        found.forEach(endpoint -> protocols.add(endpoint.protocol()));
        if (destination.isWebsocket() && protocols.equals(Set.of(Protocol.REST))) {
            return Optional.of(new Refusal(LintTag.WEBSOCKET_AS_REST, "it is declared only for REST"));
        }
        Optional<Refusal> refusal = Optional.empty();
        // The call's own text nearly always settles it, which saves a sample for each of the host's rules.
        for (List<Endpoint> models : List.of(List.<Endpoint>of(), found)) {
            for (Traffic traffic : traffic(call, found, models)) {
                Decision decision = evaluator.decide(connection.sending(traffic));
                if (decision.outcome() == Outcome.ALLOW) {
                    return Optional.empty();
                }
                if (refusal.isEmpty()) {
                    refusal = Optional.of(new Refusal(tag(traffic, decision), decision.reason()));
                }
            }
        }
        return refusal;
    }

    private static LintTag tag(Traffic traffic, Decision decision) {
        if (traffic == Traffic.Stream.OPAQUE_TLS) {
            return LintTag.GRPC_NEEDS_TUNNEL;
        }
        return decision.decidedBy().stream().anyMatch(field -> field.steps().contains("deny_rules"))
                ? LintTag.DENIED_REQUEST
                : LintTag.UNDECLARED_REQUEST;
    }

    /**
     * What the call may send; nothing where the verdict would depend on a body, which lint does not see.
     *
     * @param models the endpoints from which to fill in what is not known
     */
    private static List<? extends Traffic> traffic(Activity.Network call, List<Endpoint> found, List<Endpoint> models) {
        Destination destination = call.destination();
        if (destination.scheme().equals(Destination.TCP)) {
            return List.of(Traffic.Stream.RAW);
        }
        if (destination.scheme().equals(Destination.GRPC)) {
            return List.of(Traffic.Stream.OPAQUE_TLS);
        }
        for (Endpoint endpoint : found) {
            if (endpoint.isRpc() || endpoint.protocol() == Protocol.GRAPHQL) {
                return List.of();
            }
        }
        if (destination.scheme().equals(Destination.MCP)) {
            return Samples.requests("POST", KnownText.UNKNOWN, models);
        }
        List<Traffic.Http> requests =
                Samples.requests(destination.isWebsocket() ? "GET" : call.method(), destination.path(), models);
        if (destination.isWebsocket()
                || (destination.scheme().isEmpty() && call.method().isEmpty())) {
            List<Traffic.Http> upgrades = new ArrayList<>(destination.isWebsocket() ? List.of() : requests);
            requests.forEach(request -> upgrades.add(request.carrying(Payload.Signal.WEBSOCKET_UPGRADE)));
            return upgrades;
        }
        return requests;
    }
}
