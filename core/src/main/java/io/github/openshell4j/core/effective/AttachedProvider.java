package io.github.openshell4j.core.effective;

import io.github.openshell4j.core.profile.Profile;

/**
 * A provider that a sandbox is created with.
 *
 * @param name the instance's name, which need not be its profile's id
 */
public record AttachedProvider(String name, Profile profile) {}
