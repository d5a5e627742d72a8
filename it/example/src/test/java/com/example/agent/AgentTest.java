package com.example.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AgentTest {
    private final AtomicInteger downloads = new AtomicInteger();
    private HttpServer server;
    private Agent agent;

    @BeforeEach
    void startServer(@TempDir Path cache) throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/repos/acme/rocket/readme", exchange -> {
            downloads.incrementAndGet();
            answer(exchange, "# Rocket");
        });
        server.createContext("/mcp", exchange -> {
            String message = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            boolean inSession = "s1".equals(exchange.getRequestHeaders().getFirst("Mcp-Session-Id"));
            exchange.getResponseHeaders().add("Mcp-Session-Id", "s1");
            answer(exchange, inSession && message.contains("acme/rocket") ? "{\"result\": \"it flies\"}" : "{}");
        });
        server.start();
        URI base = URI.create("http://127.0.0.1:" + server.getAddress().getPort());
        agent = new Agent(base, base.resolve("/mcp"), cache);
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void joinsTheReadmeAndTheWiki() throws Exception {
        assertEquals("# Rocket\n\nFrom the wiki: {\"result\": \"it flies\"}", agent.brief("acme/rocket"));
    }

    @Test
    void downloadsEachReadmeOnce() throws Exception {
        assertEquals(agent.brief("acme/rocket"), agent.brief("acme/rocket"));
        assertEquals(1, downloads.get());
    }

    @Test
    void reportsAnUnknownRepository() {
        IOException failure = assertThrows(IOException.class, () -> agent.brief("acme/missing"));
        assertEquals("GitHub answered 404 for acme/missing", failure.getMessage());
    }

    private static void answer(HttpExchange exchange, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }
}
