package io.github.openshell4j.core.policy;

import io.github.openshell4j.core.diagnostic.Location;

/**
 * What put something into a policy: a declaration in code, a line of a policy file, a setting.
 *
 * @param reason the author's words, or empty
 */
public record Origin(Location location, String reason) {
    public static Origin at(Location location) {
        return new Origin(location, "");
    }

    @Override
    public String toString() {
        return reason.isEmpty() ? location.fileAndLine() : reason + " (" + location.fileAndLine() + ")";
    }
}
