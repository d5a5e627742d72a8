package io.github.openshell4j.cli;

import io.github.openshell4j.cli.terminal.Terminal;
import picocli.CommandLine;

/** The {@code openshell4j} program. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Otherwise picocli loads java.sql on every run, for types that no option has.
        System.setProperty("picocli.converters.excludes", "java.sql.*");
        System.exit(run(Terminal.system(), args));
    }

    /** Runs one command line and returns its exit code. */
    public static int run(Terminal terminal, String... args) {
        RootCommand root = new RootCommand(terminal);
        CommandLine parser = Commands.parser(root, Commands.neededFor(args));
        return root.execute(parser, args);
    }
}
