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

    /** The script that the build leaves beside the jar. */
    public static Path launcher() {
        return Jars.of("cli").resolveSibling("openshell4j");
    }

    /** Has a launcher that {@code command} starts use the JDK of the tests. */
    public static Command onTestsJdk(Command command) {
        return command.env(
                "OPENSHELL4J_JAVA",
                Path.of(System.getProperty("java.home"), "bin", "java").toString());
    }
}
