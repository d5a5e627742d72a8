package io.github.openshell4j.cli.docs;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The command reference as Markdown. */
final class Reference {
    private static final String INTRODUCTION = """
            # Commands

            <!-- Written by `java -jar cli/target/openshell4j.jar docs`. Edit the commands' help, not this page. -->

            `openshell4j` is a shell script that runs the `openshell4j.jar` beside it: link to it from a folder on
            your `PATH`. It starts the `java` on the `PATH`, or the executable that `OPENSHELL4J_JAVA` names, with a
            flag that suits short runs. `java -jar openshell4j.jar` gives the same results on any system,
            [more slowly](figures.md#commands).

            File arguments are relative to the working directory, and reported source paths to the project's root.

            """;

    private static final String EXIT_CODES = """

            Unless its section says otherwise, a command exits with 0 when it finds nothing and 1 when it has
            findings. Every command exits with 2 on wrong usage, unreadable input or an internal error, and with 141
            if its output is closed early. `OPENSHELL4J_DEBUG=1` adds the stack trace to an internal error.
            """;

    private final StringBuilder page = new StringBuilder();

    private Reference() {}

    static String of(CommandSpec program) {
        return new Reference().write(program);
    }

    private String write(CommandSpec program) {
        page.append(INTRODUCTION).append("| Command | Job |\n|---|---|\n");
        program.subcommands()
                .forEach((name, command) -> row(
                        "[`" + name + "`](#" + name + ")",
                        prose(command.getCommandSpec().usageMessage().description()[0])));
        page.append("\n## Every command\n\nThese options go before or after the command's name.\n");
        arguments(program);
        page.append(EXIT_CODES);
        for (CommandLine command : program.subcommands().values()) {
            section(command.getCommandSpec());
        }
        return page.toString();
    }

    private void section(CommandSpec command) {
        page.append("\n## ").append(command.name()).append("\n\n");
        page.append(prose(command.usageMessage().description())).append("\n\n```sh\n");
        page.append(String.join("\n", command.usageMessage().footer())).append("\n```\n");
        arguments(command);
        Map<String, String> exitCodes = command.usageMessage().exitCodeList();
        if (!exitCodes.isEmpty()) {
            page.append("\n| Exit code | When |\n|---|---|\n");
            exitCodes.forEach((code, meaning) -> row(code.strip(), prose(meaning)));
        }
    }

    private void arguments(CommandSpec command) {
        List<ArgSpec> arguments = Stream.<ArgSpec>concat(
                        command.positionalParameters().stream(), command.options().stream())
                .filter(argument -> !argument.inherited() && !argument.hidden())
                .toList();
        if (!arguments.isEmpty()) {
            page.append("\n| Argument | Meaning |\n|---|---|\n");
        }
        for (ArgSpec argument : arguments) {
            String required = argument.required() && argument.group() == null ? " Required." : "";
            row("`" + syntax(argument) + "`", prose(argument.description()) + required);
        }
    }

    private static String syntax(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
        }
        return argument.paramLabel() + (argument.isMultiValue() ? "..." : "");
    }

    private void row(String first, String second) {
        page.append("| ")
                .append(first.replace("|", "\\|"))
                .append(" | ")
                .append(second.replace("|", "\\|"))
                .append(" |\n");
    }

    /** Help text is plain: what Markdown would take for markup is escaped, outside backticks. */
    private static String prose(String... lines) {
        String[] pieces = String.join(" ", lines).replace("%n", " ").split("`", -1);
        for (int i = 0; i < pieces.length; i += 2) {
            pieces[i] = pieces[i].replaceAll("[*<]", "\\\\$0").replaceAll("(?<!\\S)--[a-z][a-z0-9-]*", "`$0`");
        }
        return String.join("`", pieces);
    }
}
