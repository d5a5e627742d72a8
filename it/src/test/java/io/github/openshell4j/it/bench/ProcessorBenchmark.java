package io.github.openshell4j.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.bench.Timing.Runs;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cold javac with our processor, lint included, beside one with a processor that does nothing. */
class ProcessorBenchmark {
    private final Report report =
            new Report("Processor", "Sources", "Files", "Empty processor", "Ours", "Inside our code", "Second thread");

    @Test
    void measure(@TempDir Path directory) throws IOException {
        compile("the example", ConsumerProject.copyOf("it/example", directory.resolve("example")), 6);
        for (CodeBase code : CodeBase.values()) {
            List<Runs> runs = compile(code.title, code.project(directory.resolve(code.name()), 1), 300);
            double inside = figure(runs.get(1), TimedProcessor.INSIDE);
            double percent = 100 * (runs.get(1).seconds() / runs.get(0).seconds() - 1);
            report.target(
                    "Processor with lint, on " + code.title + ": at most 0.3 s inside our code",
                    Report.seconds(inside),
                    inside <= 0.3);
            report.target("The same: at most 5% over an empty processor", Report.decimal(percent) + "%", percent <= 5);
        }
        compile("Guava ten times", CodeBase.GUAVA.project(directory.resolve("ten"), 10), 1);
        report.print();
    }

    private List<Runs> compile(String name, ConsumerProject project, int budgetSeconds) {
        int files = Programs.listJavaFiles(project);
        List<Runs> runs = Timing.race(
                Duration.ofSeconds(budgetSeconds),
                Timing.process(javac(project, EmptyProcessor.class)),
                Timing.process(javac(project, TimedProcessor.class)));
        assertThat(project.read("target/classes/META-INF/openshell/policy.yaml"))
                .contains("api.github.com");
        report.row(
                name,
                Report.number(files),
                Report.cost(runs.get(0)),
                Report.cost(runs.get(1)),
                Report.seconds(figure(runs.get(1), TimedProcessor.INSIDE)),
                Report.seconds(figure(runs.get(1), TimedProcessor.BESIDE)));
        return runs;
    }

    private static Command javac(ConsumerProject project, Class<?> processor) {
        return Programs.javac(project.root())
                .with(List.of("-cp", CodeBase.libraries() + File.pathSeparator + Jars.of("runtime-annotations")))
                .with(List.of("-processorpath", Jars.of("processor") + File.pathSeparator + Programs.CLASSES))
                .with(List.of("-processor", processor.getName()));
    }

    private static double figure(Runs runs, String label) {
        return runs.median(run -> Timing.figureAfter(label, run.output()));
    }
}
