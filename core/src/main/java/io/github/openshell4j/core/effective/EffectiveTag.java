package io.github.openshell4j.core.effective;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why a sandbox would not start with this policy and these providers. */
public enum EffectiveTag implements Tag {
    /** Two attached providers can fill the same variable, which is refused if both do; give it to only one. */
    PROVIDER_CLASH,
    /** A credential's host is reached without inspection; set a protocol, or {@code allow_uninspected_credentials}. */
    UNINSPECTED_CREDENTIAL,
    /** An endpoint binds or signs with a credential that no attached provider can give it; attach one that can. */
    UNUSABLE_CREDENTIAL,
    /** The image's policy is the one in force and is invalid, so startup stops; fix it, or pass a policy. */
    INVALID_IMAGE_POLICY
}
