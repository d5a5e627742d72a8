package io.github.openshell4j.core.io;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why a file could not be read or written. */
public enum IoTag implements Tag {
    UNREADABLE_FILE,
    UNWRITABLE_FILE,
    FILE_TOO_LARGE,
    NOT_UTF8,
    MALFORMED_JSON
}
