package io.github.openshell4j.annotations;

/** The lines of its file that a declaration speaks for. */
public enum Scope {
    /** Its own line and those just below it. */
    NEXT,
    /** The whole file. */
    FILE
}
