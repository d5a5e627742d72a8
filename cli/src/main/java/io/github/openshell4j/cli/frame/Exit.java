package io.github.openshell4j.cli.frame;

/** The exit codes that commands share. */
public final class Exit {
    public static final int CLEAN = 0;
    public static final int FINDINGS = 1;
    /** Wrong usage, unusable input, or a fault of ours: nothing was decided. */
    public static final int ERROR = 2;
    /** What a shell reports for a program that was ended by SIGPIPE. */
    static final int CLOSED_PIPE = 141;

    private Exit() {}
}
