package io.github.openshell4j.it.bench;

import io.github.openshell4j.it.bench.Timing.Runs;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.logs.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How fast {@code diff-logs} reads in a 128 MB heap, start-up included. */
class DiffLogsBenchmark {
    private static final Duration BUDGET = Duration.ofSeconds(6);
    private static final int MILLION = 1_000_000;

    @Test
    void measure(@TempDir Path root) throws IOException {
        Report report = new Report("Logs", "Format", "Lines", "`diff-logs`", "Floor: `grep -c DENIED`");
        for (Workload workload : Workload.values()) {
            String format = workload == Workload.OCSF ? "OCSF" : "shorthand";
            for (int lines : List.of(1_000, MILLION / 10, MILLION)) {
                workload.write(root, lines);
                List<Runs> runs = Timing.race(
                        lines == MILLION ? BUDGET.multipliedBy(2) : BUDGET.dividedBy(2),
                        Timing.process(Workload.command(root, 128), 1, "\"events\": " + lines),
                        Timing.process(Command.of(root, "grep", "-c", "DENIED", Workload.LOG)));
                report.row(
                        format,
                        Report.number(lines),
                        Report.cost(runs.get(0)),
                        Report.seconds(runs.get(1).seconds()));
                if (lines == MILLION) {
                    double rate = lines / runs.get(0).seconds();
                    report.target(
                            "`diff-logs`, " + format + ": 200,000 lines a second in a 128 MB heap",
                            Report.number(rate),
                            rate >= 200_000);
                }
            }
        }
        report.print();
    }
}
