package io.github.openshell4j.core.policy;

/** A policy, with where each part came from. */
public record SourcedPolicy(Policy policy, Origins origins) {
    /** A policy that was built in memory. */
    public static SourcedPolicy of(Policy policy) {
        return new SourcedPolicy(policy, Origins.NONE);
    }
}
