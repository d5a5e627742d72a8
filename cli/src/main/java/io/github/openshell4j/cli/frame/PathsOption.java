package io.github.openshell4j.cli.frame;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** The {@code PATHS} argument, as a picocli mixin. */
public final class PathsOption {
    @Parameters(paramLabel = "PATHS", description = "Files and directories to read (default: the whole project).")
    private List<String> paths = new ArrayList<>();

    /** As typed; none means the whole project. */
    public List<String> typed() {
        return List.copyOf(paths);
    }
}
