package io.github.openshell4j.core.format;

/** The kinds of file that hold endpoints. Each spells a field or two in its own way. */
enum FileKind {
    POLICY,
    MAXIMUM,
    PROFILE
}
