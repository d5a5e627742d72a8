package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why code in a language other than Java was not checked. */
public enum DetectTag implements Tag {
    /** Tree-sitter's native library does not load here; use a supported platform and an executable temp directory. */
    PARSER_UNAVAILABLE,
    /** A file is too long, or part of it is invalid or beyond the grammar; check it by eye, or exclude it. */
    UNPARSED_CODE
}
