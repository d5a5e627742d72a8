package io.github.openshell4j.cli.frame;

import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.UsageMessageSpec;

/** The layout of {@code --help}: the same for every command, with the lines of its {@code footer} as examples. */
final class Usage {
    private static final int WIDTH = 100;

    private Usage() {}

    static String of(CommandLine parser, Ansi ansi) {
        UsageMessageSpec usage = parser.getCommandSpec().usageMessage();
        usage.width(WIDTH)
                .longOptionsMaxWidth(28)
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .synopsisHeading("@|bold Usage:|@ ")
                .descriptionHeading("%n")
                .parameterListHeading("%n@|bold Arguments:|@%n")
                .optionListHeading("%n@|bold Options:|@%n")
                .commandListHeading("%n@|bold Commands:|@%n")
                .exitCodeListHeading(usage.exitCodeList().isEmpty() ? "" : "%n@|bold Exit codes:|@%n")
                .footerHeading("%n@|bold Examples:|@%n");
        usage.sectionMap().put(UsageMessageSpec.SECTION_KEY_FOOTER, Usage::examples);
        parser.setSeparator(" ");
        return parser.getUsageMessage(ansi).replace(System.lineSeparator(), "\n");
    }

    /** Not wrapped, so that each can be pasted. */
    private static String examples(Help help) {
        return String.join("\n", help.commandSpec().usageMessage().footer()).indent(2);
    }
}
