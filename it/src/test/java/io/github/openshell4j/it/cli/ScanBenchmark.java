package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Timing;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints the time of {@code --version} and {@code scan} beside their floors, with the JVM's default flags. */
class ScanBenchmark {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final String JAR = Jars.of("cli").toString();
    private static final List<String> EXTENSIONS = List.of("java", "ts", "go", "py", "sh");

    @Test
    void startUp(@TempDir Path root) {
        new ConsumerProject(root).write("Empty.java", "class Empty { public static void main(String[] args) {} }");
        Command.of(root, JAVA + "c", "Empty.java").run().assertSucceeded();

        double[] seconds = Timing.best(
                Command.of(root, JAVA, "-cp", ".", "Empty"), Command.of(root, JAVA, "-jar", JAR, "--version"));

        System.out.printf(Locale.ROOT, "--version: %.2f s, an empty program: %.2f s%n", seconds[1], seconds[0]);
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000, 10_000, 100_000})
    void scan(int files, @TempDir Path root) {
        ConsumerProject project = new ConsumerProject(root);
        for (int i = 0; i < files; i++) {
            int language = i % EXTENSIONS.size();
            String leader = language < 3 ? "// " : "# ";
            String text = ("value = call(\"some text\", 42); " + leader + "a remark\n").repeat(100);
            if (i % 101 == 0) {
                text += leader + "@openshell egress h" + i + ".example.com:443 access=read-only reason=\"why\"\n";
            }
            project.write("m" + i / 500 + "/p" + i / 25 + "/F" + i + "." + EXTENSIONS.get(language), text);
        }
        Command scan = Command.of(root, JAVA, "-jar", JAR, "scan");
        assertThat(scan.run().stdout()).contains((files + 100) / 101 + " declarations in " + files + " files");

        double[] seconds = Timing.best(
                Command.of(root, JAVA, "-jar", JAR, "--version"),
                Command.of(root, "grep", "-r", "@openshell", "."),
                scan);

        System.out.printf(
                Locale.ROOT,
                "scan of %,d files: %.2f s, %.1f times --version (%.2f s) plus grep (%.2f s)%n",
                files,
                seconds[2],
                seconds[2] / (seconds[0] + seconds[1]),
                seconds[0],
                seconds[1]);
    }
}
