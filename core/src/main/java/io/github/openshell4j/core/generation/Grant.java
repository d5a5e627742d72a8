package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Origin;

/**
 * One endpoint for one executable.
 *
 * @param rule the key of the rule that it would like to stand in
 * @param library the library that asks for it, or empty
 */
record Grant(Endpoint endpoint, String binary, String rule, Origin origin, Origin binaryOrigin, String library) {
    Location location() {
        return origin.location();
    }

    String cited() {
        return location().fileAndLine();
    }
}
