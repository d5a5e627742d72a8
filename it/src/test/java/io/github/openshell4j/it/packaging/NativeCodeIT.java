package io.github.openshell4j.it.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command's jar carries Z3 and tree-sitter: it needs nothing beside it, and does without Z3 where it must. */
class NativeCodeIT {
    private static final String CHECK = "check policy.yaml --boundary maximum.yaml";
    private static final String POLICY = """
            version: 1
            network_policies:
              api:
                endpoints:
                  - {host: api.example.com, port: 443, protocol: rest, enforcement: enforce, access: %s}
                binaries: [{path: /usr/bin/curl}]
            """;

    @TempDir
    Path folder;

    private ConsumerProject project;

    @BeforeEach
    void writeProject() {
        project = new ConsumerProject(folder.resolve("my project"))
                .write("policy.yaml", POLICY.formatted("read-write"))
                .write("maximum.yaml", POLICY.formatted("read-only"))
                .write("openshell-annotate.toml", "[languages]\nbash = \"/usr/bin/curl\"\n")
                .write("fetch.sh", "# @openshell fs read /data\ncurl https://status.acme.io/ready\n");
    }

    @Test
    void aCopyOfTheJarRunsFromAnyFolder() throws IOException {
        Path jar = Files.copy(
                Jars.of("cli"),
                Files.createDirectory(folder.resolve("my tools #1")).resolve("renamed.jar"));

        assertThat(run(jar, folder, CHECK).stdout()).contains("exceeds_boundary");
        assertThat(run(jar, folder, "lint").output()).contains("UndeclaredHost", "status.acme.io");
    }

    @Test
    void withoutZ3AProofFailsInOneLine() {
        Result result = withoutZ3(CHECK).assertFailedWith("inconclusive");

        assertThat(result.output().lines().filter(line -> line.contains("Z3")))
                .singleElement()
                .asString()
                .contains("Z3 did not load", "java.io.tmpdir");
        assertThat(result.output()).doesNotContain("\tat ", "Exception");
    }

    @ParameterizedTest
    @CsvSource({
        "generate, /data",
        "validate policy.yaml, policy.yaml",
        "explain --policy policy.yaml --binary /usr/bin/curl --url https://api.example.com/a, allow"
    })
    void withoutZ3OtherCommandsWork(String command, String expected) {
        assertThat(withoutZ3(command).assertSucceeded().output()).contains(expected);
    }

    /** Z3 is unpacked into the directory for temporary files, which a plain file cannot be. */
    private Result withoutZ3(String command) {
        return run(Jars.of("cli"), project.path("fetch.sh"), command);
    }

    private Result run(Path jar, Path temporary, String command) {
        return Command.java(project.root(), "-Djava.io.tmpdir=" + temporary, "-jar", jar.toString())
                .with(List.of(command.split(" ", -1)))
                .run();
    }
}
