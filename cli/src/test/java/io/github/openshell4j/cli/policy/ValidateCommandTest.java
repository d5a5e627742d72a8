package io.github.openshell4j.cli.policy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValidateCommandTest {
    @TempDir
    Path directory;

    @Test
    void pointsAtTheValueAndSuggestsTheSpelling() {
        Cli.Result result = Cli.in(directory)
                .file("p.yaml", "version: 1\r\nlandlock: {compatibility: hard-requirement}\r\n")
                .run("validate", "p.yaml");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out()).isEqualTo("""
                error[UnknownValue]: unknown value `hard-requirement` for `compatibility`
                 --> p.yaml:2:27
                  |
                2 | landlock: {compatibility: hard-requirement}
                  |                           ^^^^^^^^^^^^^^^^
                  = help: did you mean `hard_requirement`?

                p.yaml: 1 error
                """);
    }

    @Test
    void anUnreadableFileDoesNotHideTheOthers() {
        Cli.Result result = Cli.in(directory)
                .file("good.json", "{\"version\": 1}")
                .file("bad.yaml", "version: [")
                .run("validate", "--json", "missing.yaml", "good.json", "bad.yaml");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.json().items())
                .map(file -> file.get("valid").isTrue())
                .containsExactly(false, true, false);
        assertThat(result.json().items().get(2).get("diagnostics").items())
                .map(diagnostic -> diagnostic.get("tag").string())
                .containsExactly("MalformedYaml");
    }

    @Test
    void aWarningFailsOnlyOnRequest() {
        Cli cli = Cli.in(directory).file("p.yaml", "version: 1\nnetwork_policies: {idle: {}}");

        assertThat(cli.run("validate", "p.yaml").out()).endsWith("p.yaml: valid, 1 warning\n");
        assertThat(cli.run("validate", "p.yaml").exitCode()).isZero();
        assertThat(cli.run("validate", "--deny-warnings", "p.yaml").exitCode()).isEqualTo(1);
    }

    @Test
    void aMaximumsFieldsNeedTheFlag() {
        Cli cli = Cli.in(directory)
                .file(
                        "m.yaml",
                        "version: 1\nmetadata: {policy_id: a, version: 1, allowed_modes: [ask], default_mode: ask}");

        assertThat(cli.run("validate", "m.yaml").exitCode()).isEqualTo(1);
        assertThat(cli.run("validate", "--maximum", "m.yaml").exitCode()).isZero();
    }
}
