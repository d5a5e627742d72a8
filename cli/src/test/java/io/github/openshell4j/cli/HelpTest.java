package io.github.openshell4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.terminal.Terminal;
import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.testing.Cases;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
    private static final Pattern SHELL_WORD = Pattern.compile("\"[^\"]*\"|'[^']*'|\\S+");

    private final Cli cli = Cli.in(Cases.checkout());

    static Collection<String> commands() {
        return Commands.neededFor();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void eachCommandShowsExamplesThatItAccepts(String command) {
        Cli.Result help = cli.run(command, "--help");

        assertThat(help.exitCode()).isZero();
        assertThat(help.out()).startsWith("Usage: openshell4j " + command).contains("Examples:");
        List<String> examples = help.out()
                .substring(help.out().indexOf("Examples:"))
                .lines()
                .filter(line -> line.contains("openshell4j " + command))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            CommandLine parser = Commands.parser(new RootCommand(Terminal.system()), List.of(command));
            assertThat(parser.parseArgs(arguments(example, command))
                            .subcommand()
                            .commandSpec()
                            .name())
                    .isEqualTo(command);
        }
    }

    private static String[] arguments(String example, String command) {
        return SHELL_WORD
                .matcher(example.substring(example.indexOf("openshell4j " + command)))
                .results()
                .map(MatchResult::group)
                .skip(1)
                .takeWhile(word -> !Set.of("|", ">", "<", ">>", "#").contains(word))
                .map(word -> word.replaceAll("^[\"']|[\"']$", ""))
                .toArray(String[]::new);
    }

    @Test
    void noArgumentsListEveryCommand() {
        Cli.Result result = cli.run();

        assertThat(result.exitCode()).isZero();
        assertThat(commands()).allSatisfy(command -> assertThat(result.out()).contains("\n  " + command + " "));
    }

    @Test
    void aRunBuildsOnlyTheCommandThatItNames() {
        assertThat(Commands.neededFor("--version")).isEmpty();
        assertThat(Commands.neededFor("--root", "drift", "--ascii", "scan", "generate"))
                .containsExactly("scan");
        assertThat(Commands.neededFor("--root=x", "drift", "--help")).containsExactly("drift");
    }

    @Test
    void theCommandReferenceIsCurrent() {
        assertThat(cli.run("docs", "--check").exitCode())
                .as("docs/commands.md is stale; run `java -jar cli/target/openshell4j.jar docs`")
                .isZero();
    }
}
