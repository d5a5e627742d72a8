package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why an annotation could not be read from its source. */
public enum AnnotationTag implements Tag {
    /** A constant is neither in the sources nor on the class path: pass {@code --class-path}, or write its value. */
    UNRESOLVED_CONSTANT,
    /** A value is not a constant expression of the kinds that are read: write a literal or a constant field. */
    UNSUPPORTED_VALUE,
    /** The Java around an annotation is malformed or nests too deeply: make it compile, or simplify it. */
    UNREADABLE_JAVA
}
