package io.github.openshell4j.core.policy;

import io.github.openshell4j.core.text.Utf8Order;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An item of an endpoint's {@code rules} or {@code deny_rules}. A matcher is the list of its globs, any of which may
 * match.
 *
 * @param query a matcher for each query parameter
 * @param tool the MCP tool matcher, whether written as {@code tool} or {@code params.name}; empty for none
 */
public record Entry(
        String method,
        String path,
        Map<String, List<String>> query,
        String operationType,
        String operationName,
        List<String> fields,
        List<String> tool,
        String command) {
    /** The method under which a WebSocket text message is judged. */
    public static final String WEBSOCKET_TEXT = "WEBSOCKET_TEXT";

    /** GraphQL's operation types, from the least authority to the most. */
    public static final List<String> OPERATION_TYPES = List.of("query", "mutation", "subscription");

    public Entry {
        query = Utf8Order.sorted(query);
        fields = List.copyOf(fields);
        tool = List.copyOf(tool);
    }

    public static Entry http(String method, String path) {
        return http(method, path, Map.of());
    }

    public static Entry http(String method, String path, Map<String, List<String>> query) {
        return new Entry(method, path, query, "", "", List.of(), List.of(), "");
    }

    public static Entry graphql(String operationType, String operationName, List<String> fields) {
        return new Entry("", "", Map.of(), operationType, operationName, fields, List.of(), "");
    }

    public static Entry rpc(String method, List<String> tool) {
        return new Entry(method, "", Map.of(), "", "", List.of(), tool, "");
    }

    /** Whether any GraphQL field is set. */
    public boolean isGraphql() {
        return !operationType.isEmpty() || !operationName.isEmpty() || !fields.isEmpty();
    }

    // A JVM takes tens of milliseconds to link a record's own equals and hashCode.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Entry entry && components().equals(entry.components());
    }

    @Override
    public int hashCode() {
        return components().hashCode();
    }

    private List<Object> components() {
        return List.of(method, path, query, operationType, operationName, fields, tool, command);
    }
}
