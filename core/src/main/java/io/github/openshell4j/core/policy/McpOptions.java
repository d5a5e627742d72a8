package io.github.openshell4j.core.policy;

import java.util.List;

/**
 * An endpoint's {@code mcp} map.
 *
 * @param versions the protocol revisions that clients may use
 * @param maxBodyBytes 0 for the default
 */
public record McpOptions(
        List<String> versions, long maxBodyBytes, boolean strictToolNames, boolean allowAllKnownMethods) {
    /** Every revision that OpenShell knows, oldest first. */
    public static final List<String> REVISIONS = List.of("2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28");

    public static final String DEFAULT_REVISION = "2025-11-25";

    public static final McpOptions DEFAULT = new McpOptions(List.of(DEFAULT_REVISION), 0, true, false);

    public McpOptions {
        versions = List.copyOf(versions);
    }

    public McpOptions withMaxBodyBytes(long maxBodyBytes) {
        return new McpOptions(versions, maxBodyBytes, strictToolNames, allowAllKnownMethods);
    }
}
