package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With enough files for helpers to start, the result is that of one thread. */
class SearchAheadTest {
    private static final String GRANT = "# @openshell fs read /data\n";
    private static final List<String> NAMES =
            IntStream.range(1000, 2500).mapToObj(i -> i + ".sh").toList();

    @TempDir
    Path root;

    @BeforeEach
    void writeFiles() throws IOException {
        for (String name : NAMES) {
            Files.writeString(root.resolve(name), name.contains("7") ? GRANT : "true\n");
        }
    }

    @Test
    void everyDirectiveComesOnceAndInOrder() {
        Project walkedBefore = Project.at(root).open();
        assertThat(walkedBefore.files()).hasSameSizeAs(NAMES);

        for (Project project : List.of(Project.at(root).open(), walkedBefore)) {
            assertThat(project.scan().directives())
                    .extracting(directive -> directive.location().file())
                    .isEqualTo(NAMES.stream().filter(name -> name.contains("7")).toList());
        }
    }

    @Test
    void everyFileThatCannotBeReadIsReportedInOrder() throws IOException {
        List<String> faulty =
                NAMES.stream().filter(name -> name.endsWith("9.sh")).toList();
        for (String name : faulty) {
            Files.writeString(root.resolve(name), GRANT, UTF_16);
        }

        assertThatExceptionOfType(InvalidInputException.class)
                .isThrownBy(Project.at(root).open()::scan)
                .satisfies(failure -> assertThat(failure.errors())
                        .extracting(error -> error.location().file())
                        .isEqualTo(faulty));
    }
}
