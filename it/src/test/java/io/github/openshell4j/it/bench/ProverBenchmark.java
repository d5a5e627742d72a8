package io.github.openshell4j.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.it.bench.ProverBaseline.Outcome;
import io.github.openshell4j.it.bench.ProverBaseline.Step;
import io.github.openshell4j.it.bench.ProverWorkload.Family;
import io.github.openshell4j.it.bench.ProverWorkload.Pair;
import io.github.openshell4j.it.bench.Timing.Work;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The prover in a warm JVM, alone and beside the baseline on the same Z3. Reading the policies is not timed. */
class ProverBenchmark {
    static final long SEED = Long.getLong("benchmark.seed", 2027);

    private static final List<Integer> SIZES = List.of(5, 50, 500, 2_000);
    private static final Prover PROVER =
            Prover.create().stoppingAtFirstViolation().withTimeout(Duration.ofMinutes(1));

    @BeforeAll
    static void warmUp() {
        for (int round = 0; round < 12; round++) {
            for (Family family : Family.values()) {
                ProverWorkload workload = new ProverWorkload(family, 500, round != 1);
                Pair pair = workload.generate(-round);
                ours(workload, pair).run();
                if (family == Family.PLAIN && workload.within()) {
                    ProverBaseline.check(pair.candidate(), pair.maximum());
                }
            }
        }
    }

    @Test
    void alone() {
        Report report = report("Prover");
        double slowest = 0;
        for (Family family : Family.values()) {
            List<String> row = new ArrayList<>(List.of(name(family)));
            for (int size : SIZES) {
                List<String> times = new ArrayList<>();
                for (boolean within : List.of(true, false)) {
                    ProverWorkload workload = new ProverWorkload(family, size, within);
                    double seconds = seconds(ours(workload, workload.generate(SEED)));
                    slowest = Math.max(slowest, seconds);
                    times.add(Report.decimal(seconds * 1000));
                }
                row.add(String.join(" / ", times) + " ms");
            }
            report.row(row.toArray(String[]::new));
        }
        report.target("Prover: each pair within 1 s, warm", Report.seconds(slowest) + " at most", slowest <= 1);
        report.print();
    }

    /** Once the baseline has timed out, the larger pairs of that family and verdict are skipped and do not count. */
    @Test
    @Tag("slow")
    void besideTheBaseline() {
        Report report = report("Gain over the baseline");
        DoubleSummaryStatistics logGains = new DoubleSummaryStatistics();
        for (Family family :
                Stream.of(Family.values()).filter(Family::hasBaseline).toList()) {
            for (boolean within : List.of(true, false)) {
                List<String> row = new ArrayList<>(List.of(name(family) + (within ? ", within" : ", exceeds")));
                boolean timedOut = false;
                for (int size : SIZES) {
                    if (timedOut) {
                        row.add("");
                        continue;
                    }
                    Gain gain = gain(new ProverWorkload(family, size, within));
                    timedOut = gain.baseline().outcome() == Outcome.TIMEOUT;
                    row.add(gain.describe());
                    if (gain.baseline().step() == Step.SOLVER) {
                        logGains.accept(Math.log(gain.times()));
                    } else if (family == Family.PLAIN && size == 2_000 && within) {
                        report.target(
                                "Prover, 2,000 plain rules: at most twice the time of the baseline's fast path",
                                Report.decimal(1 / gain.times()) + " times",
                                gain.times() >= 0.5);
                    }
                }
                report.row(row.toArray(String[]::new));
            }
        }
        double least = Math.exp(logGains.getMin());
        double mean = Math.exp(logGains.getAverage());
        report.target(
                "Prover, where the baseline reaches its solver: 10 times faster on each pair",
                Report.number(least) + " at least, on " + logGains.getCount() + " pairs",
                least >= 10);
        report.target("The same: 300 times as a geometric mean", Report.number(mean), mean >= 300);
        report.print();
    }

    private record Gain(double times, ProverBaseline.Result baseline) {
        String describe() {
            if (baseline.step() != Step.SOLVER) {
                return "(" + Report.decimal(times) + ")";
            }
            return (baseline.outcome() == Outcome.TIMEOUT ? "over " : "") + Report.number(times);
        }
    }

    private static Gain gain(ProverWorkload workload) {
        Pair pair = workload.generate(SEED);
        double ours = seconds(ours(workload, pair));
        List<ProverBaseline.Result> results = new ArrayList<>();
        double theirs = seconds(Timing.call(() -> results.add(ProverBaseline.check(pair.candidate(), pair.maximum()))));
        assertThat(results.get(0).outcome())
                .as("the baseline on %s", workload)
                .isIn(Outcome.TIMEOUT, workload.within() ? Outcome.WITHIN : Outcome.EXCEEDS);
        return new Gain(Math.min(theirs, (double) ProverBaseline.TIMEOUT.toSeconds()) / ours, results.get(0));
    }

    private static Work ours(ProverWorkload workload, Pair pair) {
        return Timing.call(() -> {
            Verdict verdict = PROVER.checkWithinMaximum(
                    SourcedPolicy.of(pair.candidate()), Maximum.of(SourcedPolicy.of(pair.maximum())));
            if (!(workload.within() ? verdict instanceof Verdict.Within : verdict instanceof Verdict.Exceeds)) {
                throw new AssertionError(workload + ": " + verdict);
            }
        });
    }

    private static double seconds(Work work) {
        return Timing.race(Duration.ofSeconds(1), work).get(0).seconds();
    }

    private static Report report(String title) {
        return new Report(title, "Family", "5 rules", "50", "500", "2,000");
    }

    private static String name(Family family) {
        return family.name().toLowerCase(Locale.ROOT);
    }
}
