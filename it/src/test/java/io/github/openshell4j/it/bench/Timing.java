package io.github.openshell4j.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.Result;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The one way in which the benchmarks time things: rivals take turns, so that a busy moment hits them alike. */
final class Timing {
    private static final int MAX_ROUNDS = 9;
    private static final String PEAK = "peak kB: ";

    private Timing() {}

    /** One run. Work inside this JVM has no peak memory and no output of its own. */
    record Run(double seconds, double megabytes, String output) {}

    /** The runs of one piece of work. Each figure is their median. */
    record Runs(List<Run> all) {
        double seconds() {
            return median(Run::seconds);
        }

        double megabytes() {
            return median(Run::megabytes);
        }

        double median(ToDoubleFunction<Run> figure) {
            double[] sorted = all.stream().mapToDouble(figure).sorted().toArray();
            return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
        }
    }

    /** Something to time. It fails if its result is not the expected one, so that no error is timed. */
    interface Work {
        Run run();
    }

    /** Runs each rival once a round, for nine rounds or until the budget is spent. */
    static List<Runs> race(Duration budget, Work... rivals) {
        List<Runs> runs =
                Stream.of(rivals).map(rival -> new Runs(new ArrayList<>())).toList();
        long end = System.nanoTime() + budget.toNanos();
        for (int round = 0; round < MAX_ROUNDS && (round == 0 || System.nanoTime() < end); round++) {
            for (int i = 0; i < rivals.length; i++) {
                runs.get(i).all().add(rivals[i].run());
            }
        }
        return runs;
    }

    static Work call(Runnable work) {
        return () -> {
            long start = System.nanoTime();
            work.run();
            return new Run((System.nanoTime() - start) / 1e9, 0, "");
        };
    }

    static Work process(Command command, String... printing) {
        return process(command, 0, printing);
    }

    /** A program under GNU time, which knows the peak resident memory of its largest process. */
    static Work process(Command command, int exitCode, String... printing) {
        command.under("time", "--format=" + PEAK + "%M");
        return () -> {
            long start = System.nanoTime();
            Result result = command.run();
            double seconds = (System.nanoTime() - start) / 1e9;
            String output = result.output();
            assertThat(result.exitCode()).as("exit code after%n%s", output).isEqualTo(exitCode);
            for (String text : printing) {
                assertThat(output).contains(text);
            }
            return new Run(seconds, figureAfter(PEAK, output) / 1024, output);
        };
    }

    /** The number that a program printed after {@code label}, at the end of a line. */
    static double figureAfter(String label, String output) {
        assertThat(output).contains(label);
        String rest = output.substring(output.lastIndexOf(label) + label.length());
        return Double.parseDouble(rest.lines().findFirst().orElseThrow());
    }
}
