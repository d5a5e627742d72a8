package io.github.openshell4j.it.logs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Prints how fast the packaged command reads a million lines in a 128 MB heap, start-up included. */
class DiffLogsBenchmark {
    private static final int LINES = 1_000_000;
    private static final int RUNS = 3;

    @ParameterizedTest
    @EnumSource
    void linesPerSecond(Workload workload, @TempDir Path root) throws IOException {
        workload.write(root, LINES);
        long best = Long.MAX_VALUE;
        long floor = Long.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            try (Stream<String> lines = Files.lines(root.resolve(Workload.LOG))) {
                assertThat(lines.count()).isEqualTo(LINES);
            }
            long read = System.nanoTime();
            Result result = Workload.command(root, 128).run();
            best = Math.min(best, System.nanoTime() - read);
            floor = Math.min(floor, read - start);
            assertThat(result.stdout()).contains("\"events\": " + LINES);
        }
        System.out.printf(
                Locale.ROOT,
                "diff-logs %s: %,.0f lines/s, %.1f times as long as reading the lines%n",
                workload,
                LINES * 1e9 / best,
                (double) best / floor);
    }
}
