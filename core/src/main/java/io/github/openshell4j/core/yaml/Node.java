package io.github.openshell4j.core.yaml;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A YAML value, and where it begins. An alias is the very node that its anchor names. */
sealed interface Node {
    Location location();

    /** A map, in the order written. */
    record Mapping(Map<String, Member> members, Location location) implements Node {}

    /** A value of a map, and where its key is. */
    record Member(Location keyLocation, Node value) {}

    /** A list. */
    record Sequence(List<Node> items, Location location) implements Node {}

    /**
     * A single value.
     *
     * @param text as written, with quotes and escapes resolved
     * @param value under the core schema: a string, boolean, long, double or null
     */
    record Scalar(String text, @Nullable Object value, Location location) implements Node {}
}
