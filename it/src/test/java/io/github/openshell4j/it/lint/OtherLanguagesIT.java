package io.github.openshell4j.it.lint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Page;
import io.github.openshell4j.it.harness.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tree-sitter's native libraries, as the packaged command carries them. */
class OtherLanguagesIT {
    @TempDir
    Path root;

    @Test
    void theManualsExampleGivesWhatItShows() throws IOException {
        Page page = Page.of("docs/lint-other-languages.md");
        Files.writeString(root.resolve("issues.py"), page.snippet("python", "requests"));

        Result result = Cli.run(
                root,
                page.snippet("sh", "lint")
                        .strip()
                        .substring("openshell4j ".length())
                        .split(" "));

        assertThat(result.assertSucceeded().stdout()).isEqualTo(page.snippet("text", "issues.py"));
    }

    @Test
    void everyGrammarLoadsWhicheverEngineIsNamed() throws IOException {
        Files.writeString(root.resolve(Config.FILE_NAME), "[lint]\nengine = \"regex\"\n");
        Map<String, String> files = Map.of(
                "a.js", "fetch(u)",
                "a.ts", "fetch(<string>u)",
                "a.tsx", "<b>{fetch(u)}</b>",
                "a.py", "requests.get(u)",
                "a.go", "package a\nimport \"net/http\"\nfunc f() { http.Get(u) }\n",
                "a.sh", "curl $u");
        files.forEach((name, code) -> TextFiles.write(root.resolve(name), name, code));

        assertThat(Cli.run(root, "lint", "--format=compact").stdout().lines())
                .hasSameSizeAs(files.keySet())
                .allMatch(line -> line.contains("warning[net]"));
    }

    @Test
    void aParserThatCannotLoadIsOneErrorAndOnlyWhereAFileNeedsIt() throws IOException {
        Command lint = Command.java(
                root,
                "-Djava.io.tmpdir=" + root.resolve("missing"),
                "-jar",
                Jars.of("cli").toString(),
                "lint",
                "--format=compact");
        Files.writeString(root.resolve("A.java"), "class A {}");
        lint.run().assertSucceeded();
        Files.writeString(root.resolve("a.py"), "pass\n");
        Files.writeString(root.resolve("b.py"), "pass\n");

        Result result = lint.run();

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.stderr()).containsOnlyOnce("[ParserUnavailable]").doesNotContain("Exception", "\tat ");
    }
}
