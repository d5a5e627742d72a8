package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Page;
import io.github.openshell4j.it.harness.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the manual's command lines on the polyglot example. */
@Tag("slow")
class CommandPagesIT {
    @TempDir
    Path root;

    private Result run(String line) {
        return Cli.run(root, line.strip().replaceFirst("^openshell4j ", "").split(" "))
                .assertSucceeded();
    }

    @ParameterizedTest
    @ValueSource(strings = {"docs/ci.md", "docs/from-openshell-annotate.md"})
    void everyLineSucceeds(String page) {
        ConsumerProject.copyOf("it/polyglot", root);
        Page.of(page).snippet("sh", "openshell4j drift").lines().forEach(this::run);
    }

    @Test
    void imageAdviceIsAsShown() {
        Page page = Page.of("docs/images.md");
        ConsumerProject.copyOf("it/polyglot", root).write("inspect.json", page.snippet("json", "Config"));

        assertThat(run(page.snippet("sh", "--image-inspect")).stderr()).contains(page.snippet("text", "@openshell"));
    }
}
