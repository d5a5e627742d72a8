package io.github.openshell4j.cli.frame;

import io.github.openshell4j.cli.terminal.ColorMode;
import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Screen;
import io.github.openshell4j.cli.terminal.Terminal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** One run of the program: the options that go before or after any command, and the way from arguments to an exit code. */
public abstract class Invocation {
    private static final Duration PROGRESS_DELAY = Duration.ofSeconds(2);

    @Option(
            names = "--root",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The project's root, to which reported paths are relative (default: the working directory).")
    @Nullable
    String root;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "The config file (default: openshell-annotate.toml in the root, if it is there).")
    @Nullable
    String config;

    @Option(
            names = "--color",
            paramLabel = "WHEN",
            scope = ScopeType.INHERIT,
            description = "auto, always or never. auto colours a terminal, and honours NO_COLOR and CLICOLOR_FORCE.")
    ColorMode color = ColorMode.AUTO;

    @Option(
            names = {"--no-icons", "--ascii"},
            scope = ScopeType.INHERIT,
            description = "Print no icons. Implied by a locale that is not UTF-8, and by TERM=dumb.")
    boolean noIcons;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show the version.")
    boolean version;

    private final Terminal terminal;
    private @Nullable Screen screen;

    protected Invocation(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Parses {@code args} into this object and the command that they name, and runs that. Never throws. */
    public final int execute(CommandLine parser, String... args) {
        parser.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
        try {
            try {
                return dispatch(parser.parseArgs(args));
            } finally {
                screen().close();
            }
        } catch (RuntimeException | Error e) {
            return Failures.report(e, terminal, new Screen(terminal, color, !noIcons));
        }
    }

    private int dispatch(ParseResult parsed) {
        CommandLine last = parsed.commandSpec().commandLine();
        for (CommandLine parser : parsed.asCommandLineList()) {
            last = parser;
            if (parser.isUsageHelpRequested()) {
                return showHelp(parser);
            }
            if (parser.isVersionHelpRequested()) {
                screen().out().line("openshell4j ", Version.NUMBER);
                return Exit.CLEAN;
            }
        }
        for (String argument : parsed.originalArgs()) {
            if (argument.indexOf('\uFFFD') >= 0) { // what the JVM leaves of bytes that the locale does not know
                throw new ParameterException(
                        last,
                        "cannot read the argument `" + argument
                                + "`: text outside ASCII needs a UTF-8 locale, such as `LC_ALL=C.UTF-8`");
            }
        }
        if (last.getCommand() instanceof Subcommand command) {
            screen().activity(last.getCommandName());
            screen().showProgressAfter(PROGRESS_DELAY);
            return command.execute();
        }
        if (parsed.originalArgs().isEmpty()) {
            return showHelp(last);
        }
        throw new ParameterException(last, "a command is missing");
    }

    private int showHelp(CommandLine parser) {
        Output out = screen().out();
        out.document(Usage.of(parser, out.hasColor() ? Ansi.ON : Ansi.OFF));
        return Exit.CLEAN;
    }

    Terminal terminal() {
        return terminal;
    }

    /** Made on first use, which is after the display options have been parsed. */
    Screen screen() {
        if (screen == null) {
            screen = new Screen(terminal, color, !noIcons);
        }
        return screen;
    }
}
