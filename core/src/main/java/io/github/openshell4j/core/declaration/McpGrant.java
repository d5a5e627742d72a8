package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.EndpointBuilder;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.McpOptions;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What an MCP declaration grants: what it names, and the messages without which no client gets that far. */
final class McpGrant {

    /** The revisions that open with {@code initialize}. Client and server pick one, so the code cannot tell which. */
    private static final List<String> NEGOTIATED_REVISIONS = List.of("2025-03-26", "2025-06-18", "2025-11-25");

    private McpGrant() {}

    static void apply(EndpointBuilder endpoint, @Nullable Access access, List<Entry> named, Check check) {
        if (access != null && access != Access.FULL) {
            check.error(
                    DeclarationTag.INCOMPATIBLE_ATTRIBUTES,
                    "MCP has no `" + access.keyword() + "` access: any tool may write",
                    "name each tool with `allow=tools/call:NAME`, or grant them all with `access=full`");
        }
        SortedSet<String> revisions = new TreeSet<>(check.items("mcp_versions"));
        for (String revision : revisions) {
            check.oneOf("MCP revision", revision, McpOptions.REVISIONS);
        }
        if (revisions.isEmpty()) {
            revisions.addAll(access == null ? NEGOTIATED_REVISIONS : McpOptions.DEFAULT.versions());
        }
        endpoint.mcp(new McpOptions(List.copyOf(revisions), 0, true, access != null));
        if (access == null) {
            endpoint.allow(withHandshake(named, revisions));
        }
    }

    private static List<Entry> withHandshake(List<Entry> named, Set<String> revisions) {
        Set<Entry> entries = new LinkedHashSet<>();
        for (String revision : revisions) {
            List<String> opening = NEGOTIATED_REVISIONS.contains(revision)
                    ? List.of(McpMethods.INITIALIZE, "notifications/initialized")
                    : List.of("server/discover");
            for (String method : opening) {
                entries.add(Entry.rpc(method, List.of()));
            }
        }
        for (Entry entry : named) {
            if (entry.method().equals(McpMethods.TOOLS_CALL)) {
                entries.add(Entry.rpc("tools/list", List.of()));
            }
        }
        entries.addAll(named);
        return List.copyOf(entries);
    }
}
