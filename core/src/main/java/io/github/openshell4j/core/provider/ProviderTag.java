package io.github.openshell4j.core.provider;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can be wrong with a project's credentials. */
public enum ProviderTag implements Tag {
    /** No profile supplies this variable: name one, add a directory of profiles, or scaffold one. */
    UNMAPPED_CREDENTIAL,
    /** One variable has two profiles or names, or one name has two profiles: make the declarations agree. */
    CONFLICTING_PROVIDER,
    /** A profile's id cannot be passed to {@code openshell}: use letters, digits and {@code -}. */
    BAD_PROFILE_ID,
    /** A provider's profile is missing or unreadable, so nothing can be proved: put it in {@code profiles_dir}. */
    UNSEEN_RULES,
    /** An endpoint and a provider's profile cannot be used together: make them agree, or keep the host in one. */
    REFUSED_WITH_PROVIDER,
    /** An egress repeats an endpoint of a profile that is in use: keep it in one place. */
    REPEATS_PROFILE
}
