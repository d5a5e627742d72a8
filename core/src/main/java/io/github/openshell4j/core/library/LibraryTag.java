package io.github.openshell4j.core.library;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can be wrong with the libraries on a class path. */
public enum LibraryTag implements Tag {
    /** A module without a JVM was taken for a library: set {@code [libraries] name}, or {@code [languages] java}. */
    ASSUMED_LIBRARY,
    /** A library declares access and the config does not mention it: list it under include or exclude. */
    UNDECIDED_LIBRARY,
    /** An included library is not on the class path: fix its name, remove it, or pass the class path. */
    MISSING_LIBRARY,
    /** One name stands for two libraries, or is both included and excluded: use full names, once each. */
    AMBIGUOUS_LIBRARY,
    /** A library's declarations were written by a later release: upgrade openshell4j. */
    UNKNOWN_LIBRARY_FORMAT,
    /** A library's index names declarations that are missing: rebuild it, and keep META-INF/openshell when shading. */
    BROKEN_LIBRARY
}
