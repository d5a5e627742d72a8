package io.github.openshell4j.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.prover.Forbidden;
import io.github.openshell4j.prover.Prover;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SandboxPolicyTest {
    private static Fixture module;
    private static SandboxPolicy policy;

    @BeforeAll
    static void compile(@TempDir Path root) {
        module = new Fixture(root)
                .write(Fixture.CONFIG, Fixture.JAVA + "[policy]\ninclude_workdir = false\n")
                .declaring(
                        "egress api.example.com:443 allow=GET:/items/** allow=GET:/search?q=cats",
                        "egress mcp.example.com:443 protocol=mcp allow=tools/call:search",
                        "egress db.example.com:5432 protocol=tcp bin=/usr/bin/psql",
                        "fs write /data");
        policy = new SandboxPolicy(
                CompiledModule.of(
                        new Build(module.path("target/classes"), false), SandboxPolicyTest.class.getClassLoader()),
                Prover.create());
    }

    @Test
    void decidesRequestsToolCallsConnectionsAndFiles() {
        List<Action> allowed = List.of(
                Action.request("GET", "https://api.example.com/items/é"),
                Action.request("GET", "HTTPS://api.example.com:443/search?q=c%61ts&page"),
                Action.toolCall("https://mcp.example.com/mcp", "search"),
                Action.connect("db.example.com", 5432).from("/usr/bin/psql"),
                Action.write("/data/a"),
                Action.read("/etc/hosts"));
        List<Action> denied = List.of(
                Action.request("DELETE", "https://api.example.com/items/1"),
                Action.request("GET", "http://api.example.com/items/1"),
                Action.request("GET", "https://api.example.com/search?q=cats&q=dogs"),
                Action.request("GET", "https://api.example.com/items/1").from("/usr/bin/curl"),
                Action.toolCall("https://mcp.example.com/mcp", "delete"),
                Action.connect("db.example.com", 5432),
                Action.write("/etc/hosts"));
        assertThat(allowed).allMatch(policy::allows).allSatisfy(policy::assertAllows);
        assertThat(denied).noneMatch(policy::allows).allSatisfy(policy::assertDenies);
    }

    @Test
    void aFailureGivesTheReasonAndTheDeclaration() {
        assertThatThrownBy(() -> policy.assertDenies(Action.request("GET", "https://api.example.com/items/1")))
                .hasMessageStartingWith("the policy allows `GET api.example.com:443/items/1 by /usr/bin/java`")
                .hasMessageEndingWith("decided by src/main/java/App.java:1");
        assertThatThrownBy(() -> policy.assertAllows(Action.write("/opt/a")))
                .hasMessage("the policy denies `write /opt/a`: no listed path covers it");
    }

    @Test
    void aMistypedUrlIsNotADenial() {
        assertThatThrownBy(() -> Action.request("GET", "api.example.com/items"))
                .hasMessageContaining("not an http or https URL");
    }

    @Test
    void provesThatAPatternIsNeverGranted() {
        policy.assertNeverGrants(Forbidden.host("api.example.com").method("DELETE"))
                .assertNeverGrants(Forbidden.writeUnder("/etc"));
        assertThatThrownBy(() -> policy.assertNeverGrants(
                        Forbidden.host("db.example.com").method("DELETE")))
                .hasMessageContainingAll("the policy grants DELETE db.example.com (1 grant)", "App.java:3");
        assertThatThrownBy(() -> policy.assertNeverGrants(Forbidden.writeUnder("/data/keys")))
                .hasMessageContainingAll("the policy grants writes under /data/keys", "App.java:4");
    }

    @Test
    void provesThatNothingIsNewSinceAFile() {
        String generated = module.read("target/classes/META-INF/openshell/policy.yaml");
        module.write("wider.yaml", generated.replace("/items/**", "/**"))
                .write("narrower.yaml", generated.replace("/items/**", "/items/*"));
        policy.assertNoNewAccessSince("wider.yaml");
        assertThatThrownBy(() -> policy.assertNoNewAccessSince("narrower.yaml"))
                .hasMessageContainingAll(
                        "the policy has access that narrower.yaml lacks",
                        "GET api.example.com:443/items/",
                        "App.java:1");
        assertThatThrownBy(() -> policy.assertNoNewAccessSince("absent.yaml"))
                .hasMessageContainingAll("absent.yaml", "no such file");
    }

    @Test
    void parallelTestsAllGetThePolicy() {
        Fixture.Run run = module.parameter("junit.jupiter.execution.parallel.enabled", "true")
                .parameter("junit.jupiter.execution.parallel.mode.default", "concurrent")
                .testedBy("""
                        @VerifyPolicy class T {
                            @VerifyPolicy void a(SandboxPolicy p) { p.assertAllows(Action.write("/data")); }
                            @VerifyPolicy void b(SandboxPolicy p) { p.assertDenies(Action.write("/opt")); }
                            @RepeatedTest(6) void c(SandboxPolicy p) { p.assertNeverGrants(Forbidden.host("api.example.com").method("PUT")); }
                        }""")
                .update();
        assertThat(run.assertPassed().started()).hasSize(9);
    }

    @Test
    void noConnectionIsRuledOutWhileAProvidersRulesCannotBeSeen(@TempDir Path root) {
        Fixture other = new Fixture(root).write(Fixture.CONFIG, Fixture.JAVA).declaring("provider KEY profile=keys");
        SandboxPolicy partial = new SandboxPolicy(
                CompiledModule.of(
                        new Build(other.path("target/classes"), false),
                        getClass().getClassLoader()),
                Prover.create());

        assertThatThrownBy(() -> partial.assertNeverGrants(Forbidden.host("keys.example.com")))
                .hasMessageContainingAll("cannot prove", "profile `keys`");
        assertThatThrownBy(() -> partial.assertDenies(Action.connect("keys.example.com", 443)))
                .hasMessageContainingAll("cannot prove", "profile `keys`");
        assertThatThrownBy(() -> partial.allows(Action.connect("keys.example.com", 443)))
                .hasMessageContainingAll("cannot prove", "profile `keys`");
        assertThat(partial.allows(Action.write("/opt"))).isFalse();
        partial.assertDenies(Action.write("/opt"));
    }
}
