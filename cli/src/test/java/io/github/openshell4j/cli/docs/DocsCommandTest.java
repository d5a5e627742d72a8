package io.github.openshell4j.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsCommandTest {
    @TempDir
    Path directory;

    @Test
    void checkFailsUntilThePageIsWrittenAndAfterItIsEdited() throws IOException {
        Cli cli = Cli.in(directory);
        Path page = directory.resolve("manual/commands.md");

        assertThat(cli.run("docs", "--out", "manual", "--check").exitCode()).isEqualTo(1);
        assertThat(page).doesNotExist();
        assertThat(cli.run("docs", "--out", "manual").exitCode()).isZero();
        assertThat(page).content().contains("## docs", "| `--out DIR` |");

        Files.writeString(page, Files.readString(page).replace("\n", "\r\n"));
        assertThat(cli.run("docs", "--out", "manual", "--check").exitCode()).isZero();
        Files.writeString(page, Files.readString(page).replace("--out", "--in"));
        assertThat(cli.run("docs", "--out", "manual", "--check").exitCode()).isEqualTo(1);
    }
}
