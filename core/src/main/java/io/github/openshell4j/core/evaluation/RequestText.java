package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.evaluation.Payload.GraphqlCall;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A request as one line for people, such as {@code DELETE api.example.com:443/items by /usr/bin/curl}. */
final class RequestText {
    private RequestText() {}

    static String of(Request request) {
        StringBuilder text = new StringBuilder(action(request.traffic(), request.host() + ":" + request.port()));
        if (!request.ip().isEmpty()) {
            text.append(" at ").append(request.ip());
        }
        Request.Caller caller = request.caller();
        text.append(caller.identityOff() ? " by any binary, with identity checks off" : " by " + caller.binary());
        caller.ancestors().forEach(ancestor -> text.append(" under ").append(ancestor));
        Request.CredentialUse credential = request.credential();
        if (credential != null) {
            text.append(", using ").append((credential.field() + " " + credential.value()).strip());
        }
        if (!request.skippedMiddleware().isEmpty()) {
            text.append(", unchecked by middleware ").append(request.skippedMiddleware());
        }
        return text.toString();
    }

    private static String action(Traffic traffic, String destination) {
        if (!(traffic instanceof Traffic.Http http)) {
            return switch ((Traffic.Stream) traffic) {
                case CONNECTION -> "connect to " + destination;
                case RAW -> "send raw bytes to " + destination;
                case OPAQUE_TLS -> "open an uninspected TLS tunnel to " + destination;
            };
        }
        String query = http.query().entrySet().stream()
                .flatMap(parameter -> parameter.getValue().stream().map(value -> parameter.getKey() + "=" + value))
                .collect(Collectors.joining("&"));
        List<String> details = new ArrayList<>(payload(http.payload()));
        if (!http.mcpVersion().equals(McpOptions.DEFAULT_REVISION)) {
            details.add("MCP revision " + (http.mcpVersion().isEmpty() ? "unstated" : http.mcpVersion()));
        }
        if (http.bodyBytes() > 0) {
            details.add(http.bodyBytes() + " bytes");
        }
        return http.method() + " " + destination + http.path() + (query.isEmpty() ? "" : "?" + query)
                + (details.isEmpty() ? "" : " (" + String.join(", ", details) + ")");
    }

    private static List<String> payload(Payload payload) {
        if (payload instanceof Payload.Graphql graphql) {
            return graphql.calls().stream().map(RequestText::call).toList();
        }
        if (payload instanceof Payload.Rpc rpc) {
            return rpc.messages().stream()
                    .map(message -> message instanceof RpcMessage.Call call
                            ? (call.method() + " " + call.tool()).strip()
                            : "a response message")
                    .toList();
        }
        if (payload instanceof Payload.WebsocketText text) {
            return List.of(text.call() == null ? "WebSocket text message" : "WebSocket " + call(text.call()));
        }
        return switch ((Payload.Signal) payload) {
            case NONE -> List.of();
            case EVENT_STREAM -> List.of("event stream");
            case WEBSOCKET_UPGRADE -> List.of("WebSocket upgrade");
            case WEBSOCKET_CONTROL -> List.of("WebSocket connection_init message");
        };
    }

    private static String call(GraphqlCall call) {
        if (call instanceof GraphqlCall.Persisted persisted) {
            return "persisted query " + persisted.id();
        }
        Operation operation = ((GraphqlCall.Inline) call).operation();
        return (operation.type() + " " + operation.name()).strip() + " { " + String.join(" ", operation.fields())
                + " }";
    }
}
