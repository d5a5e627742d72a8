package io.github.openshell4j.prover;

import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Payload.GraphqlCall;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Request.Caller;
import io.github.openshell4j.core.evaluation.Request.CredentialUse;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every request over some small alphabets, and which of them a policy allows, found by asking the evaluator. */
final class Universe {
    private static final List<String> PATHS =
            List.of("/", "/a", "/b", "/c", "/ab", "/a/", "/a/b", "/a/c", "/b/b", "/c/c", "/a/c/b", "/a/c/c", "/a%2Fb");
    /** One path for each way in which the selectors can match. */
    private static final List<String> ROUTED_PATHS =
            List.of("/a", "/b", "/c", "/a/b", "/a/c", "/a/c/c", "/c/c", "/a%2Fb");

    private static final List<List<String>> VALUE_SETS = List.of(
            List.of(),
            List.of("a"),
            List.of("b"),
            List.of("c"),
            List.of("ab"),
            List.of("a.b"),
            List.of("a", "b"),
            List.of("a", "c.c"));

    private record Sent(Traffic traffic, @Nullable CredentialUse credential) {}

    private static final List<Request> CONNECTIONS = connections();

    private final List<Sent> sent = new ArrayList<>();

    /** Holds what the policies' protocols and credentials can tell apart. */
    Universe(List<Policy> policies) {
        List<Endpoint> endpoints = policies.stream()
                .flatMap(policy -> policy.rules().values().stream())
                .flatMap(rule -> rule.endpoints().stream())
                .toList();
        Set<Protocol> protocols =
                new HashSet<>(endpoints.stream().map(Endpoint::protocol).toList());
        List<Traffic> traffic = new ArrayList<>(List.of(Traffic.Stream.values()));
        addHttp(traffic, List.of("GET", "HEAD", "POST", "DELETE", "OPTIONS", "PUT", "OTHER"), Payload.Signal.NONE);
        if (protocols.contains(Protocol.WEBSOCKET)) {
            addHttp(traffic, List.of("GET"), Payload.Signal.WEBSOCKET_UPGRADE);
            addHttp(traffic, List.of("GET"), Payload.Signal.WEBSOCKET_CONTROL);
            addHttp(traffic, List.of("GET"), new Payload.WebsocketText(null));
            operations().forEach(call -> addRouted(traffic, "GET", new Payload.WebsocketText(call), 0, "2025-11-25"));
        }
        if (protocols.contains(Protocol.GRAPHQL)) {
            addGraphql(traffic);
        }
        if (protocols.contains(Protocol.MCP) || protocols.contains(Protocol.JSON_RPC)) {
            addRpc(traffic);
        }
        traffic.forEach(each -> sent.add(new Sent(each, null)));
        endpoints.stream()
                .flatMap(endpoint -> CredentialUse.of(endpoint.credentials()).stream())
                .distinct()
                .forEach(use -> IntStream.range(0, traffic.size())
                        .filter(i -> i < 3 || i % 5 == 0)
                        .forEach(i -> sent.add(new Sent(traffic.get(i), use))));
    }

    /** For each connection, the traffic that is allowed on it. */
    List<BitSet> allowedBy(Evaluator evaluator) {
        Map<List<FieldPath>, BitSet> byEndpoints = new HashMap<>();
        List<BitSet> allowed = new ArrayList<>();
        for (Request connection : CONNECTIONS) {
            Decision decision = evaluator.decide(connection);
            allowed.add(
                    decision.isAllowed()
                            ? byEndpoints.computeIfAbsent(
                                    decision.decidedBy(), unused -> allowedOn(connection, evaluator))
                            : new BitSet());
        }
        return allowed;
    }

    /** A request that passes the filter, is in {@code inside} and is in none of {@code outside}. */
    Optional<Request> find(List<BitSet> inside, List<List<BitSet>> outside, Predicate<Request> filter) {
        for (int i = 0; i < CONNECTIONS.size(); i++) {
            BitSet left = (BitSet) inside.get(i).clone();
            for (List<BitSet> other : outside) {
                left.andNot(other.get(i));
            }
            for (int bit = left.nextSetBit(0); bit >= 0; bit = left.nextSetBit(bit + 1)) {
                if (filter.test(request(CONNECTIONS.get(i), bit))) {
                    return Optional.of(request(CONNECTIONS.get(i), bit));
                }
            }
        }
        return Optional.empty();
    }

    private BitSet allowedOn(Request connection, Evaluator evaluator) {
        BitSet allowed = new BitSet();
        for (int i = 0; i < sent.size(); i++) {
            allowed.set(i, evaluator.decide(request(connection, i)).isAllowed());
        }
        return allowed;
    }

    private Request request(Request connection, int index) {
        return connection.sending(sent.get(index).traffic).using(sent.get(index).credential);
    }

