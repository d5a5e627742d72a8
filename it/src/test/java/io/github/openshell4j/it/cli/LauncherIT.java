package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Result;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The script beside the jar. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    @TempDir
    Path root;

    @Test
    void throughALinkItGivesWhatTheJarGives() throws IOException {
        ConsumerProject project = new ConsumerProject(root)
                .write("my agent/a.sh", "# @openshell fs read /data\n# @openshell fs wirte /data\n")
                .write("my tools/.keep", "");
        Path link = Files.createSymbolicLink(project.path("my tools/policy"), Cli.launcher());

        Result result = Cli.onTestsJdk(Command.of(root, link.toString(), "scan", "--root", "my agent"))
                .run();
        Files.delete(link); // or JUnit warns that it leads out of the folder

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result).isEqualTo(Cli.run(root, "scan", "--root", "my agent"));
    }

    @Test
    void argumentsReachTheJavaOnThePathAsTheyWereTyped() throws IOException {
        assertThat(argumentsOfJava("scan", "a  b", "", "*", "$HOME"))
                .containsExactly(
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        Jars.of("cli").toRealPath().toString(),
                        "scan",
                        "a  b",
                        "",
                        "*",
                        "$HOME");
    }

    @Test
    void logsAreReadWithTheOptimisingCompiler() {
        assertThat(argumentsOfJava("--root", ".", "diff-logs")).startsWith("-XX:TieredStopAtLevel=4");
    }

    @Test
    void withoutItsJarItDoesNotLookLikeAFinding() throws IOException {
        Path copy = Files.copy(Cli.launcher(), root.resolve("openshell4j"));

        Result result = Command.of(root, copy.toString(), "drift").run();

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.stderr()).contains("openshell4j.jar is not beside");
    }

    private List<String> argumentsOfJava(String... arguments) {
        ConsumerProject project = new ConsumerProject(root).write("bin/java", "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        assertThat(project.path("bin/java").toFile().setExecutable(true)).isTrue();
        return Command.of(root, Cli.launcher().toString())
                .with(List.of(arguments))
                .env("OPENSHELL4J_JAVA", "")
                .env("PATH", project.path("bin") + File.pathSeparator + System.getenv("PATH"))
                .run()
                .assertSucceeded()
                .stdout()
                .lines()
                .toList();
    }
}
