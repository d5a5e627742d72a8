package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.cli.ActionRunner.Run;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Page;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class ActionIT {
    private static final String POLICY = "openshell/policy.yaml";
    private static final String MAXIMUM = "openshell/maximum.yaml";

    @TempDir
    Path workspace;

    private ConsumerProject project;
    private ActionRunner runner;

    @BeforeEach
    void checkOut(@TempDir Path temp) {
        assumeInstalled("jq");
        project = ConsumerProject.copyOf("it/polyglot", workspace.resolve("my agent"));
        runner = new ActionRunner(workspace, temp);
    }

    private void assumeInstalled(String program) {
        assumeTrue(
                Files.isExecutable(Path.of("/bin/sh"))
                        && Command.of(workspace, "/bin/sh", "-c", "command -v " + program)
                                        .run()
                                        .exitCode()
                                == 0,
                "no " + program);
    }

    private Run run(String... inputs) {
        Map<String, Object> with = new HashMap<>(Json.object((Object[]) inputs));
        with.putIfAbsent("root", "my agent");
        return runner.run(with);
    }

    @Test
    void actionlintAndShellcheckPass() {
        assumeInstalled("actionlint");
        Command.of(Cases.checkout(), "actionlint", ".github/workflows/ci.yml", ".github/workflows/release.yml")
                .run()
                .assertSucceeded();
        Command.of(Cases.checkout(), "actionlint", "-")
                .stdin(Page.of("docs/ci.md").snippet("yaml", "jobs:"))
                .run()
                .assertSucceeded();
        assumeInstalled("shellcheck");
        Command.of(Cases.checkout(), "/bin/sh", "-c", "shellcheck -x action/*.sh cli/src/main/sh/*")
                .run()
                .assertSucceeded();
    }

    @Test
    void noScriptHoldsAnExpression() {
        assertThat(ActionRunner.steps(ActionRunner.action().get("runs")))
                .filteredOn(step -> step.containsKey("run"))
                .isNotEmpty()
                .allSatisfy(step -> assertThat(step.get("run").toString()).doesNotContain("${{"));
    }

    @Test
    void theWorkflowInTheManualPasses(@TempDir Path temp) {
        Map<?, ?> jobs = (Map<?, ?>) ActionRunner.yaml(Page.of("docs/ci.md").snippet("yaml", "jobs:"))
                .get("jobs");
        List<Map<?, ?>> steps = ActionRunner.steps(jobs.get("policy"));

        Run run = new ActionRunner(project.root(), temp)
                .run((Map<?, ?>) steps.get(steps.size() - 1).get("with"));

        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.summary())
                .contains("drift passed", "lint passed", "(the code) passed", "(the committed policy) passed");
    }

    @Test
    void setupBuildsTheCheckoutOnceAndPutsALauncherOnThePath() {
        Run first = run("command", "setup", "install-dir", "my tools");
        Run second = run("command", "setup");

        assertThat(first.outputs())
                .containsEntry("version", Jars.VERSION)
                .containsEntry("install-dir", workspace.resolve("my tools").toString());
        assertThat(first.used().get("actions/cache").get("key")).matches("openshell4j-source-[0-9a-f]{40,}");
        assertThat(second.used()).isEmpty();
        assertThat(runner.temp().read("calls").lines())
                .singleElement()
                .asString()
                .startsWith("mvn ");
        assertThat(runner.temp().read("path")).startsWith(workspace.resolve("my tools") + "\n");
        assertThat(Command.of(
                                workspace,
                                workspace.resolve("my tools/openshell4j").toString(),
                                "--version")
                        .run()
                        .stdout())
                .contains(Jars.VERSION);
    }

    @Test
    void aReleaseIsVerifiedEvenWhenItWasCached() {
        String[] inputs = {"command", "setup", "version", "latest", "verify-attestation", "true"};
        assertThat(run(inputs).exitCode()).isZero();
        assertThat(runner.temp().read("calls")).contains("gh release download v1.2.3 --repo acme/openshell4j");

        runner.temp().write("forged", "");
        assertThat(run(inputs).log()).contains("no valid attestation");
    }

    @Test
    void driftAndAnExceededMaximumAreAnnotatedAtTheDeclaration() {
        project.write("new.sh", "\n# @openshell egress evil.example.org:443 reason=\"new\"\n");

        Run run = run("policy", POLICY, "maximum", MAXIMUM);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.workflowCommands())
                .anyMatch(line -> line.startsWith(
                        "::error title=drift%3A missing%2C live%2C wider,file=my agent/new.sh,line=2::"))
                .anyMatch(line -> line.startsWith("::error title=ExceedsMaximum,file=my agent/new.sh,line=2::"));
        assertThat(run.summary()).contains("drift failed", "lint passed", "(the code) failed", "my agent/new.sh:2");
    }

    @Test
    void theCommittedPolicyIsProvedToo() {
        project.edit(POLICY, "\"api.github.com\"", "\"evil.example.org\"");

        Run run = run("command", "maximum", "policy", POLICY, "maximum", MAXIMUM);

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.summary()).contains("(the code) passed", "(the committed policy) failed", "evil.example.org");
    }

    @ParameterizedTest
    @CsvSource({"error, '', 0", "warning, '', 1", "error, '# @openshell egres', 1", "never, '# @openshell egres', 0"})
    void lintFailsAtItsThreshold(String threshold, String extraLine, int exitCode) {
        project.write("new.sh", "curl https://undeclared.acme.org/\n" + extraLine);

        Run run = run("command", "lint", "failure-threshold", threshold);

        assertThat(run.exitCode()).as(run.log()).isEqualTo(exitCode);
        assertThat(run.workflowCommands())
                .anyMatch(line -> line.startsWith("::warning title=lint%3A net,file=my agent/new.sh,line=1::"));
    }

    @Test
    void generateUploadsWhatItWrote() {
        Run run = run(
                "command",
                "generate",
                "policy-out",
                "out/p.yaml",
                "providers-out",
                "out/p.sh",
                "upload-artifact",
                "true");

        assertThat(run.outputs())
                .containsEntry("policy-path", project.path("out/p.yaml").toString());
        assertThat(project.read("out/p.yaml")).contains("api.github.com");
        assertThat(run.used().get("actions/upload-artifact").get("path").lines())
                .containsExactly(
                        project.path("out/p.yaml").toString(),
                        project.path("out/p.sh").toString());
    }

    @Test
    void diffLogsReportsADenial() {
        project.write("a.log", "NET:OPEN [MED] DENIED /usr/bin/curl(7) -> new.acme.org:443 [policy:- engine:opa]\n");

        Run run = run("command", "diff-logs", "logs", "a.log");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.summary()).contains("@openshell egress new.acme.org:443");
    }

    @Test
    void aProjectsTextIsNeitherACommandNorMarkup() {
        project.write("x,y:%0A\n::warning::forged.sh", "# @openshell ##[add-mask]</code><img>%0A::error::forged\n");

        Run run = run("command", "drift", "policy", POLICY);

        assertThat(run.workflowCommands())
                .singleElement()
                .asString()
                .startsWith("::error title=")
                .contains("x%2Cy%3A%250A", "<img>%250A");
        assertThat(run.summary()).contains("&lt;/code&gt;&lt;img&gt;").doesNotContain("<img>");
    }

    @Test
    void inputsAreData() {
        String hostile = "$(touch${IFS}ran);`touch${IFS}ran`'\"";

        assertThat(run("command", "drift", "policy", hostile).log()).contains(hostile);
        assertThat(run("command", "drift", "policy", POLICY, "paths", "--help *")
                        .exitCode())
                .isEqualTo(2);
        assertThat(project.path("ran")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            command chek                          | command must be
            command drift                         | drift needs the input policy
            command maximum                       | maximum needs the input maximum
            command drift policy p maximum m      | drift does not take the input maximum
            policy p strict yes                   | strict must be true or false
            command lint failure-threshold warn   | failure-threshold must be
            command lint root nowhere             | is not a directory
            command setup version ../x            | version must be
            command setup verify-attestation true | verify-attestation needs a release
            """)
    void wrongInputsFailTheStep(String inputs, String message) {
        Run run = run(inputs.split(" "));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.workflowCommands()).singleElement().asString().contains(message);
    }
}
