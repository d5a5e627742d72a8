package io.github.openshell4j.core.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    private static final List<String> VERSIONS = List.of("a".repeat(4_000_000), "b".repeat(3_000_000));

    @TempDir
    Path directory;

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 9, 16, 25})
    void aProcessThatIsKilledWhileItWritesLeavesAWholeFile(int millis) throws IOException, InterruptedException {
        Path file = directory.resolve("policy.yaml");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process writer = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Rewriter.class.getName(), file.toString())
                .start();
        try {
            assertThat(writer.getInputStream().read()).as("the first write").isNotNegative();
            Thread.sleep(millis);
        } finally {
            writer.destroyForcibly().waitFor();
        }

        assertThat(VERSIONS.contains(Files.readString(file)))
                .as("one version, whole")
                .isTrue();
    }

    @Test
    void aTargetThatCannotBeWrittenIsNamedAndNothingIsLost() {
        Path inTheWay = directory.resolve("openshell");
        TextFiles.write(inTheWay, "openshell", "old");

        assertThatThrownBy(() -> TextFiles.write(inTheWay.resolve("policy.yaml"), "openshell/policy.yaml", "new"))
                .hasMessageStartingWith("openshell/policy.yaml: error: [UnwritableFile] cannot write it");
        assertThat(inTheWay).hasContent("old");
        assertThat(directory.toFile().list()).containsExactly("openshell");
    }

    /** As in {@code diff <(git show main:policy.yaml) policy.yaml}. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void readsAPipe() throws IOException, InterruptedException {
        Path pipe = directory.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        CompletableFuture<Void> writer =
                CompletableFuture.runAsync(() -> TextFiles.write(pipe, "pipe", VERSIONS.get(1)));

        assertThat(TextFiles.read(pipe, "pipe", 8 * TextFiles.MIB)).hasSameSizeAs(VERSIONS.get(1));
        writer.join();
    }

    /** Writes the versions in turn until it is killed. */
    static final class Rewriter {
        private Rewriter() {}

        public static void main(String[] arguments) {
            for (int i = 0; i < 10_000; i++) {
                TextFiles.write(Path.of(arguments[0]), "policy.yaml", VERSIONS.get(i % 2));
                System.out.println();
            }
        }
    }
}
