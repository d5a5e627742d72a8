package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.evaluation.Payload.GraphqlCall;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Protocol;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the rules are asked about: a request as the route's protocol parsed it, one RPC message at a time.
 *
 * @param path canonical
 * @param operations empty unless the route parsed GraphQL
 * @param message null unless the route parsed an RPC message
 * @param stream whether the route parsed a request for an event stream
 */
record Subject(
        String method,
        String path,
        Map<String, List<String>> query,
        List<GraphqlCall> operations,
        @Nullable RpcMessage message,
        boolean stream) {
    /** The subjects of a well-formed request. For WebSocket that is the upgrade. */
    static List<Subject> of(Traffic.Http http, String path, Endpoint route) {
        String method = http.method();
        if (route.isRpc() && http.payload() instanceof Payload.Rpc rpc) {
            return rpc.messages().stream()
                    .map(message -> new Subject(method, path, http.query(), List.of(), asParsed(message, route), false))
                    .toList();
        }
        List<GraphqlCall> operations =
                route.protocol() == Protocol.GRAPHQL && http.payload() instanceof Payload.Graphql graphql
                        ? graphql.calls()
                        : List.of();
        return List.of(new Subject(method, path, http.query(), operations, null, route.isRpc()));
    }

    /** Only an MCP route reads the tool, and only from a {@code tools/call}. */
    private static RpcMessage asParsed(RpcMessage message, Endpoint route) {
        return message instanceof RpcMessage.Call call
                        && !(route.protocol() == Protocol.MCP && call.method().equals(McpMethods.TOOLS_CALL))
                ? new RpcMessage.Call(call.method(), "")
                : message;
    }
}
