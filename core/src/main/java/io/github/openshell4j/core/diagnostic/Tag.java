package io.github.openshell4j.core.diagnostic;

import java.util.Locale;

/** The stable, searchable kind of a diagnostic. Each stage lists its kinds in one enum that implements this. */
public interface Tag {
    /** The constant's name, such as {@code UNKNOWN_ACCESS}. */
    String name();

    /** The name that users see, such as {@code UnknownAccess}. */
    default String label() {
        StringBuilder label = new StringBuilder();
        for (String word : name().split("_", -1)) {
            label.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return label.toString();
    }
}
