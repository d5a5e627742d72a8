package io.github.openshell4j.it.bench;

import io.github.openshell4j.it.bench.Timing.Runs;
import io.github.openshell4j.it.bench.Timing.Work;
import io.github.openshell4j.it.harness.ConsumerProject;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that read a project or policies, each in a cold JVM. */
class CommandsBenchmark {
    private static final Duration BUDGET = Duration.ofMillis(1500);

    /** Past this, {@code guard} converts everything and then refuses. */
    private static final int GUARD_MAX_HOSTS = 64;

    private static final List<Integer> GRANTS = List.of(5, 50, 500);

    @Test
    void measure(@TempDir Path directory) {
        Map<String, List<String>> rows = new LinkedHashMap<>();
        for (int grants : GRANTS) {
            commands(project(directory.resolve("p" + grants), grants), grants).forEach((name, work) -> {
                Runs runs = Timing.race(BUDGET, work).get(0);
                rows.computeIfAbsent(name, first -> new ArrayList<>(List.of(first)))
                        .add(Report.cost(runs));
            });
        }
        Report report = new Report(
                "Commands", "Command", "5 grants, 100 files", "50 grants, 1,000 files", "500 grants, 10,000 files");
        rows.values().forEach(row -> report.row(row.toArray(String[]::new)));
        report.print();
    }

    private static Path project(Path root, int grants) {
        ConsumerProject project = Sources.project(root, grants * Sources.FILES_PER_GRANT);
        Programs.cli(root, "generate -o policy.yaml").run().assertSucceeded();
        String policy = project.read("policy.yaml");
        String wider = policy.replace("/repos/r", "/*/r");
        project.write("wider.yaml", wider)
                .write("stale.yaml", policy.replace("/repos/r0/", "/repos/old/"))
                .write("managed.yaml", wider + """
                        metadata: {policy_id: ceiling, version: 1, allowed_modes: [auto], default_mode: auto}
                        """);
        Programs.listJavaFiles(project);
        return root;
    }

    private static Map<String, Work> commands(Path root, int grants) {
        Map<String, Work> all = new LinkedHashMap<>();
        AtomicInteger imports = new AtomicInteger();
        all.put("floor: `--version`", cli(root, "--version"));
        all.put("`generate`", cli(root, "generate -o generated.yaml"));
        all.put("`drift`, none", cli(root, "drift --policy policy.yaml"));
        all.put("`drift`, one rule", Timing.process(Programs.cli(root, "drift --policy stale.yaml"), 1, "/repos/old"));
        all.put("`coverage`", cli(root, "coverage --policy wider.yaml"));
        all.put("`validate`", cli(root, "validate policy.yaml"));
        all.put(
                "`explain`",
                cli(
                        root,
                        "explain --policy policy.yaml --url https://svc0.acme.dev/repos/r0/a --binary /opt/java/openjdk/bin/java"));
        all.put("`effective`", cli(root, "effective --policy policy.yaml"));
        all.put("`check`", cli(root, "check policy.yaml --boundary wider.yaml"));
        all.put("`diff`, every rule", cli(root, "diff wider.yaml policy.yaml"));
        all.put("`admit`", cli(root, "admit policy.yaml --maximum managed.yaml"));
        all.put(
                "`import`",
                () -> cli(root, "import policy.yaml --into target/" + imports.incrementAndGet())
                        .run());
        all.put(
                "`guard`",
                Timing.process(
                        Programs.cli(
                                root,
                                "guard --input policy.yaml --out guard.yaml --drop-binary-scope --drop-filesystem-and-process"),
                        grants > GUARD_MAX_HOSTS ? 2 : 0,
                        "\"converted\":"));
        all.put("`lint`", cli(root, "lint --deny-warnings"));
        all.put(
                "floor of `lint`: javac on the Java third",
                Timing.process(Programs.javac(root).with(List.of("-proc:none"))));
        return all;
    }

    private static Work cli(Path root, String arguments) {
        return Timing.process(Programs.cli(root, arguments));
    }
}
