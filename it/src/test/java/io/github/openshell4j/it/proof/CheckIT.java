package io.github.openshell4j.it.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show about {@code check}. */
class CheckIT {
    private static final String JAR = Jars.of("cli").toString();

    @TempDir
    Path folder;

    @BeforeEach
    void writePolicies() throws IOException {
        Files.writeString(folder.resolve("files.yaml"), "version: 1\n");
        Files.writeString(folder.resolve("hard.yaml"), policy("[ab]"));
        Files.writeString(folder.resolve("halves.yaml"), policy("a", "b"));
    }

    @Test
    void withoutZ3AProofAboutTheNetworkFailsInOneLineAndOthersPass() {
        String noFolder = "-Djava.io.tmpdir=" + folder.resolve("files.yaml");

        Result network = Command.java(folder, noFolder, "-jar", JAR, "check", "hard.yaml", "--boundary", "hard.yaml")
                .run();
        Result files = Command.java(folder, noFolder, "-jar", JAR, "check", "files.yaml", "--boundary", "hard.yaml")
                .run();

        assertThat(network.exitCode()).isEqualTo(3);
        assertThat(network.stdout())
                .hasLineCount(3)
                .startsWith("result: inconclusive")
                .contains("reason: Z3 did not load");
        assertThat(network.stderr()).doesNotContain("\tat ");
        files.assertSucceeded();
    }

    /** The JVM treats SIGTERM as it does Ctrl-C, whose signal a background build may be set to ignore. */
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aSignalCancelsTheProofAndStillGivesTheReport() throws Exception {
        Path unpacked = Files.createDirectory(folder.resolve("tmp"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process check = new ProcessBuilder(
                        java,
                        "-Djava.io.tmpdir=" + unpacked,
                        "-jar",
                        JAR,
                        "check",
                        "hard.yaml",
                        "--boundary",
                        "halves.yaml",
                        "--timeout",
                        "1m",
                        "-o",
                        "json")
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            while (check.isAlive() && unpacked.toFile().list().length == 0) {
                Thread.sleep(20);
            }
            check.destroy();

            assertThat(check.waitFor(30, TimeUnit.SECONDS)).isTrue();
            assertThat(folder.resolve("out"))
                    .content()
                    .contains("\"reason_code\": \"cancelled\"", "\"exit_code\": 130");
        } finally {
            check.destroyForcibly();
        }
    }

    /** Many hosts whose patterns have exponential automata. */
    private static String policy(String... letters) {
        StringBuilder yaml = new StringBuilder("version: 1\nnetwork_policies:\n");
        for (int i = 0; i < 300; i++) {
            String tail = "?".repeat(15) + i;
            String rules = Stream.of(letters)
                    .map(letter -> "{allow: {method: GET, path: '/*" + letter + tail + "'}}")
                    .collect(Collectors.joining(", "));
            yaml.append(
                    "  r%d: {endpoints: [{host: h%d.example.com, port: 443, protocol: rest, enforcement: enforce, rules: [%s]}]}\n"
                            .formatted(i, i, rules));
        }
        return yaml.toString();
    }
}
