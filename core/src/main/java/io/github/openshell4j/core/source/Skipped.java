package io.github.openshell4j.core.source;

import java.nio.file.Path;

/**
 * A file or directory that the walk passed over.
 *
 * @param shownAs ends with {@code /} for a directory
 */
public record Skipped(Path path, String shownAs, Reason reason) {
    /** Whether this is the file, or a directory above it. */
    public boolean covers(String file) {
        return isDirectory() ? file.startsWith(shownAs) : file.equals(shownAs);
    }

    boolean isDirectory() {
        return shownAs.endsWith("/");
    }

    /** Why something was passed over. */
    public enum Reason {
        EXCLUDED("excluded by the config"),
        TEST("test code"),
        OTHER_MODULE("another module"),
        NOT_COMPILED("not in a source directory"),
        IGNORED("listed in an ignore file"),
        HIDDEN("hidden"),
        OUTPUT("named like build output"),
        LINK("a symbolic link");

        private final String description;

        Reason(String description) {
            this.description = description;
        }

        /** Words that complete "it is". */
        public String describe() {
            return description;
        }
    }
}
