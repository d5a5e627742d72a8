package io.github.openshell4j.core.annotation;

/** A Java file of the project. */
public interface JavaSource {
    /** Its path from the root, with {@code /} between names. */
    String shownAs();

    String text();
}
