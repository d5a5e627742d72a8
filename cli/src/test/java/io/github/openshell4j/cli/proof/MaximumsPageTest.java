package io.github.openshell4j.cli.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of docs/maximums.md. */
class MaximumsPageTest {
    @TempDir
    Path folder;

    private final String page = read("docs/maximums.md");

    @Test
    void eachCommandPrintsWhatThePageShows() {
        Cli cli = withFiles();
        List<MatchResult> runs = Pattern.compile("(?ms)^\\$ openshell4j ([^\n]*)\n(.*?)(?=^\\$ |^```)")
                .matcher(page)
                .results()
                .toList();

        assertThat(runs).hasSizeGreaterThan(5);
        for (MatchResult run : runs) {
            assertThat(cli.run(run.group(1).split(" ")).out()).as(run.group(1)).isEqualTo(run.group(2));
        }
    }

    @Test
    void theJavaExampleIsThisTest() {
        withFiles();
        List<String> report = new ArrayList<>();

        Prover prover = Prover.create().withTimeout(Duration.ofSeconds(5));
        SourcedPolicy policy = PolicyReader.read(folder.resolve("new.yaml"), "new.yaml");
        Maximum maximum = PolicyReader.readMaximum(folder.resolve("maximum.yaml"), "maximum.yaml");

        Verdict verdict = prover.checkWithinAutoEligibleMaximum(policy, maximum);
        for (Violation violation : verdict.violations()) {
            report.add(violation.origins().get(0) + " " + violation.reviewReasons());
        }
        boolean passes = verdict instanceof Verdict.Within;

        assertThat(passes).isFalse();
        assertThat(report).containsExactly("new.yaml:13 [writes to GitHub]");
        assertThat(read("cli/src/test/java/io/github/openshell4j/cli/proof/MaximumsPageTest.java"))
                .containsIgnoringWhitespaces(page.replaceFirst("(?s).*```java\n(.*?)```.*", "$1"));
    }

    private Cli withFiles() {
        Cli cli = Cli.in(folder);
        Pattern.compile("(?s)`(\\w+\\.yaml)`:\n\n```yaml\n(.*?)```")
                .matcher(page)
                .results()
                .forEach(file -> cli.file(file.group(1), file.group(2)));
        return cli;
    }

    private static String read(String file) {
        return TextFiles.read(Cases.checkout().resolve(file), file, TextFiles.MIB);
    }
}
