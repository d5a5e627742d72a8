package io.github.openshell4j.it.bench;

import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.format.PolicyWriter;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.it.bench.ProverWorkload.Family;
import io.github.openshell4j.it.bench.Timing.Runs;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Java API as a program first meets it: in a cold JVM, from two files to a verdict. */
class ApiBenchmark {
    private static final String READ = "seconds to read the candidate: ";

    @Test
    void measure(@TempDir Path root) {
        Report report = new Report(
                "Java API",
                "Rules",
                "Read two policies and prove",
                "Of which reading the first",
                "Floor: an empty program");
        String classPath = Jars.of("cli") + File.pathSeparator + Programs.CLASSES;
        for (int rules : List.of(5, 50, 500, 2_000)) {
            ProverWorkload.Pair pair = new ProverWorkload(Family.NARROW, rules, true).generate(ProverBenchmark.SEED);
            new ConsumerProject(root)
                    .write("candidate.yaml", yaml(pair.candidate()))
                    .write("maximum.yaml", yaml(pair.maximum()));
            List<Runs> runs = Timing.race(
                    Duration.ofSeconds(4),
                    Timing.process(Programs.jdk(root, "java", "-cp", classPath, Caller.class.getName())),
                    Timing.process(Programs.emptyProgram(root)));
            double read = runs.get(0).median(run -> Timing.figureAfter(READ, run.output()));
            report.row(Report.number(rules), Report.cost(runs.get(0)), Report.seconds(read), Report.cost(runs.get(1)));
            if (rules == 2_000) {
                report.target("Reading and validating 2,000 rules: under 1 s", Report.seconds(read), read < 1);
            }
        }
        report.print();
    }

    private static String yaml(Policy policy) {
        return PolicyWriter.write(SourcedPolicy.of(policy), List.of());
    }

    static final class Caller {
        private Caller() {}

        public static void main(String[] arguments) {
            long start = System.nanoTime();
            SourcedPolicy candidate = PolicyReader.read(Path.of("candidate.yaml"), "candidate.yaml");
            System.out.println(READ + (System.nanoTime() - start) / 1e9);
            Verdict verdict = Prover.create()
                    .checkWithinMaximum(candidate, PolicyReader.readMaximum(Path.of("maximum.yaml"), "maximum.yaml"));
            if (!(verdict instanceof Verdict.Within)) {
                throw new IllegalStateException(verdict.toString());
            }
        }
    }
}
