package io.github.openshell4j.annotations;

/** What happens to a request that is not allowed. */
public enum Enforcement {
    /** As {@code [policy] enforcement} says. */
    UNSET,
    /** It is blocked. */
    ENFORCE,
    /** It is logged and let through, even if a {@code deny} matches it. */
    AUDIT
}
