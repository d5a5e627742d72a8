package io.github.openshell4j.it.bench;

import io.github.openshell4j.it.bench.Timing.Runs;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Start-up and {@code scan} beside their floors. */
class ScanBenchmark {
    private static final Duration BUDGET = Duration.ofSeconds(20);

    private final Report report = new Report("Start-up and scan", "Run", "Cost", "Floor", "Floor's time");

    @Test
    void measure(@TempDir Path directory) throws IOException {
        startUp(directory);
        for (int files : List.of(20, 1_000, 10_000)) {
            scan(Sources.project(directory.resolve("p" + files), files).root(), files, "generated files");
        }
        ConsumerProject real = CodeBase.COMMONS_MATH.project(directory.resolve("real"), 10);
        scan(real.root(), Programs.listJavaFiles(real), "files of Commons Math");
        report.print();
    }

    private void startUp(Path root) {
        List<Runs> runs = Timing.race(
                BUDGET,
                Timing.process(Programs.emptyProgram(root)),
                Timing.process(Programs.cli(root, "--version"), "openshell4j"),
                Timing.process(Programs.jar(root, "--version"), "openshell4j"),
                Timing.process(Programs.cli(root, "--help"), "Usage"),
                Timing.process(Programs.cli(root, "completion"), "complete"),
                Timing.process(Programs.cli(root, "docs")));
        List<String> names = List.of("`--version`", "`--version` by `java -jar`", "`--help`", "`completion`", "`docs`");
        double floor = runs.get(0).seconds();
        for (int i = 0; i < names.size(); i++) {
            report.row(names.get(i), Report.cost(runs.get(i + 1)), "an empty program", Report.seconds(floor));
        }
        double more = Math.max(runs.get(1).seconds(), runs.get(2).seconds()) - floor;
        report.target("`--version`: at most 0.3 s more than an empty program", Report.seconds(more), more <= 0.3);
    }

    private void scan(Path root, int files, String kind) {
        String name = Report.number(files) + " " + kind;
        String found = " in " + files + " files";
        List<Runs> runs = Timing.race(
                BUDGET,
                Timing.process(Command.of(root, "grep", "-r", "@openshell", ".")),
                Timing.process(Programs.cli(root, "--version")),
                Timing.process(Programs.cli(root, "scan"), found),
                Timing.process(Programs.jar(root, "--version")),
                Timing.process(Programs.jar(root, "scan"), found));
        double grep = runs.get(0).seconds();
        compare(name, files, runs.get(2), runs.get(1).seconds() + grep);
        compare(name + ", by `java -jar`", files, runs.get(4), runs.get(3).seconds() + grep);
    }

    private void compare(String name, int files, Runs scan, double floor) {
        report.row("`scan`, " + name, Report.cost(scan), "`--version` plus `grep -r`", Report.seconds(floor));
        if (files >= 10_000) {
            double ratio = scan.seconds() / floor;
            report.target(
                    "`scan` of " + name + ": at most twice `--version` plus `grep -r @openshell`",
                    String.format(Locale.ROOT, "%.2f times", ratio),
                    ratio <= 2);
        }
    }
}
