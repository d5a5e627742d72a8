package io.github.openshell4j.cli.importer;

import io.github.openshell4j.core.diagnostic.Tag;

/** Why a policy was not imported, or not proved to be. */
public enum ImportTag implements Tag {
    /** A file that import would write exists: import into another directory, and copy what you need. */
    FILE_EXISTS,
    /** The imported project would not give the same policy: name the file as {@code [policy] base} instead. */
    IMPORT_DIFFERS,
    /** The prover could not compare the imported policy with the original: review {@code generate}'s output. */
    IMPORT_UNPROVED
}
