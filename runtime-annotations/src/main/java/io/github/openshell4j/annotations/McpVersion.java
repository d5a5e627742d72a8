package io.github.openshell4j.annotations;

/** A revision of the Model Context Protocol. */
public enum McpVersion {
    /** The revision that is assumed when a request names none. */
    V2025_03_26,
    /** The revision of 18 June 2025. */
    V2025_06_18,
    /** OpenShell's default. */
    V2025_11_25,
    /** The revision that has no {@code initialize}. */
    V2026_07_28
}
