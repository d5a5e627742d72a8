package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why code in a language other than Java was not checked. */
public enum DetectTag implements Tag {
    /** Tree-sitter's native library does not load here; use a supported platform and an executable temp directory. */
    PARSER_UNAVAILABLE,
    /** Part of a file is not valid in its language, or is newer than the grammar; check that part by eye. */
    UNPARSED_CODE
}
