package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can be wrong with declarations taken together. */
public enum GenerationTag implements Tag {
    /** Nothing says which executable makes this connection: set it under {@code [languages]}, or add {@code bin}. */
    NO_BINARY,
    /** Two declarations give one host and port different settings: make them agree, or name a {@code rule}. */
    CONFLICTING_EGRESS,
    /** Two hosts would get the same rule key: name a {@code rule} on one of them. */
    RULE_KEY_CLASH,
    /** Two declarations name different users or groups: keep one. */
    CONFLICTING_IDENTITY,
    /** The base policy and the code both set one thing: keep it in one place. */
    CONFLICT_WITH_BASE,
    /** The policy would list no path, which OpenShell runs unconfined: declare a path, or allow the system paths. */
    NO_PATHS,
    /** Two endpoints together allow requests that neither allows alone: give them paths that do not overlap. */
    WIDER_TOGETHER,
    /** Another endpoint takes away some of what this one asks for: follow the help line if the code needs it. */
    NARROWED,
    /** An exact host lets a wildcard's requests reach a private address: add {@code allowed_ips} to pin them. */
    PRIVATE_ADDRESS,
    /** An egress without {@code access} or {@code allow} lets any request through: add one to limit it. */
    UNINSPECTED,
    /** A {@code bin} further up takes this egress away from the file's own program: say which is meant. */
    REBOUND_EGRESS,
    /** The binary is a script or a link, which never makes a connection: name the real executable. */
    NOT_AN_EXECUTABLE,
    /** The binary is a pattern that matches nearly any program: name the executable. */
    BROAD_BINARY,
    /** The binary is outside every readable path, so it cannot start: declare a read. */
    UNREADABLE_BINARY,
    /** A path is declared as read, but it or a directory above it is writable: move it, or narrow the write. */
    WRITABLE_READ,
    /** A write names what looks like a file, which OpenShell would create as a directory: name its directory. */
    WRITE_TO_FILE
}
