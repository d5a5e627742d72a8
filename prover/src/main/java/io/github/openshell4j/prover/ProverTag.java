package io.github.openshell4j.prover;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can be wrong with the input of a proof. */
public enum ProverTag implements Tag {
    /** Admission was asked of a maximum without {@code metadata}; add that block, or only check containment. */
    UNMANAGED_MAXIMUM
}
