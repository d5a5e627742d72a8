package com.example.agent;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Optional;

/** Just enough of an MCP client to call one tool. */
record Wiki(HttpClient http, URI server) {
    private static final String REVISION = "2025-11-25";
    private static final String SESSION = "Mcp-Session-Id";

    /** The server's answer, as it was sent. The query must need no escaping in JSON. */
    String search(String query) throws IOException, InterruptedException {
        Optional<String> session = post(Optional.empty(), """
                {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {
                  "protocolVersion": "%s", "capabilities": {}, "clientInfo": {"name": "agent", "version": "1.0"}}}
                """.formatted(REVISION)).headers().firstValue(SESSION);
        post(session, """
                {"jsonrpc": "2.0", "method": "notifications/initialized"}
                """);
        return post(session, """
                {"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {
                  "name": "search", "arguments": {"query": "%s"}}}
                """.formatted(query)).body();
    }

    private HttpResponse<String> post(Optional<String> session, String message)
            throws IOException, InterruptedException {
        // @openshell egress wiki.example.com:443 protocol=mcp allow=tools/call:search reason="search the team's wiki"
        HttpRequest.Builder request = HttpRequest.newBuilder(server)
                .header("Accept", "application/json, text/event-stream")
                .header("Content-Type", "application/json")
                .header("MCP-Protocol-Version", REVISION)
                .POST(HttpRequest.BodyPublishers.ofString(message));
        session.ifPresent(id -> request.header(SESSION, id));
        HttpResponse<String> response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() / 100 != 2) {
            throw new IOException("the wiki answered " + response.statusCode());
        }
        return response;
    }
}
