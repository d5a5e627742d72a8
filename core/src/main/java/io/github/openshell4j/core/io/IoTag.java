package io.github.openshell4j.core.io;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why a file could not be read or written. */
public enum IoTag implements Tag {
    /** A file is missing, is a directory or may not be read: correct the path or its permissions. */
    UNREADABLE_FILE,
    /** A file could not be written: check its directory's permissions, and the free space. */
    UNWRITABLE_FILE,
    /** A file is past the size limit that the message states: check that it is the right file, or split it. */
    FILE_TOO_LARGE,
    /** A file is in another encoding: save it as UTF-8. */
    NOT_UTF8,
    /** A declaration holds bytes that are not in the file's encoding: save it as UTF-8, or set {@code [scan] encoding}. */
    WRONG_ENCODING,
    /** A file is not JSON, or a value has the wrong type: correct the line shown. */
    MALFORMED_JSON
}
