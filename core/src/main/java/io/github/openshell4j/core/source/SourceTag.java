package io.github.openshell4j.core.source;

import io.github.openshell4j.core.diagnostic.Tag;

/** What kept a file, or part of one, from being read. */
public enum SourceTag implements Tag {
    /** A string or comment never ends, so a directive cannot be told from text: close it, or use a sidecar. */
    UNREADABLE_SOURCE,
    /** Kotlin, Scala or Groovy code uses our annotations, which are read in Java only: write comments instead. */
    UNREAD_ANNOTATION,
    /** Files of a language with unknown comments are not read: set {@code [scan.comment_leaders]}, or add a sidecar. */
    UNSCANNED_LANGUAGE,
    /** Directories are hidden, ignored, linked or named like build output: name one on the command line to read it. */
    UNSCANNED_DIRECTORY,
    /** Declarations stand in files that grant nothing, such as tests: move those that the program needs. */
    UNSCANNED_DECLARATION,
    /** A line of an ignore file has too many stars to be matched in time: write it as several simpler ones. */
    COMPLEX_IGNORE_PATTERN,
    /** An {@code exclude} pattern matches no file: correct or remove it. */
    UNUSED_EXCLUDE
}