    private static List<Request> connections() {
        List<Caller> callers = new ArrayList<>(
                List.of(new Caller("/bin/a", List.of(), true), new Caller("/bin/a", List.of("/bin/b"), false)));
        Stream.of("/bin/a", "/bin/b", "/bin/c", "/opt/a", "/opt/c")
                .forEach(path -> callers.add(new Caller(path, List.of(), false)));
        List<Request> connections = new ArrayList<>();
        for (String host : List.of(
                "a.x.com",
                "b.x.com",
                "c.x.com",
                "ab.x.com",
                "c.c.x.com",
                "a.y.com",
                "y.org",
                "10.0.0.1",
                "10.0.0.2",
                "10.0.0.a")) {
            for (int port : List.of(443, 80, 6443)) {
                for (String ip : List.of("8.8.8.8", "9.9.9.9", "10.0.0.1", "10.200.0.1", "192.168.0.1", "fd00::1")) {
                    callers.forEach(caller -> connections.add(
                            Request.connect("", host, port).from(caller).resolvingTo(ip)));
                }
            }
        }
        return connections;
    }

    private static void addHttp(List<Traffic> traffic, List<String> methods, Payload payload) {
        for (String method : methods) {
            for (String path : PATHS) {
                Traffic.Http http = Traffic.Http.of(method, path).carrying(payload);
                VALUE_SETS.forEach(
                        values -> traffic.add(http.withQuery(values.isEmpty() ? Map.of() : Map.of("k", values))));
                traffic.add(http.withQuery(Map.of("l", List.of("a"))));
                traffic.add(http.withQuery(Map.of("k", List.of("a"), "l", List.of("a"))));
            }
        }
    }

    private static void addGraphql(List<Traffic> traffic) {
        List<GraphqlCall> operations = operations();
        for (int i = 0; i < operations.size(); i++) {
            Payload single = new Payload.Graphql(List.of(operations.get(i)));
            addRouted(traffic, i % 4 == 0 ? "GET" : "POST", single, 0, "2025-11-25");
            if (i % 3 == 0) {
                addRouted(traffic, "POST", single, 101, "2025-11-25");
                addRouted(
                        traffic,
                        "POST",
                        new Payload.Graphql(List.of(operations.get(i), operations.get(i * 7 % operations.size()))),
                        0,
                        "2025-11-25");
            }
        }
    }

    private static List<GraphqlCall> operations() {
        List<GraphqlCall> calls = new ArrayList<>();
        for (String type : Entry.OPERATION_TYPES) {
            for (String name : List.of("", "a", "ab")) {
                VALUE_SETS.forEach(fields -> calls.add(new GraphqlCall.Inline(new Operation(type, name, fields))));
            }
        }
        Stream.of("h", "i", "j").forEach(id -> calls.add(new GraphqlCall.Persisted(id)));
        return calls;
    }

    private static void addRpc(List<Traffic> traffic) {
        List<RpcMessage> messages = new ArrayList<>(List.of(new RpcMessage.Response()));
        Stream.of(
                        "tools/list",
                        "initialize",
                        "ping",
                        "tasks/get",
                        "server/discover",
                        "roots/list",
                        "tools/x",
                        "tools/y",
                        "x")
                .forEach(method -> messages.add(new RpcMessage.Call(method, "")));
        Stream.of("a", "b", "c", "ab", "a.b", "a b", "")
                .forEach(tool -> messages.add(new RpcMessage.Call("tools/call", tool)));
        for (String revision : List.of("", "2025-06-18", "2025-11-25", "2026-07-28", "2000-01-01")) {
            addRouted(traffic, "GET", Payload.Signal.EVENT_STREAM, 0, revision);
            messages.forEach(message -> addRouted(traffic, "POST", new Payload.Rpc(List.of(message)), 0, revision));
        }
        for (int i = 0; i < messages.size(); i++) {
            Payload single = new Payload.Rpc(List.of(messages.get(i)));
            addRouted(traffic, "POST", single, 101, "2025-11-25");
            addRouted(traffic, i % 2 == 0 ? "DELETE" : "post", single, 0, "2025-11-25");
            addRouted(
                    traffic,
                    "POST",
                    new Payload.Rpc(List.of(messages.get(i), messages.get(i * 5 % messages.size()))),
                    0,
                    i % 2 == 0 ? "" : "2025-11-25");
        }
        addRouted(traffic, "POST", new Payload.Rpc(Collections.nCopies(65, messages.get(1))), 0, "");
    }

    private static void addRouted(List<Traffic> traffic, String method, Payload payload, long bytes, String revision) {
        ROUTED_PATHS.forEach(path -> traffic.add(new Traffic.Http(method, path, Map.of(), payload, bytes, revision)));
    }
}
