package io.github.openshell4j.junit;

import static io.github.openshell4j.junit.Fixture.APP;
import static io.github.openshell4j.junit.Fixture.CONFIG;
import static io.github.openshell4j.junit.Fixture.JAVA;
import static io.github.openshell4j.junit.Fixture.MAXIMUM;
import static io.github.openshell4j.junit.Fixture.POLICY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that users of similar tools have met, from the source to the verdict. */
class PitfallsTest {
    private static final String VERIFYING = "@VerifyPolicy(maximum = \"" + MAXIMUM + "\") class T {}";
    private static final String CEILING = """
            version: 1
            filesystem_policy: {include_workdir: true, read_only: [/dev/random, /sys/fs/cgroup]}
            network_policies:
              api:
                binaries: [{path: /usr/bin/java}]
                endpoints:
                  - {host: a.io, port: 443, protocol: rest, enforcement: enforce, rules: [{allow: {method: POST, path: /a}}]}
                  - {host: b.io, port: 443, protocol: rest, enforcement: enforce, access: read-only}
            """;

    private Fixture module;

    @BeforeEach
    void writeTheMaximum(@TempDir Path root) {
        module = new Fixture(root).write(MAXIMUM, CEILING);
    }

    @ParameterizedTest
    @CsvSource({"allow=POST:/a allow=POST:/b, ! POST a.io:443/b", "'', a.io:443"})
    void aKnownHostExceedsWithANewPathOrWithoutInspection(String attributes, String witness) {
        module.declaring("egress a.io:443 " + attributes).testedBy(VERIFYING);
        assertThat(module.update().failure()).startsWith("the code exceeds").contains(witness, "App.java:1");
    }

    @Test
    void aPresetWithoutAProtocolLimitsNothing() {
        module.write(CONFIG, JAVA + "[policy]\nbase = 'base.yaml'\n").write("base.yaml", """
                version: 1
                network_policies:
                  b: {binaries: [{path: /usr/bin/java}], endpoints: [{host: b.io, port: 443, access: read-only}]}
                """);
        assertThat(module.declaring().testedBy(VERIFYING).update().failure())
                .startsWith("the code exceeds")
                .contains("b.io:443", "base.yaml:3");
    }

    @Test
    void aReadOnlyFileUnderAWritableDirectoryIsWritable() {
        module.write(CONFIG, JAVA + "[policy]\ninclude_workdir = false\n")
                .declaring("fs write /data", "fs read /data/key")
                .testedBy("""
                        class T {
                            @VerifyPolicy void m(SandboxPolicy p) { p.assertNeverGrants(Forbidden.writeUnder("/data/key")); }
                        }""");
        assertThat(module.update().failure()).contains("! write /data/key", "App.java:1");
    }

    @Test
    void aClosedWorkdirReachesThePolicyAndTheProofSaysWhatTheRuntimeAdds() {
        module.write(CONFIG, JAVA + "[policy]\ninclude_workdir = false\n")
                .declaring("egress a.io:443 allow=POST:/a")
                .testedBy(VERIFYING);
        assertThat(module.update().assertPassed().printed()).contains("baseline paths", "read /usr, ", "write /tmp, ");
        assertThat(module.read(POLICY)).contains("include_workdir: false");
    }

    @Test
    void windowsLineEndsAndTheBuildMachineLeaveNoTrace() {
        String committed = module.declaring("egress a.io:443 allow=POST:/a", "fs read /models")
                .testedBy("@VerifyPolicy class T {}")
                .committed()
                .read(POLICY);
        assertThat(committed)
                .contains("src/main/java/App.java:1")
                .doesNotContain(
                        "\r", System.getProperty("java.home"), module.path("").toString());

        module.write(POLICY, committed.replace("\n", "\r\n"))
                .write(APP, module.read(APP).replace("\n", "\r\n"))
                .compile()
                .run()
                .assertPassed();
        assertThat(module.committed().path(POLICY)).hasBinaryContent(committed.getBytes(UTF_8));
    }

    @Test
    void aDeniedToolOutlivesAnUpdate() {
        String tools = "egress mcp.io:443 protocol=mcp access=full deny=tools/call:delete_*";
        module.declaring(tools).testedBy("@VerifyPolicy class T {}").committed();
        module.declaring(tools, "fs read /models").committed().run().assertPassed();
        assertThat(module.read(POLICY)).containsSubsequence("/models", "deny_rules:", "delete_*");
    }
}
