package io.github.openshell4j.processor;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can go wrong between the compiler and the project. */
enum ProcessorTag implements Tag {
    /** The module's directory cannot be told from what the compiler was given: pass {@code -Aopenshell.root}. */
    UNKNOWN_ROOT,
    /** A processor option is empty or names no directory: correct it. */
    BAD_OPTION,
    /** A compiled file declares access but is not scanned: move it, exclude it, or set {@code [scan].sources}. */
    UNSCANNED_SOURCE,
    /** The command line would read other Java files than {@code -Aopenshell.sources}: set {@code [scan].sources}. */
    SOURCES_NOT_SHARED,
    /** Maven would pass over a class with {@code @VerifyPolicy} for its name: rename it, or make it {@code @Nested}. */
    UNSELECTED_TEST,
    /** A test declares access in a directory that is not known to hold tests: add it to {@code [scan].exclude}. */
    TEST_WOULD_GRANT,
    /** The compiler reads an annotation differently: use qualified names and literals, and report the case. */
    COMPILER_DISAGREES,
    /** The compiler is not javac, so undeclared access is not looked for: run the {@code lint} command. */
    LINT_UNAVAILABLE,
    /** The processor itself failed: report the message. */
    INTERNAL_ERROR
}
