package io.github.openshell4j.core.policy;

import java.util.List;

/** The paths a sandbox may use. A path grants itself and everything below it, and write includes read. */
public record FilesystemPolicy(boolean includeWorkdir, List<String> readOnly, List<String> readWrite) {
    /** What a policy without this section means. */
    public static final FilesystemPolicy WORKDIR_ONLY = new FilesystemPolicy(true, List.of(), List.of());

    public FilesystemPolicy {
        readOnly = List.copyOf(readOnly);
        readWrite = List.copyOf(readWrite);
    }
}
