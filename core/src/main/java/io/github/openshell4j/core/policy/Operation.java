package io.github.openshell4j.core.policy;

import java.util.List;

/**
 * A GraphQL operation, as a request carries it or a registry lists it.
 *
 * @param name empty if it is anonymous
 * @param fields its root fields
 */
public record Operation(String type, String name, List<String> fields) {
    public Operation {
        fields = List.copyOf(fields);
    }
}
