package io.github.openshell4j.cli.frame;

import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The layout of {@code --help}: the same for every command, with the lines of its {@code footer} as examples. */
final class Usage {
    private static final int WIDTH = 100;

    private Usage() {}

    static String of(CommandLine parser, Ansi ansi) {
        UsageMessageSpec usage = parser.getCommandSpec().usageMessage();
        usage.width(WIDTH)
                .longOptionsMaxWidth(28)
                .sortOptions(false)
                .synopsisHeading("@|bold Usage:|@ ")
                .descriptionHeading("%n")
                .parameterListHeading("%n@|bold Arguments:|@%n")
                .optionListHeading("%n@|bold Options:|@%n")
                .commandListHeading("%n@|bold Commands:|@%n")
                .exitCodeListHeading(usage.exitCodeList().isEmpty() ? "" : "%n@|bold Exit codes:|@%n")
                .footerHeading("%n@|bold Examples:|@%n");
        usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_FOOTER, Usage::examples);
        usage.customSynopsis(synopsis(parser.getCommandSpec()));
        parser.setSeparator(" ");
        return parser.getUsageMessage(ansi).replace(System.lineSeparator(), "\n");
    }

    /** Names what is required, and leaves the other options to their list. */
    private static String synopsis(CommandSpec command) {
        StringBuilder synopsis = new StringBuilder(command.qualifiedName());
        for (OptionSpec option : command.options()) {
            if (option.required() && option.group() == null) {
                synopsis.append(' ').append(option.longestName()).append(' ').append(option.paramLabel());
            }
        }
        synopsis.append(" [OPTIONS]");
        for (PositionalParamSpec operand : command.positionalParameters()) {
            String label = operand.paramLabel() + (operand.isMultiValue() ? "..." : "");
            synopsis.append(' ').append(operand.required() ? label : "[" + label + "]");
        }
        return synopsis.append(command.subcommands().isEmpty() ? "" : " COMMAND")
                .toString();
    }

    /** Not wrapped, so that each can be pasted. */
    private static String examples(Help help) {
        return String.join("\n", help.commandSpec().usageMessage().footer()).indent(2);
    }
}
