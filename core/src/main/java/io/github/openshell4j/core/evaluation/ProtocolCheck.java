package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.McpOptions;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Whether the route's protocol can parse a request. What it cannot is refused before any rule, even under audit. */
final class ProtocolCheck {
    private static final Pattern STRICT_TOOL_NAME = Pattern.compile("[A-Za-z0-9_.-]{1,128}");

    private ProtocolCheck() {}

    /** Why the request is malformed, if it is. */
    static Optional<String> refusal(Endpoint route, Traffic.Http http) {
        return switch (Objects.requireNonNull(route.protocol())) {
            case REST, SQL, TCP -> Optional.empty();
            case WEBSOCKET -> require(isUpgrade(http), "a `websocket` endpoint takes only an upgrade");
            case GRAPHQL ->
                require(
                                http.payload() instanceof Payload.Graphql graphql
                                        && !graphql.calls().isEmpty()
                                        && (is(http, "GET") || is(http, "POST")),
                                "a `graphql` endpoint takes only operations sent by GET or POST")
                        .or(() -> size(route, http));
            case JSON_RPC ->
                rpc(route, http)
                        .or(() -> require(!hasResponse(http), "a `json-rpc` endpoint takes no response message"));
            case MCP -> rpc(route, http).or(() -> mcp(route.mcpOrDefault(), http));
        };
    }

    private static boolean isUpgrade(Traffic.Http http) {
        return is(http, "GET") && http.payload().isWebsocket();
    }

    private static Optional<String> rpc(Endpoint route, Traffic.Http http) {
        boolean stream = http.payload() == Payload.Signal.EVENT_STREAM && is(http, "GET");
        return require(
                        stream || !messages(http).isEmpty(),
                        "the request is neither JSON-RPC messages nor an event stream")
                .or(() -> size(route, http));
    }

    private static Optional<String> mcp(McpOptions options, Traffic.Http http) {
        String revision = http.mcpVersion().isEmpty() ? McpMethods.FIRST_REVISION : http.mcpVersion();
        List<RpcMessage> messages = messages(http);
        if (!options.versions().contains(revision) && !negotiates(options, revision, messages)) {
            return Optional.of("MCP revision `" + revision + "` is not in the endpoint's `versions`");
        }
        if (messages.size() > (revision.equals(McpMethods.FIRST_REVISION) ? McpMethods.MAX_BATCH : 1)) {
            return Optional.of("MCP revision " + revision + " has no batch of " + messages.size() + " messages");
        }
        if (revision.equals(McpMethods.STATELESS_REVISION) && (!is(http, "POST") || hasResponse(http))) {
            return Optional.of("MCP revision " + revision + " takes only calls sent by POST");
        }
        for (RpcMessage message : messages) {
            if (message instanceof RpcMessage.Call call) {
                if (!McpMethods.REVISIONS
                        .getOrDefault(call.method(), McpOptions.REVISIONS)
                        .contains(revision)) {
                    return Optional.of("a client cannot call `" + call.method() + "` in MCP revision " + revision);
                }
                if (options.strictToolNames()
                        && call.method().equals(McpMethods.TOOLS_CALL)
                        && !STRICT_TOOL_NAME.matcher(call.tool()).matches()) {
                    return Optional.of("`" + call.tool() + "` is not a valid tool name");
                }
            }
        }
        return Optional.empty();
    }

    /** A lone {@code initialize} comes before a revision is agreed, so any revision that has the method will do. */
    private static boolean negotiates(McpOptions options, String revision, List<RpcMessage> messages) {
        List<String> revisions = Objects.requireNonNull(McpMethods.REVISIONS.get(McpMethods.INITIALIZE));
        return messages.size() == 1
                && messages.get(0) instanceof RpcMessage.Call call
                && call.method().equals(McpMethods.INITIALIZE)
                && revisions.contains(revision)
                && !Collections.disjoint(revisions, options.versions());
    }

    private static Optional<String> size(Endpoint route, Traffic.Http http) {
        return require(
                http.bodyBytes() <= route.maxBodyBytes(), "the body is larger than " + route.maxBodyBytes() + " bytes");
    }

    private static List<RpcMessage> messages(Traffic.Http http) {
        return http.payload() instanceof Payload.Rpc rpc ? rpc.messages() : List.of();
    }

    private static boolean hasResponse(Traffic.Http http) {
        return messages(http).stream().anyMatch(RpcMessage.Response.class::isInstance);
    }

    private static boolean is(Traffic.Http http, String method) {
        return http.method().equalsIgnoreCase(method);
    }

    private static Optional<String> require(boolean condition, String otherwise) {
        return condition ? Optional.empty() : Optional.of(otherwise);
    }
}
