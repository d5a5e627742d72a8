package io.github.openshell4j.cli.generate;

import io.github.openshell4j.core.diagnostic.Tag;

/** What {@code generate --maximum} found. */
public enum MaximumTag implements Tag {
    /** The declaration grants something that the maximum does not: narrow it, or ask the maximum's owner. */
    EXCEEDS_MAXIMUM,
    /** The policy could not be proved within the maximum: remove the cause that the message names. */
    MAXIMUM_NOT_PROVED,
    /** The proof holds only if a fact about the image does: make sure of it. */
    PROOF_ASSUMES
}
