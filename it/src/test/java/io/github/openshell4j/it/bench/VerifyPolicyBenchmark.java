package io.github.openshell4j.it.bench;

import io.github.openshell4j.it.bench.Timing.Runs;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the policy test, with its proof, adds to the example's {@code mvn test}, as it is and with more code. */
class VerifyPolicyBenchmark {
    @Test
    void measure(@TempDir Path directory) {
        Report report = new Report("Policy test", "Project", "`mvn test` without it", "With `@VerifyPolicy`", "Added");
        for (int files : List.of(0, 500, 5_000)) {
            ConsumerProject example = ConsumerProject.copyOf("it/example", directory.resolve("p" + files));
            for (int i = 0; i < files; i++) {
                Sources.JAVA.write(example, i, "api.github.com");
            }
            example.maven("test", "-Dopenshell.update=true").assertSucceeded();
            List<Runs> runs = Timing.race(
                    Duration.ofSeconds(files == 0 ? 30 : 15),
                    Timing.process(test(example, "AgentTest")),
                    Timing.process(test(example, "AgentTest,SandboxPolicyTest"), "proved that the code is within"));
            double added = runs.get(1).seconds() - runs.get(0).seconds();
            report.row(
                    files == 0 ? "the example" : "plus " + Report.number(files) + " files",
                    Report.cost(runs.get(0)),
                    Report.cost(runs.get(1)),
                    Report.seconds(added));
            if (files == 0) {
                report.target(
                        "`@VerifyPolicy`: adds at most 1 s to the example's `mvn test`",
                        Report.seconds(added),
                        added <= 1);
            }
        }
        report.print();
    }

    /** The tests' JVM gets its default flags. */
    private static Command test(ConsumerProject project, String tests) {
        return project.mavenCommand(project.root(), "test", "-DargLine=", "-Dtest=" + tests);
    }
}
