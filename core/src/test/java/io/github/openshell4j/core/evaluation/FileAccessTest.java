package io.github.openshell4j.core.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Policy;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileAccessTest {
    private static final Policy POLICY = Policy.EMPTY.withFilesystem(
            new FilesystemPolicy(false, List.of("/etc//app/", "/data/key"), List.of("/data")));

    @ParameterizedTest
    @CsvSource({
        "/etc/app/x, true, false",
        "/etc/application, false, false",
        "/data/key, true, true",
        "/data/../root, false, false",
        "notes.txt, false, false"
    })
    void aPathGrantsWhatIsBelowItAndGrantsAddUp(String path, boolean readable, boolean writable) {
        assertThat(FileAccess.read(path).decide(POLICY).isAllowed()).isEqualTo(readable);
        assertThat(FileAccess.write(path).decide(POLICY).isAllowed()).isEqualTo(writable);
    }

    @Test
    void aPolicyWithoutTheSectionGrantsOnlyTheWorkingDirectory() {
        assertThat(FileAccess.write("notes.txt").decide(Policy.EMPTY).isAllowed())
                .isTrue();
        assertThat(FileAccess.write("../notes.txt").decide(Policy.EMPTY).isAllowed())
                .isFalse();
        assertThat(FileAccess.read("/etc").decide(Policy.EMPTY).isAllowed()).isFalse();
    }

    @Test
    void anEmptySectionIsUnconfined() {
        assertThat(FileAccess.write("/etc")
                        .decide(Policy.EMPTY.withFilesystem(new FilesystemPolicy(false, List.of(), List.of())))
                        .isAllowed())
                .isTrue();
    }
}
