package io.github.openshell4j.cli.generate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaximumCheckTest {
    @TempDir
    Path directory;

    private Cli cli;

    @BeforeEach
    void aMaximum() {
        cli = Cli.in(directory)
                .file("openshell-annotate.toml", "languages.shell = \"/usr/bin/curl\"")
                .file("max.yaml", """
                version: 1
                filesystem_policy: {include_workdir: true, read_write: [/data]}
                network_policies:
                  acme:
                    endpoints: [{host: api.acme.org, port: 443, protocol: rest, enforcement: enforce, access: read-only}]
                    binaries: [{path: /usr/bin/curl}]
                """)
                .file("a.sh", """
                # @openshell egress api.acme.org:443 allow=GET:/orders reason="orders"
                # @openshell fs write /data/cache reason="cache"
                """);
    }

    private Cli.Result generate() {
        Cli.Result result = cli.run("generate", "--maximum", "max.yaml", "-o", "p.yaml", "--format", "compact");
        assertThat(Files.exists(directory.resolve("p.yaml"))).as(result.err()).isEqualTo(result.exitCode() == 0);
        return result;
    }

    @Test
    void aProofStatesItsAssumptions() {
        assertThat(generate().err()).contains("proved within max.yaml", "symbolic link");
    }

    @Test
    void theWorkingDirectoryWhichNothingDeclaresNamesItsSetting() {
        cli.file("max.yaml", "version: 1\nfilesystem_policy: {read_write: [/data]}");

        assertThat(generate().err()).contains("set `include_workdir = false` under `[policy]`");
    }

    @Test
    void everyOffendingDeclarationIsCitedWithAnExample() {
        cli.file(
                "b.sh",
                "# @openshell egress api.acme.org:443 allow=DELETE:/orders reason=x\n# @openshell fs read /root");

        Cli.Result result = generate();

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err())
                .contains("error: b.sh:1: [ExceedsMaximum]", "DELETE", "error: b.sh:2: [ExceedsMaximum]")
                .doesNotContain("a.sh");
    }

    @Test
    void aProvidersRulesCount() {
        cli.file("b/b.sh", "# @openshell egress other.acme.org:443 access=full reason=x\n# @openshell provider KEY")
                .run("generate", "--scaffold-profiles", "profiles");
        cli.file("b/b.sh", "# @openshell provider KEY");

        assertThat(cli.run("generate", "--maximum", "max.yaml", "--profiles-dir", "profiles")
                        .err())
                .contains("ExceedsMaximum", "other.acme.org");
    }

    @Test
    void aProviderWithoutItsProfileProvesNothing() {
        Cli.Result result =
                cli.file("b.sh", "# @openshell provider KEY profile=unknown").run("generate", "--maximum", "max.yaml");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("UnseenRules", "`unknown`", "b.sh:1");
    }

    @Test
    void anUnmappedCredentialIsOwnedUpToAndFailsIfItsProfileMayHaveBeenSkipped() {
        cli.file("b.sh", "# @openshell provider KEY");
        assertThat(cli.run("generate", "--maximum", "max.yaml").err()).contains("not counting a provider for KEY");

        Cli.Result result = cli.file("profiles/key.yaml", "id: [")
                .run("generate", "--maximum", "max.yaml", "--profiles-dir", "profiles");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("UnseenRules", "profiles/key.yaml:1");
    }

    @Test
    void anInvalidMaximumIsAnError() {
        cli.file("max.yaml", "version: 1\nnetwork_polices: {}");
        assertThat(generate().exitCode()).isEqualTo(2);
    }
}
