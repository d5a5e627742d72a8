package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.List;

/**
 * An activity at a place in the code, as a detector saw it.
 *
 * @param language the file's key in {@code [languages]}
 * @param via what the code calls, as its author would name it: {@code fetch}, {@code Files.write}
 * @param statementLine where the statement with the call begins
 * @param annotations the lines of the annotations on the Java elements that enclose the call
 */
public record Observation(
        Location location,
        String language,
        String via,
        Activity activity,
        int statementLine,
        List<Integer> annotations) {
    public Observation {
        annotations = List.copyOf(annotations);
    }

    public static Observation of(Location location, String language, String via, Activity activity) {
        return new Observation(location, language, via, activity, location.line(), List.of());
    }
}
