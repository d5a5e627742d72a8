package io.github.openshell4j.cli.frame;

import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Screen;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.cli.terminal.Terminal;
import io.github.openshell4j.core.diagnostic.Spelling;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever ended a run into a message and an exit code, which is never that of success or of a finding. */
final class Failures {
    private static final String DEBUG = "OPENSHELL4J_DEBUG";

    private Failures() {}

    static int report(Throwable failure, Terminal terminal, Screen screen) {
        if (failure instanceof Output.WriteFailedException write && write.isClosedPipe()) {
            return Exit.CLOSED_PIPE;
        }
        try (screen) {
            describe(failure, terminal, screen.err());
        } catch (Output.WriteFailedException e) {
            // Standard error is gone too; the exit code is all that is left.
        }
        return Exit.ERROR;
    }

    private static void describe(Throwable failure, Terminal terminal, Output err) {
        if (failure instanceof ParameterException usage) {
            usageError(usage, err);
        } else if (failure instanceof Output.WriteFailedException) {
            error(err, "cannot write the output: " + failure.getMessage(), "");
        } else if (failure instanceof InvalidPathException path) {
            error(
                    err,
                    "cannot use `" + path.getInput() + "` as a file name",
                    "names outside ASCII need a UTF-8 locale, such as `LC_ALL=C.UTF-8`");
        } else if (failure instanceof OutOfMemoryError) {
            error(err, "out of memory", "give Java more, as in `java -Xmx2g -jar openshell4j.jar`");
        } else if (terminal.variable(DEBUG).isEmpty()) {
            error(
                    err,
                    "internal error: " + failure,
                    "this is a fault in openshell4j; run with `" + DEBUG + "=1` for the details to report");
        } else {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            err.lines(trace.toString().replace("\t", "    "));
        }
    }

    private static void usageError(ParameterException failure, Output err) {
        CommandSpec command = failure.getCommandLine().getCommandSpec();
        String seeHelp = "see `" + command.qualifiedName() + " --help`";
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("-")) {
                String name = word.split("=", -1)[0];
                List<String> known = command.optionsMap().keySet().stream()
                        .filter(option -> option.startsWith("--"))
                        .sorted()
                        .toList();
                error(err, "unknown option `" + name + "`", Spelling.suggest(name, known));
            } else if (command.parent() == null) {
                error(
                        err,
                        "unknown command `" + word + "`",
                        Spelling.suggest(word, command.subcommands().keySet()));
            } else {
                error(err, "unexpected argument `" + word + "`", seeHelp);
            }
            return;
        }
        if (failure.getArgSpec() instanceof OptionSpec option && option.type().isEnum() && failure.getValue() != null) {
            List<String> choices = Stream.of(option.type().getEnumConstants())
                    .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                    .toList();
            error(
                    err,
                    "`" + option.longestName() + "` cannot be `" + failure.getValue() + "`",
                    Spelling.suggest(failure.getValue(), choices));
            return;
        }
        String message = String.valueOf(failure.getMessage()).replaceFirst("^Error: ", "");
        error(err, Character.toLowerCase(message.charAt(0)) + message.substring(1), seeHelp);
    }

    private static void error(Output err, String message, String help) {
        err.line(Style.BAD.of("error"), Style.BOLD.of(": " + message));
        if (!help.isEmpty()) {
            err.line(Style.BOLD.of("  help: "), help);
        }
    }
}
