package io.github.openshell4j.it.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.testing.Declared;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import java.io.IOException;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The official MCP client under the policy of a declaration that names one tool. */
class McpClientIT {
    private final Policy policy = Declared.of("egress mcp.example.com:443 protocol=mcp allow=tools/call:search")
            .policy();

    private static McpSyncClient client(GuardedMcpServer server) {
        return McpClient.sync(HttpClientStreamableHttpTransport.builder(server.url())
                        .clientBuilder(HttpClient.newBuilder()
                                .version(HttpClient.Version.HTTP_1_1)
                                .proxy(HttpClient.Builder.NO_PROXY))
                        .build())
                .requestTimeout(Duration.ofSeconds(30))
                .build();
    }

    private static void search(McpSyncClient client) {
        client.initialize();
        assertThat(client.listTools().tools()).hasSize(1);
        assertThat(client.callTool(new CallToolRequest("search", Map.of())).content())
                .asString()
                .contains("found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025-03-26", "2025-06-18", "2025-11-25"})
    void sendsOnlyWhatIsAllowedAndNeedsAllOfIt(String revision) throws IOException {
        try (GuardedMcpServer server = new GuardedMcpServer(policy, revision, false)) {
            McpSyncClient client = client(server);
            search(client);
            client.closeGracefully();

            assertThat(server.denied).isEmpty();
            assertThat(server.allowed)
                    .contains("initialize", "notifications/initialized", "tools/list", "tools/call search");
        }
    }

    @Test
    void isDeniedAnotherTool() throws IOException {
        try (GuardedMcpServer server = new GuardedMcpServer(policy, "2025-06-18", false);
                McpSyncClient client = client(server)) {
            search(client);

            assertThatThrownBy(() -> client.callTool(new CallToolRequest("delete_all", Map.of())))
                    .isInstanceOf(RuntimeException.class);
            assertThat(server.denied).containsExactly("tools/call delete_all");
        }
    }

    /** No policy can allow the DELETE that ends a session: OpenShell refuses an MCP request without a message. */
    @Test
    void worksWithASessionThatItCannotEnd() throws IOException {
        try (GuardedMcpServer server = new GuardedMcpServer(policy, "2025-11-25", true)) {
            McpSyncClient client = client(server);
            search(client);
            assertThat(server.denied).isEmpty();

            assertThat(client.closeGracefully()).isTrue();
            assertThat(server.denied).containsExactly("DELETE");
        }
    }
}
