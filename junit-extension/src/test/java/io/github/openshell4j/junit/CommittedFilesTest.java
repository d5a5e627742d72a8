package io.github.openshell4j.junit;

import static io.github.openshell4j.junit.Fixture.APP;
import static io.github.openshell4j.junit.Fixture.CONFIG;
import static io.github.openshell4j.junit.Fixture.JAVA;
import static io.github.openshell4j.junit.Fixture.POLICY;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;

class CommittedFilesTest {
    private static final String API = "egress api.example.com:443 allow=GET:/a";

    private Fixture module;

    @BeforeEach
    void compile(@TempDir Path root) {
        module = new Fixture(root.resolve("my modulé")).declaring(API).testedBy("@VerifyPolicy class T {}");
    }

    @Test
    void checkingNeverWrites() {
        assertThat(module.run().failure()).isEqualTo("""
                openshell/policy.yaml does not exist yet
                to accept: mvn test -Dopenshell.update=true""");
        assertThat(module.path("openshell")).doesNotExist();
    }

    @Test
    void theUpdateWritesWhatTheProcessorWrote() {
        assertThat(module.update().assertPassed().printed()).contains("wrote openshell/policy.yaml");
        assertThat(module.read(POLICY)).isEqualTo(module.read("target/classes/META-INF/openshell/policy.yaml"));
        assertThat(module.path("openshell/providers.json")).doesNotExist();
    }

    @Test
    void driftListsEachChangeWithItsLineAndEffect() {
        module.declaring(API, "fs read /models", "egress old.example.com:443").committed();
        String committed = module.read(POLICY);
        Fixture.Run run = module.declaring(
                        "egress new.example.com:443 access=read-only",
                        API + " allow=POST:/b",
                        "fs write /data",
                        "fs read /models")
                .run();
        assertThat(run.failure().replaceAll("policy.yaml:\\d+", "policy.yaml:N"))
                .isEqualTo("""
                openshell/policy.yaml differs from the code (4 changes)
                  ~ api.example.com:443 gains allow POST /b for /usr/bin/java
                      wider, applies live: src/main/java/App.java:2
                  + new.example.com:443 rest, read-only for /usr/bin/java
                      wider, applies live: src/main/java/App.java:1
                  - old.example.com:443 uninspected traffic for /usr/bin/java
                      narrower, applies live: openshell/policy.yaml:N
                  + write /data
                      wider, needs a new sandbox: src/main/java/App.java:3
                to accept: mvn test -Dopenshell.update=true""");
        AssertionFailedError failure = (AssertionFailedError) run.failures().get(0);
        assertThat(failure.getExpected().getValue()).isEqualTo(committed);
        assertThat(failure.getActual().getValue()).asString().contains("new.example.com");
    }

    @Test
    void linesCommentsRuleNamesAndLineEndsAreNotDrift() {
        module.committed();
        module.write(
                POLICY,
                "\uFEFF# ours\r\n"
                        + module.read(POLICY)
                                .replace("api_example_com", "renamed")
                                .replace("\n", "\r\n"));
        module.write(APP, "\r\n".repeat(10) + module.read(APP).replace("because", "why-not"))
                .compile()
                .run()
                .assertPassed();
    }

    @Test
    void aSectionAddedByHandIsDriftWithAdvice() {
        module.committed().write(POLICY, module.read(POLICY) + "landlock: {compatibility: hard_requirement}\n");
        assertThat(module.run().failure())
                .contains(
                        "- landlock from hard_requirement to best_effort",
                        "wider, needs a new sandbox",
                        "`[policy] base`");
    }

    @Test
    void aBrokenFileIsLocatedAndCanBeReplaced() {
        module.write(POLICY, "version: 1\nnetwork_polices: {}\n");
        assertThat(module.run().failure()).contains("openshell/policy.yaml:2", "network_polices", "to accept:");
        module.committed().run().assertPassed();
    }

    @Test
    void theUpdateIsRefusedOnCi() {
        assertThat(module.variable("CI", "true").update().failure())
                .startsWith("`openshell.update` is refused because `CI` is set");
        assertThat(module.path(POLICY)).doesNotExist();
    }

    @Test
    void aMisspeltSwitchIsNeitherOnNorOff() {
        assertThat(module.parameter("openshell.update", "yes").run().failure())
                .isEqualTo("`openshell.update` is `true` or `false`, not `yes`");
    }

    @Test
    void aSwitchThatIsForwardedEmptyIsOff() {
        module.committed().declaring(API, "fs read /models");
        assertThat(module.parameter("openshell.update", "").run().failure()).contains("differs from the code");
    }

    @Test
    void aMaximumThatIsNamedAsThePolicyIsNotOverwritten() {
        module.write(Fixture.MAXIMUM, "version: 1\n")
                .testedBy("@VerifyPolicy(policy = \"" + Fixture.MAXIMUM + "\") class T {}");
        assertThat(module.update().failure()).endsWith("write `maximum = \"openshell/maximum.yaml\"`");
        assertThat(module.read(Fixture.MAXIMUM)).isEqualTo("version: 1\n");
    }

    @Test
    void theUpdateNeverWritesTheBasePolicy() {
        module.write(POLICY, "version: 1\n")
                .write(CONFIG, JAVA + "[policy]\nbase = \"" + POLICY + "\"\n")
                .compile();
        assertThat(module.update().failure()).contains("cannot be both the base policy and a file that is generated");
        assertThat(module.read(POLICY)).isEqualTo("version: 1\n");
    }

    @Test
    void theProvidersFileIsCheckedOnceACredentialIsDeclared() {
        module.committed().declaring(API, "provider API_KEY");
        assertThat(module.run().failure()).startsWith("openshell/providers.json does not exist yet");
        module.committed().declaring("provider API_KEY", API).run().assertPassed();
        assertThat(module.declaring(API).run().failure())
                .contains(
                        "openshell/providers.json differs from the code (1 change)",
                        "- credential without a profile API_KEY");
        module.testedBy("@VerifyPolicy(providers = \"\") class T {}").run().assertPassed();
    }

    @Test
    void aLibraryJoinsThePolicyOnlyOnceTheConfigSaysSo(@TempDir Path elsewhere) {
        Fixture library = new Fixture(elsewhere.resolve("billing")).write(CONFIG, "[libraries]\nname = \"billing\"\n");
        module.committed().dependingOn(library.declaring("egress pay.example.com:443 access=full"));
        assertThat(module.run().failure()).contains("neither included nor excluded", "`include = [\"billing\"]`");
        module.write(CONFIG, JAVA + "[libraries]\nexclude = [\"billing\"]\n")
                .run()
                .assertPassed();
        assertThat(module.write(CONFIG, JAVA + "[libraries]\ninclude = [\"billing\"]\n")
                        .run()
                        .failure())
                .contains("+ pay.example.com:443 rest, full for /usr/bin/java", "billing!src/main/java/App.java:1");
    }
}
