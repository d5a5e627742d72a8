package io.github.openshell4j.it.bench;

import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.it.bench.ProverBaseline.Outcome;
import io.github.openshell4j.it.bench.ProverBaseline.Step;
import io.github.openshell4j.it.bench.ProverWorkload.Family;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Times the prover beside the baseline, on one Z3 in one JVM, and says which targets hold. Reading the policies is not
 * timed. Once the baseline has timed out in a family, its larger pairs of that verdict are skipped and do not count.
 *
 * <p>Arguments, all optional: {@code sizes=5,50,500,2000 families=plain,deny baseline=false seed=1}.
 */
public final class ProverBenchmark {
    private static final int RUNS = 5;

    private final Prover prover = Prover.create().stoppingAtFirstViolation().withTimeout(Duration.ofMinutes(1));
    private final Map<String, String> settings =
            new HashMap<>(Map.of("sizes", "5,50,500,2000", "families", "", "baseline", "true", "seed", "1"));
    private final List<Double> gains = new ArrayList<>();
    private final List<String> missed = new ArrayList<>();

    private ProverBenchmark(String... arguments) {
        for (String argument : arguments) {
            String[] setting = argument.split("=", 2);
            if (setting.length < 2 || settings.replace(setting[0], setting[1]) == null) {
                throw new IllegalArgumentException("`" + argument + "` sets none of " + settings.keySet());
            }
        }
    }

    public static void main(String[] arguments) {
        new ProverBenchmark(arguments).run();
    }

    private void run() {
        List<Family> families = setting("families").isEmpty()
                ? List.of(Family.values())
                : Stream.of(setting("families").split(","))
                        .map(name -> Family.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList();
        warmUp(families);
        System.out.printf(
                "%-22s %10s %12s %10s  %s%n", "pair", "ours ms", "baseline ms", "gain", "baseline's last step");
        for (Family family : families) {
            for (boolean within : List.of(true, false)) {
                boolean withBaseline = family.hasBaseline() && Boolean.parseBoolean(setting("baseline"));
                for (String size : setting("sizes").split(",", -1)) {
                    withBaseline = measure(new ProverWorkload(family, Integer.parseInt(size), within), withBaseline);
                }
            }
        }
        if (!gains.isEmpty()) {
            double mean =
                    Math.exp(gains.stream().mapToDouble(Math::log).average().orElseThrow());
            System.out.printf(
                    "%nwhere the baseline reaches its solver (%d pairs): least gain %.0f, geometric mean %.0f%n",
                    gains.size(), Collections.min(gains), mean);
            require(mean >= 300, "a mean gain of 300");
        }
        System.out.println(missed.isEmpty() ? "every target holds" : "missed: " + String.join("; ", missed));
    }

    private void warmUp(List<Family> families) {
        for (int round = 0; round < 12; round++) {
            for (Family family : families) {
                ProverWorkload.Pair pair = new ProverWorkload(family, 500, round != 1).generate(-round);
                prove(pair);
                if (family == Family.PLAIN && round != 1) {
                    ProverBaseline.check(pair.candidate(), pair.maximum());
                }
            }
        }
    }

    /** Returns whether the baseline is worth running on a larger pair. */
    private boolean measure(ProverWorkload workload, boolean withBaseline) {
        ProverWorkload.Pair pair = workload.generate(Long.parseLong(setting("seed")));
        double ours = medianMillis(() -> {
            Verdict verdict = prove(pair);
            if (!(workload.within() ? verdict instanceof Verdict.Within : verdict instanceof Verdict.Exceeds)) {
                throw new IllegalStateException(workload + ": " + verdict);
            }
        });
        require(ours <= 1000, workload + " within 1 s");
        if (!withBaseline) {
            System.out.printf("%-22s %10.1f%n", workload, ours);
            return false;
        }
        List<ProverBaseline.Result> results = new ArrayList<>();
        double measured = medianMillis(() -> results.add(ProverBaseline.check(pair.candidate(), pair.maximum())));
        ProverBaseline.Result result = results.get(0);
        boolean timedOut = result.outcome() == Outcome.TIMEOUT;
        if (!timedOut && (result.outcome() == Outcome.WITHIN) != workload.within()) {
            throw new IllegalStateException(workload + ": the baseline says " + result);
        }
        double theirs = Math.min(measured, (double) ProverBaseline.TIMEOUT.toMillis());
        System.out.printf(
                "%-22s %10.1f %12.1f %10.1f  %s%s%n",
                workload, ours, theirs, theirs / ours, result.step(), timedOut ? ", timed out" : "");
        if (result.step() == Step.SOLVER) {
            gains.add(theirs / ours);
            require(theirs >= 10 * ours, "a gain of 10 on " + workload);
        } else if (workload.equals(new ProverWorkload(Family.PLAIN, 2000, true))) {
            require(ours <= 2 * theirs, "at most twice the fast path on " + workload);
        }
        return !timedOut;
    }

    private Verdict prove(ProverWorkload.Pair pair) {
        return prover.checkWithinMaximum(
                SourcedPolicy.of(pair.candidate()), Maximum.of(SourcedPolicy.of(pair.maximum())));
    }

    /** Of up to five runs; what has taken five seconds is not run again. */
    private static double medianMillis(Runnable work) {
        List<Double> times = new ArrayList<>();
        for (double spent = 0; times.size() < RUNS && spent < 5000; spent += times.get(times.size() - 1)) {
            long start = System.nanoTime();
            work.run();
            times.add((System.nanoTime() - start) / 1e6);
        }
        Collections.sort(times);
        return times.get(times.size() / 2);
    }

    private void require(boolean holds, String target) {
        if (!holds) {
            missed.add(target);
        }
    }

    private String setting(String name) {
        return Objects.requireNonNull(settings.get(name));
    }
}
