package io.github.openshell4j.cli.frame;

import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Renderer;
import io.github.openshell4j.cli.terminal.SourceLines;
import io.github.openshell4j.cli.terminal.Terminal;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/**
 * The base of every command. A subclass has a picocli {@code @Command} whose {@code footer} lines are examples, and
 * takes file names as strings, so that messages can show them as they were typed.
 */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public abstract class Subcommand {
    @ParentCommand
    private Invocation invocation;

    @Spec
    private CommandSpec spec;

    private final Map<String, Path> typedFiles = new HashMap<>();

    @SuppressWarnings("this-escape") // nothing is located before a command runs
    private final SourceLines sources = new SourceLines(this::locate);

    private Format format = Format.HUMAN;

    /** Does the work and returns the exit code. An {@link InvalidInputException} is reported, with exit code 2. */
    protected abstract int run();

    /** What {@code --format} accepts. A command that returns none has no {@code --format} and no {@code --json}. */
    protected List<Format> formats() {
        return List.of(Format.HUMAN, Format.JSON, Format.COMPACT);
    }

    /** The parser of a command's options. */
    public static CommandLine parser(Class<? extends Subcommand> type) {
        CommandLine parser = new CommandLine(type);
        List<String> names = new ArrayList<>();
        for (Format format : parser.<Subcommand>getCommand().formats()) {
            names.add(format.toString());
        }
        if (!names.isEmpty()) {
            parser.getCommandSpec()
                    .addOption(OptionSpec.builder("--format")
                            .paramLabel("FORMAT")
                            .type(String.class)
                            .completionCandidates(names)
                            .description("One of " + String.join(", ", names) + " (default: human).")
                            .build())
                    .addOption(OptionSpec.builder("--json")
                            .description("The same as --format json.")
                            .build());
        }
        return parser;
    }

    final int execute() {
        format = chosenFormat();
        try {
            return run();
        } catch (InvalidInputException e) {
            report(err(), e.errors());
            return exitCodeFor(e);
        }
    }

    int exitCodeFor(InvalidInputException failure) {
        return Exit.ERROR;
    }

    private Format chosenFormat() {
        CommandLine.ParseResult parsed = spec.commandLine().getParseResult();
        if (formats().isEmpty()) {
            return Format.HUMAN;
        }
        if (parsed.hasMatchedOption("--json")) {
            if (parsed.hasMatchedOption("--format")) {
                throw usageError("`--json` cannot be given with `--format`");
            }
            return Format.JSON;
        }
        String name = parsed.matchedOptionValue("--format", "human");
        for (Format offered : formats()) {
            if (offered.name().equalsIgnoreCase(name)) {
                return offered;
            }
        }
        throw usageError("unknown format `" + name + "`: "
                + Spelling.suggest(
                        name, formats().stream().map(Format::toString).toList()));
    }

    protected final Format format() {
        return format;
    }

    protected final Terminal terminal() {
        return invocation.terminal();
    }

    protected final Output out() {
        return invocation.screen().out();
    }

    protected final Output err() {
        return invocation.screen().err();
    }

    /** Words for the progress line, which a terminal shows by itself once a run has taken two seconds. */
    protected final void progress(String activity) {
        invocation.screen().activity(activity);
    }

    /** A file argument, against the working directory. Diagnostics that name it as typed can then quote it. */
    protected final Path file(String typed) {
        if (typed.isEmpty()) {
            throw usageError("a file name is empty"); // an unset shell variable must not mean the working directory
        }
        Path file = resolve(typed);
        typedFiles.put(typed, file);
        return file;
    }

    private Path resolve(String typed) {
        Path here = terminal().workingDirectory();
        Path file = here.resolve(typed);
        // The JVM puts question marks for the letters that the locale does not know, and then finds nothing.
        if (file.startsWith(here) && here.toString().contains("?") && !Files.exists(here)) {
            throw new InvalidPathException(here.toString(), "not in the locale's encoding");
        }
        return file;
    }

    /** Throws if an output that was given is, under any name, one of the inputs or another output. */
    protected final void refuseToOverwrite(List<Path> inputs, @Nullable String... outputs) {
        List<Path> taken = new ArrayList<>(inputs);
        for (String output : outputs) {
            if (output != null) {
                Path target = file(output);
                if (taken.stream().anyMatch(other -> isSameFile(other, target))) {
                    throw usageError(
                            "cannot write `" + output + "`: it is an input of this command, or its other output");
                }
                taken.add(target);
            }
        }
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other) && (Files.isRegularFile(one) || !Files.exists(one));
        } catch (IOException e) {
            return one.normalize().equals(other.normalize());
        }
    }

    /** {@code --root}, or else the working directory. */
    protected Path root() {
        return (invocation.root == null ? resolve("") : file(invocation.root)).normalize();
    }

    /** {@code --root} as typed. */
    protected final Optional<String> rootOption() {
        return Optional.ofNullable(invocation.root);
    }

    /** {@code --config} as typed. */
    protected final Optional<String> configOption() {
        return Optional.ofNullable(invocation.config);
    }

    /** Prints diagnostics: with source lines for people, and otherwise as {@code error: file:line: [Tag] message}. */
    protected final void report(Output output, Collection<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            if (format == Format.HUMAN) {
                renderer(output).diagnostic(diagnostic);
            } else {
                output.lines(diagnostic.severity() + ": "
                        + Printable.escape(diagnostic.location().fileAndLine()) + ": " + diagnostic.describe());
            }
        }
    }

    /** For findings that quote source lines but are not plain diagnostics. */
    protected final Renderer renderer(Output output) {
        return new Renderer(output, sources);
    }

    /** The exception to throw for options that do not go together. */
    protected final ParameterException usageError(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /** The program's whole model, for commands that describe the others. */
    protected final CommandSpec program() {
        return spec.root();
    }

    private Path locate(String shownAs) {
        Path typed = typedFiles.get(shownAs);
        return typed != null ? typed : root().resolve(shownAs);
    }
}
