package io.github.openshell4j.it.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.testing.Declared;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** An MCP server on loopback that stands for {@code mcp.example.com} and answers only what a policy lets through. */
final class GuardedMcpServer implements AutoCloseable {
    final List<String> allowed = new CopyOnWriteArrayList<>();
    final List<String> denied = new CopyOnWriteArrayList<>();

    private final Evaluator evaluator;
    private final String revision;
    private final boolean sessions;
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    GuardedMcpServer(Policy policy, String revision, boolean sessions) throws IOException {
        this.evaluator = new Evaluator(policy);
        this.revision = revision;
        this.sessions = sessions;
        server.createContext("/", this::handle);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestBody().readAllBytes();
            JsonValue message = Json.parse(body.length == 0 ? "{}" : new String(body, UTF_8), Location.of("request"));
            String method = message.get("method").stringOr("");
            String tool = message.get("params").get("name").stringOr("");
            boolean permitted = evaluator
                    .decide(request(exchange, body.length, new RpcMessage.Call(method, tool)))
                    .isAllowed();
            (permitted ? allowed : denied)
                    .add(body.length == 0 ? exchange.getRequestMethod() : (method + " " + tool).strip());
            if (permitted && message.get("id").isPresent()) {
                answer(
                        exchange,
                        Json.object("jsonrpc", "2.0", "id", message.get("id").raw(), "result", result(method)));
            } else {
                exchange.sendResponseHeaders(!permitted ? 403 : body.length == 0 ? 405 : 202, -1);
            }
        }
    }

    private static Request request(HttpExchange exchange, int bodyBytes, RpcMessage call) {
        String accept = Objects.toString(exchange.getRequestHeaders().getFirst("Accept"), "");
        Payload payload = bodyBytes > 0
                ? new Payload.Rpc(List.of(call))
                : accept.contains("text/event-stream") ? Payload.Signal.EVENT_STREAM : Payload.Signal.NONE;
        String version = Objects.toString(exchange.getRequestHeaders().getFirst("MCP-Protocol-Version"), "");
        return Request.connect(Declared.JAVA, "mcp.example.com", 443)
                .sending(new Traffic.Http(
                        exchange.getRequestMethod(),
                        exchange.getRequestURI().getRawPath(),
                        Map.of(),
                        payload,
                        bodyBytes,
                        version));
    }

    private Object result(String method) {
        return switch (method) {
            case "initialize" ->
                Json.object(
                        "protocolVersion",
                        revision,
                        "capabilities",
                        Json.object("tools", Map.of()),
                        "serverInfo",
                        Json.object("name", "documents", "version", "1"));
            case "tools/list" ->
                Json.object(
                        "tools", List.of(Json.object("name", "search", "inputSchema", Json.object("type", "object"))));
            default -> Json.object("content", List.of(Json.object("type", "text", "text", "found")));
        };
    }

    private void answer(HttpExchange exchange, Object response) throws IOException {
        byte[] bytes = Json.compact(response).getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        if (sessions) {
            exchange.getResponseHeaders().set("Mcp-Session-Id", "one");
        }
        exchange.sendResponseHeaders(200, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
