package io.github.openshell4j.cli.policy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.io.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class EffectiveCommandTest {
    private static final String POLICY =
            "version: 1\nnetwork_policies: {a: {endpoints: [{host: a.example.com, port: 443}], binaries: [path: /bin/a]}}";

    @TempDir
    Path directory;

    private Cli cli;

    @BeforeEach
    void writeFiles() {
        cli = Cli.in(directory)
                .file("p.yaml", POLICY)
                .file("old.yaml", POLICY.replace("443", "443, tls: terminate"))
                .file("profiles/gh.yaml", """
                        id: gh
                        credentials: [{name: token, env_vars: [GH_TOKEN]}]
                        endpoints: [{host: api.github.com, port: 443, protocol: rest, enforcement: enforce, access: full}]
                        binaries: [/usr/bin/gh]
                        """);
    }

    @Test
    void saysWhichPoliciesLostAndThatProvidersAreSuppressed() {
        Cli.Result result = cli.run(
                "effective", "--global-policy", "p.yaml", "--policy", "old.yaml", "--provider", "profiles/gh.yaml");

        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).doesNotContain("github").startsWith("""
                # In force: the gateway's global policy (p.yaml).
                # Not used: the sandbox's policy (old.yaml).
                # Under a global policy, providers add no rules.
                """);
    }

    @Test
    void anInvalidImagePolicyStopsStartupUnlessAnotherTakesPrecedence() {
        Cli.Result result = cli.run("effective", "--image-policy", "old.yaml");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("InvalidImagePolicy").endsWith("the sandbox would not start\n");
        assertThat(cli.env("OPENSHELL_SANDBOX_POLICY", "p.yaml")
                        .run("effective", "--image-policy", "old.yaml", "--json")
                        .json()
                        .get("source")
                        .string())
                .isEqualTo("sandbox");
    }

    @Test
    void aMissingFileDecidesNothing() {
        assertThat(cli.run("effective", "--image-policy", "missing.yaml").exitCode())
                .isEqualTo(2);
        assertThat(cli.run("effective", "--image-root", "missing").exitCode()).isEqualTo(2);
        assertThat(cli.run("effective", "--profiles-dir", "profiles", "--provider", "hg")
                        .err())
                .contains("no profile has the id `hg`");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void readsAnUnpackedImageAndFollowsItsLinksInsideIt() throws IOException {
        cli.file("rootfs/usr/lib/x", "").file("rootfs/usr/conf/openshell/policy.yaml", POLICY);
        Files.createSymbolicLink(directory.resolve("rootfs/lib"), Path.of("usr/lib"));
        Files.createSymbolicLink(directory.resolve("rootfs/etc"), Path.of("/usr/conf"));
        Files.createSymbolicLink(directory.resolve("rootfs/app"), Path.of("/app"));
        Files.createSymbolicLink(directory.resolve("rootfs/tmp"), directory);

        JsonValue json =
                cli.run("effective", "--image-root", "rootfs", "--json").json();

        assertThat(json.get("source").string()).isEqualTo("image");
        JsonValue files = json.get("policy").get("filesystem_policy");
        assertThat(files.get("read_only").strings()).containsExactly("/usr", "/lib", "/etc", "/proc", "/dev/urandom");
        assertThat(files.get("read_write").strings()).containsExactly("/dev/null");
    }

    @Test
    void takesThePolicyAndItsProvidersFromTheCode() {
        cli.file("run.sh", "# @openshell fs write /data reason=\"keep\"\n# @openshell provider GH_TOKEN\n");

        JsonValue origins = cli.run("effective", "--from-code", "--profiles-dir", "profiles", "--json")
                .json()
                .get("origins");

        assertThat(origins.get("filesystem_policy.read_write[0]")
                        .items()
                        .get(0)
                        .get("file")
                        .string())
                .isEqualTo("run.sh");
        assertThat(origins.get("network_policies._provider_gh.endpoints[0]")
                        .items()
                        .get(0)
                        .get("file")
                        .string())
                .isEqualTo("profiles/gh.yaml");
    }
}
