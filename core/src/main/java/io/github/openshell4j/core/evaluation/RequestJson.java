package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.evaluation.Payload.GraphqlCall;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Operation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Requests as JSON objects: what {@code explain} reads and what a counterexample is printed as. */
public final class RequestJson {
    private RequestJson() {}

    /** Reads a request; keys that are not part of one are left to the caller. */
    public static Request read(JsonValue json) {
        JsonValue port = json.get("port");
        if (port.integer() < 1 || port.integer() > 65_535) {
            throw port.mustBe("from 1 to 65535");
        }
        JsonValue ip = json.get("ip");
        if (ip.isPresent() && IpAddress.ofHost(ip.string()).isEmpty()) {
            throw ip.mustBe("an IP address");
        }
        JsonValue credential = json.get("credential");
        return new Request(
                new Request.Caller(
                        json.get("binary").string(),
                        json.get("ancestors").strings(),
                        json.get("identity_off").isTrue()),
                json.get("host").string(),
                (int) port.integer(),
                ip.stringOr(""),
                readTraffic(json),
                credential.isPresent()
                        ? new Request.CredentialUse(
                                credential.string(),
                                json.get("credential_value").stringOr(""))
                        : null,
                json.get("middleware").stringOr(""));
    }

    /** Writes a request, leaving out whatever has its default value. */
    public static Map<String, @Nullable Object> write(Request request) {
        Map<String, @Nullable Object> json =
                Json.object("binary", request.caller().binary());
        putIf(
                !request.caller().ancestors().isEmpty(),
                json,
                "ancestors",
                request.caller().ancestors());
        putIf(request.caller().identityOff(), json, "identity_off", true);
        json.put("host", request.host());
        json.put("port", request.port());
        putIf(!request.ip().isEmpty(), json, "ip", request.ip());
        if (request.traffic() instanceof Traffic.Http http) {
            writeHttp(http, json);
        }
        putIf(request.traffic() == Traffic.Stream.RAW, json, "traffic", "raw");
        putIf(request.traffic() == Traffic.Stream.OPAQUE_TLS, json, "traffic", "opaque_tls");
        Request.CredentialUse credential = request.credential();
        if (credential != null) {
            json.put("credential", credential.field());
            putIf(!credential.value().isEmpty(), json, "credential_value", credential.value());
        }
        putIf(!request.skippedMiddleware().isEmpty(), json, "middleware", request.skippedMiddleware());
        return json;
    }

    private static Traffic readTraffic(JsonValue json) {
        if (!json.get("method").isPresent() && !json.get("path").isPresent()) {
            return switch (json.get("traffic").stringOr("")) {
                case "" -> Traffic.Stream.CONNECTION;
                case "raw" -> Traffic.Stream.RAW;
                case "opaque_tls" -> Traffic.Stream.OPAQUE_TLS;
                default -> throw json.get("traffic").mustBe("`raw` or `opaque_tls`");
            };
        }
        Map<String, List<String>> query = new LinkedHashMap<>();
        for (String name : json.get("query").keys()) {
            query.put(name, json.get("query").get(name).strings());
        }
        JsonValue bodyBytes = json.get("body_bytes");
        return new Traffic.Http(
                json.get("method").string(),
                json.get("path").string(),
                query,
                readPayload(json),
                bodyBytes.isPresent() ? bodyBytes.integer() : 0,
                json.get("mcp_version").stringOr(McpOptions.DEFAULT_REVISION));
    }

    private static Payload readPayload(JsonValue json) {
        List<GraphqlCall> calls =
                json.get("graphql").items().stream().map(RequestJson::readCall).toList();
        if (json.get("websocket").isPresent()) {
            if (calls.size() > 1) {
                throw json.get("graphql").mustBe("one operation in a WebSocket message");
            }
            return switch (json.get("websocket").string()) {
                case "upgrade" -> Payload.Signal.WEBSOCKET_UPGRADE;
                case "control" -> Payload.Signal.WEBSOCKET_CONTROL;
                case "text" -> new Payload.WebsocketText(calls.isEmpty() ? null : calls.get(0));
                default -> throw json.get("websocket").mustBe("`upgrade`, `text` or `control`");
            };
        }
        if (!calls.isEmpty()) {
            return new Payload.Graphql(calls);
        }
        if (json.get("rpc").isPresent()) {
            return new Payload.Rpc(json.get("rpc").items().stream()
                    .map(RequestJson::readMessage)
                    .toList());
        }
        return json.get("sse").isTrue() ? Payload.Signal.EVENT_STREAM : Payload.Signal.NONE;
    }

    private static GraphqlCall readCall(JsonValue json) {
        return json.get("persisted_id").isPresent()
                ? new GraphqlCall.Persisted(json.get("persisted_id").string())
                : new GraphqlCall.Inline(new Operation(
                        json.get("operation_type").string(),
                        json.get("operation_name").stringOr(""),
                        json.get("fields").strings()));
    }

    private static RpcMessage readMessage(JsonValue json) {
        return json.get("response").isTrue()
                ? new RpcMessage.Response()
                : new RpcMessage.Call(
                        json.get("method").string(), json.get("tool").stringOr(""));
    }

    private static void writeHttp(Traffic.Http http, Map<String, @Nullable Object> json) {
        json.put("method", http.method());
        json.put("path", http.path());
        putIf(!http.query().isEmpty(), json, "query", http.query());
        if (http.payload() instanceof Payload.Graphql graphql) {
            json.put(
                    "graphql",
                    graphql.calls().stream().map(RequestJson::writeCall).toList());
        } else if (http.payload() instanceof Payload.Rpc rpc) {
            json.put(
                    "rpc",
                    rpc.messages().stream().map(RequestJson::writeMessage).toList());
        } else if (http.payload() instanceof Payload.WebsocketText text) {
            json.put("websocket", "text");
            if (text.call() != null) {
                json.put("graphql", List.of(writeCall(text.call())));
            }
        }
        putIf(http.payload() == Payload.Signal.WEBSOCKET_UPGRADE, json, "websocket", "upgrade");
        putIf(http.payload() == Payload.Signal.WEBSOCKET_CONTROL, json, "websocket", "control");
        putIf(http.payload() == Payload.Signal.EVENT_STREAM, json, "sse", true);
        putIf(!http.mcpVersion().equals(McpOptions.DEFAULT_REVISION), json, "mcp_version", http.mcpVersion());
        putIf(http.bodyBytes() > 0, json, "body_bytes", http.bodyBytes());
    }

    private static Map<String, @Nullable Object> writeCall(GraphqlCall call) {
        if (call instanceof GraphqlCall.Persisted persisted) {
            return Json.object("persisted_id", persisted.id());
        }
        Operation operation = ((GraphqlCall.Inline) call).operation();
        Map<String, @Nullable Object> json = Json.object("operation_type", operation.type());
        putIf(!operation.name().isEmpty(), json, "operation_name", operation.name());
        json.put("fields", operation.fields());
        return json;
    }

    private static Map<String, @Nullable Object> writeMessage(RpcMessage message) {
        if (!(message instanceof RpcMessage.Call call)) {
            return Json.object("response", true);
        }
        return call.tool().isEmpty()
                ? Json.object("method", call.method())
                : Json.object("method", call.method(), "tool", call.tool());
    }

    private static void putIf(boolean condition, Map<String, @Nullable Object> json, String key, Object value) {
        if (condition) {
            json.put(key, value);
        }
    }
}
