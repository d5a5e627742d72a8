package io.github.openshell4j.cli.guard;

import io.github.openshell4j.core.io.Json;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A Guard policy: destinations, and one set of body rules for the whole sandbox.
 *
 * @param rpc null if no endpoint speaks MCP or JSON-RPC
 * @param graphql null if no endpoint speaks GraphQL
 */
record GuardPolicy(
        List<Destination> egress,
        @Nullable RpcRules rpc,
        @Nullable GraphqlRules graphql) {
    static final int MAX_BYTES = 64 * 1024;
    static final int MAX_ZONES = 64;
    static final int MAX_DESTINATIONS = 128;
    static final int MAX_LIST_ITEMS = 32;

    /** A host and port, and the requests that may go to it. */
    record Destination(String host, int port, RequestRules requests) {}

    List<String> zones() {
        return egress.stream().map(Destination::host).distinct().toList();
    }

    boolean hasBodyRules() {
        return rpc != null || graphql != null;
    }

    /** The text of {@code guard.yaml}. Values are written as JSON, which is YAML too. */
    String toYaml() {
        String destinations = egress.stream().map(GuardPolicy::toYaml).collect(Collectors.joining());
        return """
                version: 1
                network:
                  dns:
                    allowed_zones: %s
                    allowed_record_types: [A, AAAA]
                  egress:%s
                model: null
                credentials: []
                limits:
                  requests_per_minute: 60
                  dns_queries_per_minute: 120
                  bytes_out: 67108864
                  bytes_in: 268435456
                  max_request_bytes: 1048576
                  max_response_bytes: 67108864
                  max_concurrent_requests: 4
                """.formatted(list(zones()), egress.isEmpty() ? " []" : destinations);
    }

    private static String toYaml(Destination destination) {
        return "\n  - host: " + Json.compact(destination.host()) + "\n    port: " + destination.port()
                + "\n    protocol: tcp" + "\n    allowed_methods: "
                + list(destination.requests().methods()) + "\n    allowed_paths: "
                + list(destination.requests().pathPrefixes());
    }

    /** The text of {@code l7.yaml}. */
    String bodyRulesToYaml() {
        RpcRules calls = Objects.requireNonNullElse(rpc, RpcRules.GUARD_DEFAULT);
        GraphqlRules operations = Objects.requireNonNullElse(graphql, GraphqlRules.ANY_QUERY);
        return """
                mode: sni
                http: []
                mcp:
                  allowed_methods: %s
                  allowed_tools: %s
                  denied_tools: %s
                graphql:
                  allow_mutations: %s
                  operations: %s
                  root_fields: %s
                intercept_ack: false
                """.formatted(
                        list(calls.methods()),
                        list(calls.allowedTools()),
                        list(calls.deniedTools()),
                        operations.allowMutations(),
                        list(operations.names()),
                        list(operations.rootFields()));
    }

    private static String list(List<String> items) {
        return items.stream().map(Json::compact).collect(Collectors.joining(", ", "[", "]"));
    }
}
