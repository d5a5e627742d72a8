package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Policy;
import java.util.Set;

/**
 * A policy of which some parts may grant nothing.
 *
 * @param withheld endpoints, and items of their {@code rules}, that only inspect and deny
 */
public record View(Policy policy, Set<FieldPath> withheld) {

    public static View of(Policy policy) {
        return new View(policy, Set.of());
    }
}
