package io.github.openshell4j.it.bench;

import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The JDK's programs and ours, as users start them. */
final class Programs {
    /** Holds the classes of this package. */
    static final Path CLASSES = Cases.checkout().resolve("it/target/test-classes");

    private Programs() {}

    static Command jdk(Path directory, String program, String... arguments) {
        Path file = Path.of(System.getProperty("java.home"), "bin", program);
        return Command.of(directory, file.toString()).with(List.of(arguments));
    }

    /** The command with these arguments, which spaces separate. */
    static Command cli(Path directory, String arguments) {
        return Cli.onTestsJdk(Command.of(directory, Cli.launcher().toString())).with(List.of(arguments.split(" ")));
    }

    /** The same without its launcher. */
    static Command jar(Path directory, String arguments) {
        return jdk(directory, "java", "-jar", Jars.of("cli").toString()).with(List.of(arguments.split(" ")));
    }

    /** Compiles the files that {@link #listJavaFiles} found. */
    static Command javac(Path root) {
        return jdk(root, "javac", "-encoding", "UTF-8", "-d", "target/classes", "@javac.args");
    }

    /** By their absolute paths, as Maven and Gradle pass them. Returns their number. */
    static int listJavaFiles(ConsumerProject project) {
        try (Stream<Path> files = Files.walk(project.path("src/main/java"))) {
            List<String> names = files.filter(Files::isRegularFile)
                    .map(file -> '"' + file.toString() + '"')
                    .sorted()
                    .toList();
            project.write("javac.args", String.join("\n", names));
            return names.size();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Command emptyProgram(Path directory) {
        return jdk(directory, "java", "-cp", CLASSES.toString(), Empty.class.getName());
    }

    /** What any Java program costs. */
    static final class Empty {
        private Empty() {}

        public static void main(String[] arguments) {}
    }
}
