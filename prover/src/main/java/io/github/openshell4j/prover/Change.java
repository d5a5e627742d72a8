package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.SourcedPolicy;
import org.jspecify.annotations.Nullable;

/** A policy that asks to be admitted under a managed maximum, and how it came about. */
public sealed interface Change {

    /** The whole policy that would be in force, provider rules included. */
    SourcedPolicy candidate();

    /** The policy of a new sandbox. */
    record Create(SourcedPolicy candidate) implements Change {}

    /** An edit by an authenticated person, which is its own approval. */
    record Direct(SourcedPolicy candidate) implements Change {}

    /**
     * A change that an agent proposes.
     *
     * @param delta the rules that the proposal says it adds; checked as well as what it really adds
     */
    record Proposal(
            SourcedPolicy candidate,
            SourcedPolicy current,
            @Nullable SourcedPolicy delta) implements Change {
        public Proposal(SourcedPolicy candidate, SourcedPolicy current) {
            this(candidate, current, null);
        }
    }
}
