package io.github.openshell4j.cli.drift;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriftCommandTest {
    private static final String SOURCE = """
            # @openshell egress api.acme.org:443 allow=GET:/a allow=GET:/b reason="orders"
            # @openshell fs read /opt/prompts
            # @openshell provider ACME_KEY
            """;

    @TempDir
    Path directory;

    private Cli cli;

    @BeforeEach
    void aCommittedPolicy() {
        cli = Cli.in(directory)
                .file("openshell-annotate.toml", "languages.shell = \"/usr/bin/curl\"")
                .file("a.sh", SOURCE);
        assertThat(cli.run("generate", "-o", "p.yaml", "--providers-out", "p.json")
                        .exitCode())
                .isZero();
    }

    private Cli.Result drift(String... more) {
        return cli.run(Stream.concat(Stream.of("drift", "--policy", "p.yaml", "--providers", "p.json"), Stream.of(more))
                .toArray(String[]::new));
    }

    @Test
    void orderNamesLinesAndLineEndsAreNoDrift() {
        cli.file(
                "a.sh",
                ("\n\n" + SOURCE.replace("allow=GET:/a allow=GET:/b", "allow=GET:/b allow=GET:/a rule=renamed"))
                        .replace("\n", "\r\n"));

        assertThat(drift()).isEqualTo(new Cli.Result(0, "no drift: p.yaml matches 3 directive(s)\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET:/b               | GET:/**              | changed network_policies api_acme_org live wider
            ' allow=GET:/b'      | ''                   | changed network_policies api_acme_org live narrower
            GET:/b               | GET:/c               | changed network_policies api_acme_org live incomparable
            provider ACME_KEY    | provider ACME_KEY\\n# @openshell fs read /srv | missing filesystem_policy.read_only /srv startup wider
            fs read /opt/prompts | ignore reason=gone   | extra filesystem_policy.read_only /opt/prompts startup narrower
            provider ACME_KEY    | ignore reason=gone   | extra providers unmapped live narrower
            """)
    void eachChangeIsTagged(String from, String to, String expected) {
        cli.file("a.sh", SOURCE.replace(from, to.replace("\\n", "\n")));

        Cli.Result result = drift("--json");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.json().get("findings").items())
                .extracting(finding -> Stream.of("change", "section", "item", "applies", "relation")
                        .map(key -> finding.get(key).string())
                        .collect(Collectors.joining(" ")))
                .containsExactly(expected);
    }

    @Test
    void peopleSeeTheCauseAndTheCommandThatAcceptsIt() {
        cli.file("my new.sh", "# @openshell fs read /srv\n");

        Cli.Result result = drift("a.sh", "my new.sh");

        assertThat(result.out())
                .startsWith("missing  [startup] filesystem_policy.read_only /srv: ")
                .contains("--> my new.sh:1", "1 | # @openshell fs read /srv");
        assertThat(result.err()).isEqualTo("""
                drift: 1 finding(s); those marked [startup] need a new sandbox
                to accept: openshell4j generate -o p.yaml --providers-out p.json a.sh 'my new.sh'
                """);
        assertThat(drift("--format", "compact").out())
                .isEqualTo(result.out().lines().findFirst().orElseThrow() + "\n");
    }

    @Test
    void aHandWrittenSectionIsDriftOnlyWhenStrict() throws IOException {
        Files.writeString(
                directory.resolve("p.yaml"),
                "landlock: {compatibility: hard_requirement}\n",
                StandardOpenOption.APPEND);

        assertThat(drift().exitCode()).isZero();
        assertThat(drift("--json").json().get("unmanaged").strings()).containsExactly("landlock");
        assertThat(drift("--strict").out()).startsWith("extra    [startup] landlock landlock: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p.yaml | 'version: [1'                                 | 2
            p.yaml | '{version: 1, process: {run_as_user: root}}'  | 1
            p.json | '{'                                           | 2
            b.sh   | '# @openshell nonsense'                       | 1
            """)
    void unusableInputNeverPasses(String file, String text, int exitCode) {
        cli.file(file, text);

        Cli.Result result = drift();

        assertThat(result.exitCode()).isEqualTo(exitCode);
        assertThat(result.err()).contains("--> " + file + ":1");
    }

    @Test
    void aMissingPolicyIsAnError() {
        assertThat(cli.run("drift", "--policy", "nowhere.yaml").exitCode()).isEqualTo(2);
        assertThat(cli.run("drift", "--policy=").err()).contains("a file name is empty");
        assertThat(cli.run("drift").exitCode()).isEqualTo(2);
    }
}
