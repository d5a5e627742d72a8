package io.github.openshell4j.cli.policy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the transcripts of docs/policies.md on the files that the page shows. */
class PoliciesPageTest {
    private static final Pattern FENCE = Pattern.compile("^```(\\w+)\\n(.*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);
    private static final String PROMPT = "$ openshell4j ";

    @Test
    void eachCommandPrintsWhatThePageShows(@TempDir Path directory) throws IOException {
        Cli cli = Cli.in(directory);
        Set<String> commands = new HashSet<>();
        for (MatchResult fence : FENCE.matcher(Files.readString(Cases.checkout().resolve("docs/policies.md")))
                .results()
                .toList()) {
            String text = fence.group(2);
            switch (fence.group(1)) {
                case "yaml" -> cli.file(text.substring("# ".length(), text.indexOf('\n')), text);
                case "json" -> cli.file("requests.jsonl", text);
                default -> {
                    StringBuilder transcript = new StringBuilder();
                    for (String line :
                            text.lines().filter(line -> line.startsWith(PROMPT)).toList()) {
                        String[] arguments = line.substring(PROMPT.length()).split(" ", -1);
                        Cli.Result result = cli.run(arguments);
                        transcript
                                .append(line)
                                .append('\n')
                                .append(result.err())
                                .append(result.out());
                        commands.add(arguments[0]);
                    }
                    assertThat(transcript).hasToString(text);
                }
            }
        }
        assertThat(commands).containsExactlyInAnyOrder("validate", "explain", "effective", "coverage");
    }
}
