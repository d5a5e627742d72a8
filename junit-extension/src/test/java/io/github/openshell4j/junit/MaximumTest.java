package io.github.openshell4j.junit;

import static io.github.openshell4j.junit.Fixture.CONFIG;
import static io.github.openshell4j.junit.Fixture.JAVA;
import static io.github.openshell4j.junit.Fixture.MAXIMUM;
import static io.github.openshell4j.junit.Fixture.POLICY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaximumTest {
    private static final String READ = "egress api.example.com:443 allow=GET:/a";
    private static final String CEILING = """
            version: 1
            filesystem_policy:
              include_workdir: true
              read_only: [/dev/random, /sys/fs/cgroup]
              read_write: [/data]
            network_policies:
              api:
                binaries: [{path: /usr/bin/java}]
                endpoints:
                  - {host: api.example.com, port: 443, protocol: rest, access: read-only, enforcement: enforce}
                  - {host: pay.example.com, port: 443, protocol: rest, access: full, enforcement: enforce,
                     review: {required: true, reason: moves money}}
            """;

    private Fixture module;

    @BeforeEach
    void writeTheMaximum(@TempDir Path root) {
        module = new Fixture(root).write(MAXIMUM, CEILING);
    }

    @Test
    void namesEveryOffendingDeclarationAndUpdatesNothing() {
        module.declaring(
                READ,
                "egress api.example.com:443 allow=DELETE:/a",
                "egress evil.example.com:443 allow=POST:/up",
                "fs write /opt");
        assertThat(verifying("").update().failure())
                .startsWith("the code exceeds openshell/maximum.yaml (3 grants)")
                .containsPattern(
                        "! DELETE api.example.com:443/a .*\n +granted by src/main/java/App.java:2 \\(because\\)")
                .containsPattern("! .*evil.example.com:443.*\n +granted by src/main/java/App.java:3")
                .containsPattern("! write /opt\n +granted by src/main/java/App.java:4")
                .contains("nothing was updated")
                .doesNotContain("App.java:1", "to accept");
        assertThat(module.path(POLICY)).doesNotExist();
        assertThat(module.read(MAXIMUM)).isEqualTo(CEILING);
    }

    @Test
    void saysHowAnExactHostExceedsAWildcard() {
        module.write(MAXIMUM, CEILING.replace("host: api.example.com", "host: '*.eu.example.com'"));
        module.declaring("egress api.eu.example.com:443 allow=GET:/a");
        assertThat(verifying("").update().failure()).contains("a private address", "`allowed_ips`");

        module.declaring("egress api.eu.example.com:443 allow=GET:/a allowed_ips=93.184.216.0/24");
        module.update().assertPassed();
    }

    @Test
    void aProofAgainstRulesThatRestrictNothingSaysSo() {
        module.write(MAXIMUM, CEILING.replace("read-only, enforcement: enforce", "read-only"));
        module.declaring("egress api.example.com:443 allow=DELETE:/a");

        assertThat(verifying("").update().assertPassed().printed())
                .containsPattern("openshell/maximum.yaml:10:\\d+: warning: \\[NotRestricted]");
    }

    @Test
    void declarationsThatAreNotReadAreNamed() {
        String grant = "# @openshell fs read /data\n";
        module.write("Dockerfile.prod", grant).write(".start.sh", grant).write("tests/run.sh", grant);
        module.declaring(READ);

        assertThat(verifying("").update().assertPassed().printed())
                .contains("Dockerfile.prod:1:3: warning: [UnscannedDeclaration]", ".start.sh:1:3: warning")
                .doesNotContain("run.sh");
    }

    @Test
    void aProvidersRulesCount() {
        module.write(CONFIG, JAVA + "[providers]\nprofiles_dir = \"profiles\"\n")
                .write("profiles/keys.yaml", """
                id: keys
                display_name: Keys
                credentials: [{name: key, env_vars: [API_KEY]}]
                endpoints: [{host: keys.example.com, port: 443, protocol: rest, access: read-only, enforcement: enforce}]
                binaries: [/usr/bin/java]
                """);
        module.declaring(READ, "provider API_KEY");
        assertThat(verifying("").update().failure())
                .contains("exceeds", "keys.example.com:443", "granted by profiles/keys.yaml:4");
    }

    @Test
    void aProviderWhoseRulesCannotBeSeenIsNeverPassedOver() {
        module.declaring(READ, "provider API_KEY");
        assertThat(verifying("").update().assertPassed().printed()).contains("not counting a provider for API_KEY");

        module.declaring(READ, "provider API_KEY profile=keys");
        assertThat(module.update().failure()).contains("cannot prove", "profile `keys`, which is not at hand");

        module.write(CONFIG, JAVA + "[providers]\nprofiles_dir = \"profiles\"\n")
                .write("profiles/keys.yaml", "id: [");
        assertThat(module.declaring(READ, "provider API_KEY").update().failure())
                .contains("cannot prove", "profiles/keys.yaml");
    }

    @Test
    void assumptionsArePrintedAndCanBeRefused() {
        module.declaring(READ, "fs write /data/cache");
        assertThat(verifying("").update().assertPassed().printed())
                .contains("proved that the code is within openshell/maximum.yaml\n  assuming that no granted path");
        assertThat(verifying(", refuse = Assumption.PATHS_NOT_SYMLINKS").run().failure())
                .contains("cannot prove that the code is within", "`refuse` rules out", "PATHS_NOT_SYMLINKS");
    }

    @Test
    void grantsThatNeedAReviewAreListedAndCanFail() {
        module.declaring(READ, "egress pay.example.com:443 allow=POST:/charges");
        String[] listing = {"asks for a review (1 grant)", "App.java:2", "needs review: moves money"};
        assertThat(verifying("").update().assertPassed().printed()).contains(listing);
        assertThat(verifying(", failOnReview = true").run().failure()).contains(listing);
        module.declaring(READ).committed();
    }

    @Test
    void whatCannotBeDecidedFails() {
        module.write(MAXIMUM, CEILING.replace("[/dev/random,", "[/proc, /dev/random,"))
                .declaring(READ, "fs read /proc/self/root");
        assertThat(verifying("").update().failure())
                .startsWith("cannot prove that the code is within openshell/maximum.yaml");
        assertThat(module.path(POLICY)).doesNotExist();
    }

    @Test
    void aMissingOrBrokenMaximumFailsAndIsNeverCreated() throws IOException {
        module.declaring(READ).write(MAXIMUM, CEILING + "x-later: true\n");
        assertThat(verifying("").update().failure()).contains("openshell/maximum.yaml:13", "x-later");
        Files.delete(module.path(MAXIMUM));
        assertThat(module.update().failure())
                .contains("the maximum openshell/maximum.yaml does not exist", "help: commit");
        assertThat(module.path("openshell")).isEmptyDirectory();
    }

    @Test
    void theUpdateNeverWritesTheMaximumUnderAnotherName() throws IOException {
        module.declaring(READ);
        Files.createSymbolicLink(module.path(POLICY), module.path(MAXIMUM));
        assertThat(verifying("").update().failure())
                .contains("cannot be both the maximum and a file that is generated");
        assertThat(module.read(MAXIMUM)).isEqualTo(CEILING);
    }

    private Fixture verifying(String moreElements) {
        return module.testedBy("@VerifyPolicy(maximum = \"" + MAXIMUM + "\"" + moreElements + ") class T {}");
    }
}
