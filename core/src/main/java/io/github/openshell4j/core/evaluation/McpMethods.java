package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.McpOptions;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The methods that MCP defines for clients, by revision. Any other method is an extension. */
public final class McpMethods {
    public static final String TOOLS_CALL = "tools/call";
    public static final String INITIALIZE = "initialize";

    /** The revision of a request without the header, and the only one that has batches. */
    public static final String FIRST_REVISION = "2025-03-26";

    /** The most messages in one batch. */
    public static final int MAX_BATCH = 64;

    /** The revision without sessions, which takes only calls sent by {@code POST}. */
    public static final String STATELESS_REVISION = "2026-07-28";

    /** The revisions in which a client may call each method; none for those that only a server calls. */
    public static final Map<String, List<String>> REVISIONS = revisions();

    private McpMethods() {}

    public static boolean isExtension(String method) {
        return !REVISIONS.containsKey(method);
    }

    private static Map<String, List<String>> revisions() {
        Map<String, List<String>> table = new TreeMap<>();
        add(
                table,
                McpOptions.REVISIONS,
                "tools/list",
                TOOLS_CALL,
                "resources/list",
                "resources/templates/list",
                "resources/read",
                "prompts/list",
                "prompts/get",
                "completion/complete");
        add(
                table,
                List.of(FIRST_REVISION, "2025-06-18", "2025-11-25"),
                INITIALIZE,
                "ping",
                "logging/setLevel",
                "resources/subscribe",
                "resources/unsubscribe",
                "notifications/initialized",
                "notifications/cancelled",
                "notifications/progress",
                "notifications/roots/list_changed");
        add(
                table,
                List.of("2025-11-25"),
                "tasks/get",
                "tasks/result",
                "tasks/list",
                "tasks/cancel",
                "notifications/tasks/status");
        add(table, List.of(STATELESS_REVISION), "server/discover", "subscriptions/listen");
        add(table, List.of(), "sampling/createMessage", "roots/list", "elicitation/create");
        return Collections.unmodifiableMap(table);
    }

    private static void add(Map<String, List<String>> table, List<String> revisions, String... methods) {
        for (String method : methods) {
            table.put(method, revisions);
        }
    }
}
