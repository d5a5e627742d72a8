package io.github.openshell4j.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program to run to its end. It inherits this environment, without the variables that change what our code does. */
public final class Command {
    /** Flags that make a short-lived JVM start sooner and use one core. */
    public static final List<String> CHEAP_JVM =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData");

    private static final List<String> CLEARED = List.of(
            "CI", "NO_COLOR", "CLICOLOR_FORCE", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "MAVEN_ARGS", "MAVEN_BASEDIR");
    private static final int TIMEOUT_MINUTES = 10;

    private final ProcessBuilder builder;
    private String input = "";

    private Command(Path directory, List<String> command) {
        builder = new ProcessBuilder(new ArrayList<>(command)).directory(directory.toFile());
        builder.environment().keySet().removeAll(CLEARED);
    }

    public static Command of(Path directory, String... command) {
        return new Command(directory, List.of(command));
    }

    /** The {@code java} that runs the tests. */
    public static Command java(Path directory, String... arguments) {
        return of(
                        directory,
                        Path.of(System.getProperty("java.home"), "bin", "java").toString())
                .with(CHEAP_JVM)
                .with(List.of(arguments));
    }

    public Command with(List<String> arguments) {
        builder.command().addAll(arguments);
        return this;
    }

    /** Has another program, such as {@code time}, start this one. */
    public Command under(String... program) {
        builder.command().addAll(0, List.of(program));
        return this;
    }

    public Command env(String name, String value) {
        builder.environment().put(name, value);
        return this;
    }

    public Command stdin(String input) {
        this.input = input;
        return this;
    }

    public Result run() {
        try {
            Path streams = Files.createTempDirectory("command");
            Path in = Files.writeString(streams.resolve("in"), input);
            Path out = streams.resolve("out");
            Path err = streams.resolve("err");
            try {
                int exitCode = await(builder.redirectInput(in.toFile())
                        .redirectOutput(out.toFile())
                        .redirectError(err.toFile())
                        .start());
                return new Result(
                        exitCode,
                        new String(Files.readAllBytes(out), UTF_8),
                        new String(Files.readAllBytes(err), UTF_8));
            } finally {
                for (Path file : List.of(in, out, err, streams)) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int await(Process process) {
        try {
            if (!process.waitFor(TIMEOUT_MINUTES, TimeUnit.MINUTES)) {
                throw new AssertionError(builder.command() + " did not end within " + TIMEOUT_MINUTES + " minutes");
            }
            return process.exitValue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        }
    }
}
