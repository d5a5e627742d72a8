package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Result;
import io.github.openshell4j.it.harness.Tools;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows. */
@DisabledOnOs(OS.WINDOWS)
class PackagedJarIT {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path root;

    private ConsumerProject drifted() {
        return ConsumerProject.copyOf("it/polyglot", root).edit("scripts/start.sh", "GET:/ready", "GET:/**");
    }

    @Test
    void theVersionIsTheBuilds() {
        assertThat(Cli.run(root, "--version").output()).isEqualTo("openshell4j " + Jars.VERSION + "\n");
    }

    @Test
    void aCommandLoadsNoOtherCommandsLibraries() {
        drifted();
        Result result = Command.java(
                        root, "-verbose:class", "-jar", Jars.of("cli").toString(), "generate")
                .run()
                .assertSucceeded();
        assertThat(result.stdout())
                .contains("PolicyGenerator")
                .doesNotContain(
                        "com.microsoft.z3", "org.treesitter", "javapoet", "commons.compress", "com.sun.tools.javac");
    }

    @Test
    void driftIsFoundWhereZ3CannotLoad() {
        drifted();
        Result result = Command.java(
                        root,
                        "-Djava.io.tmpdir=" + root.resolve("Dockerfile"),
                        "-jar",
                        Jars.of("cli").toString(),
                        "drift",
                        "--policy",
                        "openshell/policy.yaml")
                .run();

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.output()).contains("status.example.com", "undecided").doesNotContain("\tat ");
    }

    @Test
    void lintReadsJavaWhoseNameTheLocaleCannotSpell() throws IOException {
        Files.writeString(
                Path.of(URI.create(root.toUri() + "Caf%C3%A9.java")),
                "class Cafe { Object page() throws Exception { return new java.net.URL(\"https://a.acme.dev/\").openStream(); } }");

        Result result = Cli.command(root, "lint").env("LC_ALL", "C").run();

        assertThat(result.output()).contains("a.acme.dev", "Café.java:1").doesNotContain("not checked");
    }

    @Test
    void aClosedPipeEndsTheRunQuietly() {
        new ConsumerProject(root).write("a.sh", "# @openshell fs read /a\n".repeat(20_000));

        Result result = Command.of(
                        root,
                        "/bin/sh",
                        "-c",
                        "{ \"$0\" -jar \"$1\" scan --json; echo $? >&2; } | head -n 1",
                        JAVA,
                        Jars.of("cli").toString())
                .run();

        assertThat(result.output()).isEqualTo("{\n141\n");
    }

    @Test
    @Tag("slow")
    void jdk25PrintsNoWarning() {
        drifted();
        String java = Tools.secondJdk().resolve("bin/java").toString();
        for (String command : List.of("drift", "lint")) {
            Result result = Command.of(
                            root, java, "-jar", Jars.of("cli").toString(), command, "--policy", "openshell/policy.yaml")
                    .run();
            assertThat(result.exitCode()).isLessThan(2);
            assertThat(result.stderr()).doesNotContain("WARNING");
        }
    }

    /** The PATH holds nothing but the stand-in, so no real engine is called. */
    @Test
    @Timeout(120)
    void aTerminatedRunRemovesItsContainer() throws IOException, InterruptedException {
        ConsumerProject project = new ConsumerProject(root).write("calls", "").write(".bin/docker", """
                #!/bin/sh
                echo "$1" >>calls
                case $1 in
                  image) echo '[{"Config": {}}]' ;;
                  export) exec /bin/sleep 100 ;;
                esac
                """);
        assertThat(project.path(".bin/docker").toFile().setExecutable(true)).isTrue();
        ProcessBuilder builder = new ProcessBuilder(
                        JAVA, "-jar", Jars.of("cli").toString(), "generate", "--image", "agent:1")
                .directory(root.toFile());
        builder.environment().put("PATH", project.path(".bin").toString());

        Process process = builder.start();
        while (process.isAlive() && !project.read("calls").contains("export")) {
            Thread.sleep(20);
        }
        process.destroy();
        process.waitFor();

        assertThat(project.read("calls").lines()).containsExactly("image", "create", "export", "rm");
    }
}
