package io.github.openshell4j.core.config;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can be wrong with {@code openshell-annotate.toml}. */
public enum ConfigTag implements Tag {
    /** The file is not TOML: correct the syntax at the line shown. */
    MALFORMED_TOML,
    /** A table or key does not exist: correct its spelling or move it to its table. */
    UNKNOWN_SETTING,
    /** A value has the wrong type or is not allowed: use what the message asks for. */
    BAD_SETTING,
    /** {@code system_paths} has an unknown value: use {@code auto}, {@code always} or {@code never}. */
    UNKNOWN_SYSTEM_PATHS
}
