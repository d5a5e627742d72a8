package io.github.openshell4j.core.profile;

import io.github.openshell4j.core.diagnostic.Tag;

/** What is wrong with a provider profile. */
public enum ProfileTag implements Tag {
    /** OpenShell would not import the profile; correct the field that the message names. */
    INVALID_PROFILE,
    /** A file among the profiles is not a usable profile, so it was passed over; fix it or move it away. */
    SKIPPED_PROFILE,
    /** Two files define one profile id, and the first is used; remove or rename the other. */
    DUPLICATE_PROFILE
}
