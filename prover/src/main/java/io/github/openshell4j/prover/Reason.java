package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.Keyword;
import java.util.Locale;

/** Why a question was not decided. The keywords are the reason codes of {@code openshell-prover}. */
public enum Reason implements Keyword {
    /** A policy uses something about which nothing can be proved. */
    UNSUPPORTED_POLICY_SHAPE,
    /** The answer depends on where the working directory is. */
    UNRESOLVED_WORKDIR,
    /** The answer depends on where a binary's path leads. */
    UNRESOLVED_BINARY_PATH,
    /** The answer depends on where a granted path leads. */
    UNRESOLVED_FILESYSTEM_PATH,
    /** The time limit passed. */
    SOLVER_TIMEOUT,
    /** Z3 did not load, or gave no answer. */
    SOLVER_UNKNOWN,
    /** The patterns are too intricate to compare in bounded memory. */
    RESOURCE_LIMIT,
    /** The evaluator did not confirm a counterexample. */
    INVALID_WITNESS,
    /** The thread was interrupted. */
    CANCELLED;

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the cause lies in the policies, so that trying again cannot help. */
    public boolean isUnsupported() {
        return compareTo(SOLVER_TIMEOUT) < 0;
    }
}
