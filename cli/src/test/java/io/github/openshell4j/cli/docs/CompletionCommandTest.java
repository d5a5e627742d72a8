package io.github.openshell4j.cli.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.openshell4j.cli.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class CompletionCommandTest {
    private static final String COMPLETE = """
            source ./completion.bash
            compopt() { [[ $1 == -o ]] || echo 'file names are not completed'; }
            COMP_LINE=$1
            read -ra COMP_WORDS <<<"$1"
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_openshell4j
            echo "${COMPREPLY[*]}"
            """;

    @ParameterizedTest
    @CsvSource({
        "openshell4j gen, generate",
        "openshell4j generate --scaf, --scaffold-profiles",
        "openshell4j scan --format c, compact",
        "openshell4j scan --color n, never",
        "openshell4j --root . drift --str, --strict"
    })
    void bashCompletes(String typed, String expected, @TempDir Path directory) throws IOException {
        assumeTrue(Files.isExecutable(Path.of("/bin/bash")), "no bash");
        Cli cli = Cli.in(directory);
        cli.file("completion.bash", cli.run("completion").out());

        Process bash = new ProcessBuilder("/bin/bash", "-c", COMPLETE, "bash", typed)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(bash.getInputStream()).hasContent(expected);
    }
}
