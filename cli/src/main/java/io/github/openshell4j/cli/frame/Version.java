package io.github.openshell4j.cli.frame;

import java.util.Objects;

/** The program's version. */
public final class Version {
    /** From the jar's manifest; {@code dev} when run from class files. */
    public static final String NUMBER =
            Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");

    private Version() {}
}
