package io.github.openshell4j.cli.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A maximum that forgets {@code enforcement} reads as a limit, and is none. */
class LoopholesTest {
    private static final String POLICY = """
            version: 1
            filesystem_policy: {include_workdir: true, read_only: [/data]}
            network_policies:
              api:
                binaries: [{path: /bin/curl}]
                endpoints: [{host: api.example.com, port: 443, protocol: rest, %s}]
            """;
    private static final String METADATA =
            "metadata: {policy_id: a, version: 1, allowed_modes: [auto], default_mode: auto}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check p.yaml --boundary max.yaml",
                "admit p.yaml --maximum max.yaml",
                "generate --maximum max.yaml"
            })
    void everyProofAgainstItWarns(String command, @TempDir Path root) {
        Cli cli = Cli.in(root)
                .file("p.yaml", POLICY.formatted("access: read-only, enforcement: enforce"))
                .file("a.sh", "# @openshell egress api.example.com:443 access=read-only bin=/bin/curl reason=r");

        Cli.Result loose = cli.file("max.yaml", POLICY.formatted("access: read-only") + METADATA)
                .run(command.split(" ", -1));
        Cli.Result strict = cli.file("max.yaml", POLICY.formatted("access: read-only, enforcement: enforce") + METADATA)
                .run(command.split(" ", -1));

        assertThat(loose.exitCode()).isZero();
        assertThat(loose.err()).contains("NotRestricted", "max.yaml:6");
        assertThat(strict.err()).doesNotContain("NotRestricted");
    }
}
