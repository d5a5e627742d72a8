package io.github.openshell4j.it.harness;

import java.util.Arrays;

/** Wall-clock times for benchmarks. */
public final class Timing {
    private static final int RUNS = 7;

    private Timing() {}

    /** The fewest seconds that each command took. They take turns, so that a busy moment hits them alike. */
    public static double[] best(Command... commands) {
        double[] best = new double[commands.length];
        Arrays.fill(best, Double.MAX_VALUE);
        for (int run = 0; run < RUNS; run++) {
            for (int i = 0; i < commands.length; i++) {
                long start = System.nanoTime();
                commands[i].run().assertSucceeded();
                best[i] = Math.min(best[i], (System.nanoTime() - start) / 1e9);
            }
        }
        return best;
    }
}
