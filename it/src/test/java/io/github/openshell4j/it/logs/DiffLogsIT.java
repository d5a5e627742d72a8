package io.github.openshell4j.it.logs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.Page;
import io.github.openshell4j.it.harness.Result;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DiffLogsIT {
    @TempDir
    Path root;

    @Test
    void theManualsExampleGivesWhatItShows() throws IOException {
        Page page = Page.of("docs/diff-logs.md");
        Files.writeString(root.resolve("Agent.java"), page.snippet("java", "class Agent"));
        Files.writeString(root.resolve("run.log"), page.snippet("log", "DENIED"));

        Result result = Cli.run(
                root,
                page.snippet("sh", "diff-logs")
                        .strip()
                        .substring("openshell4j ".length())
                        .split(" "));

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.stdout()).startsWith(page.snippet("text", "L7Allow"));
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource
    void aLogLargerThanTheHeapIsReadToItsEnd(Workload workload) throws IOException {
        workload.write(root, 400_000);

        JsonValue report = report();

        assertThat(report.get("events").integer()).isEqualTo(400_000);
        assertThat(report.get("denied").integer()).isEqualTo(200_000);
        assertThat(report.get("omitted").integer()
                        + report.get("suggestions").items().size())
                .isEqualTo(200_000);
    }

    @Tag("slow")
    @Test
    void longPathsAndOneLineLargerThanTheHeapFitToo() throws IOException {
        try (Writer log = Files.newBufferedWriter(root.resolve(Workload.LOG))) {
            for (int i = 0; i < 20_000; i++) {
                String name = "/" + "é".repeat(4000) + i;
                log.write("HTTP:GET [MED] DENIED " + name + "(1) -> GET http://h" + i + ".acme.dev" + name + "\n");
                log.write("NET:OPEN [INFO] ALLOWED " + name + "(1) -> h" + i + ".acme.dev:443\n");
            }
            for (int i = 0; i < 100; i++) {
                log.write("x".repeat(1 << 20));
            }
        }

        JsonValue report = report();

        assertThat(report.get("events").integer()).isEqualTo(40_000);
        assertThat(report.get("unreadable").integer()).isEqualTo(1);
    }

    private JsonValue report() {
        Result result = Workload.command(root, 48).run();
        assertThat(result.exitCode()).as(result.stderr()).isEqualTo(1);
        return Json.parse(result.stdout(), Location.of("stdout"));
    }
}
