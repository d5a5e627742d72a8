package io.github.openshell4j.cli.guard;

import io.github.openshell4j.core.policy.FieldPath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** What became of each field of the source policy. */
final class Report {
    /** A field that has a counterpart in Guard. */
    record Converted(String field, String mappedTo) {}

    /** A field that has none. One fatal entry refuses the whole policy. */
    record Unsupported(String field, String reason, boolean fatal) {}

    private final List<Converted> converted = new ArrayList<>();
    private final List<Unsupported> unsupported = new ArrayList<>();

    void converted(FieldPath field, String mappedTo) {
        converted.add(new Converted(field.toString(), mappedTo));
    }

    void note(FieldPath field, String reason) {
        unsupported.add(new Unsupported(field.toString(), reason, false));
    }

    void refuse(FieldPath field, String reason) {
        unsupported.add(new Unsupported(field.toString(), reason, true));
    }

    /** Refuses the field unless the condition holds, and returns the condition. */
    boolean require(boolean condition, FieldPath field, String otherwise) {
        if (!condition) {
            refuse(field, otherwise);
        }
        return condition;
    }

    /** Refuses the field if it gives one of Guard's lists more items than it may hold. */
    void requireAtMost(int limit, Collection<?> items, FieldPath field, String noun) {
        require(items.size() <= limit, field, "Guard takes at most " + limit + " " + noun + ", not " + items.size());
    }

    boolean isRefused() {
        return unsupported.stream().anyMatch(Unsupported::fatal);
    }

    List<Converted> convertedFields() {
        return converted;
    }

    List<Unsupported> unsupportedFields() {
        return unsupported;
    }
}
