package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.Keyword;
import java.util.Locale;

/** A fact about the sandbox's image that a proof may need, and that no policy can show. */
public enum Assumption implements Keyword {
    /** No granted path leads elsewhere through a symbolic link, so {@code /data/cache} lies inside {@code /data}. */
    PATHS_NOT_SYMLINKS(Reason.UNRESOLVED_FILESYSTEM_PATH, "no granted path leads elsewhere through a symbolic link"),
    /** No exact binary path is a symbolic link, so {@code /usr/bin/curl} lies inside {@code /usr/bin/*}. */
    BINARIES_NOT_SYMLINKS(Reason.UNRESOLVED_BINARY_PATH, "no binary that is named exactly is a symbolic link"),
    /** A maximum that names no user or group accepts any but root. */
    ANY_NON_ROOT_IDENTITY(Reason.UNSUPPORTED_POLICY_SHAPE, "any user or group but root will do where none is named");

    private final Reason ifRefused;
    private final String statement;

    Assumption(Reason ifRefused, String statement) {
        this.ifRefused = ifRefused;
        this.statement = statement;
    }

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What is assumed, as one lower-case clause. */
    public String statement() {
        return statement;
    }

    Reason ifRefused() {
        return ifRefused;
    }
}
