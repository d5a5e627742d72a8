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
            new Report("Processor", "Sources", "Files", "Empty processor", "Ours", "Inside our code");

    @Test
    void measure(@TempDir Path directory) throws IOException {
        compile("the example", ConsumerProject.copyOf("it/example", directory.resolve("example")), 6);
        List<Runs> runs = compile("Guava", guava(directory.resolve("once"), 1), 300);
        compile("Guava ten times", guava(directory.resolve("ten"), 10), 1);

        double inside = inside(runs.get(1));
        double percent = 100 * (runs.get(1).seconds() / runs.get(0).seconds() - 1);
        report.target(
                "Processor with lint, on Guava: at most 0.3 s inside our code", Report.seconds(inside), inside <= 0.3);
        report.target("The same: at most 5% over an empty processor", Report.decimal(percent) + "%", percent <= 5);
        report.print();
    }

    /** Guava declares nothing, so it joins the example, and each copy brings ten files with a grant and its call. */
    private static ConsumerProject guava(Path root, int copies) throws IOException {
        ConsumerProject project = ConsumerProject.copyOf("it/example", root);
        for (int copy = 0; copy < copies; copy++) {
            Guava.copyTo(project, "copy" + copy);
            for (int grant = 0; grant < 10; grant++) {
                int index = (copy * 10 + grant) * Sources.FILES_PER_GRANT;
                Sources.JAVA.write(project, index, "svc" + index + ".acme.dev");
            }
        }
        return project;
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
                Report.seconds(inside(runs.get(1))));
        return runs;
    }

    private static Command javac(ConsumerProject project, Class<?> processor) {
        return Programs.javac(project.root())
                .with(List.of("-cp", Guava.libraries() + File.pathSeparator + Jars.of("runtime-annotations")))
                .with(List.of("-processorpath", Jars.of("processor") + File.pathSeparator + Programs.CLASSES))
                .with(List.of("-processor", processor.getName()));
    }

    private static double inside(Runs runs) {
        return runs.median(run -> Timing.figureAfter(TimedProcessor.LABEL, run.output()));
    }
}
