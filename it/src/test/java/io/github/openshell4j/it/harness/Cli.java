package io.github.openshell4j.it.harness;

import java.nio.file.Path;
import java.util.List;

/** The packaged command, started as users start it. */
public final class Cli {
    private Cli() {}

    public static Result run(Path directory, String... arguments) {
        return command(directory, arguments).run();
    }

    /** For a run that needs input or variables. */
    public static Command command(Path directory, String... arguments) {
        return Command.java(directory, "-jar", Jars.of("cli").toString()).with(List.of(arguments));
    }
}
