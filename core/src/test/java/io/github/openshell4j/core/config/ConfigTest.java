package io.github.openshell4j.core.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
    @Test
    void anEmptyFileMeansTheDefaults() {
        Config config = Config.parse("", Config.FILE_NAME);

        assertThat(config).isEqualTo(Config.defaults());
        assertThat(config.policy())
                .isEqualTo(new Config.PolicySettings(
                        true, Enforcement.ENFORCE, Config.SystemPaths.AUTO, true, Optional.empty()));
        assertThat(config.lint().window()).isEqualTo(8);
        assertThat(config.lint().categories()).containsExactly("net", "fs", "env", "exec");
        assertThat(config.lint().level()).isEqualTo(Config.LintLevel.WARNING);
    }

    @Test
    void readsEveryKeyOfTheManualsExample() throws IOException {
        String page = Files.readString(Cases.checkout().resolve("docs/config.md"));
        int start = page.indexOf("```toml\n", page.indexOf("## Every key")) + 8;

        Config config = Config.parse(page.substring(start, page.indexOf("```", start)), "c.toml");

        assertThat(config.languages()).containsEntry("java", "/opt/java/openjdk/bin/java");
        assertThat(config.policy())
                .isEqualTo(new Config.PolicySettings(
                        false,
                        Enforcement.AUDIT,
                        Config.SystemPaths.ALWAYS,
                        false,
                        Optional.of("openshell/base.yaml")));
        assertThat(config.providers())
                .isEqualTo(new Config.ProviderSettings(
                        Optional.of("openshell/profiles"),
                        List.of("~/profiles"),
                        List.of("OPENAI_API_KEY"),
                        Map.of("GH_TOKEN", "github")));
        assertThat(config.libraries().include()).containsExactly("com.acme:billing");
        assertThat(config.libraries().exclude()).containsExactly("com.acme:test-support");
        assertThat(config.scan())
                .isEqualTo(new Config.ScanSettings(
                        new Excludes(List.of("^samples/", "/legacy/")),
                        Map.of("groovy", Config.CommentLeader.SLASH, "rb", Config.CommentLeader.NONE),
                        Optional.of(StandardCharsets.ISO_8859_1),
                        List.of("src/main/java", "src/generated/java")));
        assertThat(config.lint())
                .isEqualTo(new Config.LintSettings(
                        4,
                        new Excludes(List.of("/generated/")),
                        List.of("net", "env"),
                        Config.FsDynamic.OFF,
                        List.of("docs.acme.com"),
                        Config.LintLevel.ERROR,
                        List.of("openshell/sdks.json")));
        assertThat(config.diffLogsExclude().patterns()).containsExactly("^tools/");
    }

    @Test
    void reportsEveryFaultAtItsLine() {
        String text = """
                jvm_paths = false
                [scan]
                exclude = [
                  "a", # window = 1
                  "b]",
                ]
                exlude = []
                [policy]
                include_workdir = "no"
                enforcement = "enforc"

                [lint]
                window = -1
                [providers.env]
                KEY = 3
                """;

        assertThat(errors(text.replace("\n", "\r\n")))
                .map(error -> error.location() + " " + error.message() + " / " + error.help())
                .containsExactly(
                        "c.toml:1 unknown setting `jvm_paths` / move it below `[policy]`",
                        "c.toml:7 unknown setting `[scan].exlude` / did you mean `exclude`?",
                        "c.toml:9 `[policy].include_workdir` must be `true` or `false`, without quotes / ",
                        "c.toml:10 `[policy].enforcement` cannot be `enforc` / did you mean `enforce`?",
                        "c.toml:13 `[lint].window` must not be negative / ",
                        "c.toml:15 `[providers.env].KEY` must be text in quotes / ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
                    languages.java = /usr/bin/java       | MALFORMED_TOML
                    a = 2020-13-45                       | MALFORMED_TOML
                    policy = 1                           | BAD_SETTING
                    languages.Java = "/bin/java"         | BAD_SETTING
                    policy.base = ""                     | BAD_SETTING
                    policy.base = "a\\u0000"             | BAD_SETTING
                    policy.base = 2020-01-01             | BAD_SETTING
                    policy.system_paths = "some"         | UNKNOWN_SYSTEM_PATHS
                    scan.exclude = "a"                   | BAD_SETTING
                    scan.exclude = [""]                  | BAD_SETTING
                    scan.exclude = [1]                   | BAD_SETTING
                    scan.encoding = "latin 1"            | BAD_SETTING
                    scan.comment_leaders.py = "slash"    | BAD_SETTING
                    lint.categories = ["network"]        | BAD_SETTING
                    lint.engine = "fast"                 | BAD_SETTING
                    lint.window = 1.5                    | BAD_SETTING
                    providers.expect = ["key"]           | BAD_SETTING
                    libraries = {include=["a"], exclude=["a"]} | BAD_SETTING
                    [Policy]                             | UNKNOWN_SETTING
                    """)
    void refuses(String line, ConfigTag tag) {
        assertThat(errors("# first\n" + line + "\n")).singleElement().satisfies(error -> {
            assertThat(error.tag()).isEqualTo(tag);
            assertThat(error.location().line()).isIn(0, 2);
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"a = 1;b = [;1];a = 2;;# c;;[policy] | 4", "a = 1;a = 2 | 2", "[a];;[a];;# c;b = 1 | 3"})
    void citesTheLineThatRepeatsAKey(String lines, int line) {
        assertThat(errors(lines.replace(";", "\r\n")))
                .map(error -> error.location().line())
                .containsExactly(line);
    }

    @Test
    void refusesDeepNestingWithoutAStackTrace() {
        assertThat(errors("a = " + "[".repeat(100_000))).map(Diagnostic::tag).containsExactly(ConfigTag.MALFORMED_TOML);
        assertThat(errors("a.".repeat(50_000) + "a = 1"))
                .singleElement()
                .matches(error -> error.message().endsWith("maximum allowed (1000)"));
    }

    @Test
    void readsAFileWithAByteOrderMark(@TempDir Path root) throws IOException {
        Files.writeString(root.resolve(Config.FILE_NAME), "\uFEFF[languages]\r\n\tgo = '/app'");

        assertThat(Config.in(root).languages()).isEqualTo(Map.of("go", "/app"));
    }

    @Test
    void anExcludeIsAPrefixOrAPartOfThePath() {
        Excludes excludes = new Excludes(List.of("^gen/", "/old/", "*.js"));

        assertThat(Stream.of("gen/A.java", "x/gen/A.java", "old/A.java", "bold/A.java", "a.js")
                        .filter(excludes::matches))
                .containsExactly("gen/A.java", "old/A.java");
    }

    @Property(seed = "7", tries = 1000)
    void anyTextIsSettingsOrErrors(@ForAll("fragments") List<String> fragments) {
        try {
            assertThat(Config.parse(String.join("", fragments), "c.toml").file())
                    .isEqualTo("c.toml");
        } catch (InvalidInputException e) {
            assertThat(e.errors()).isNotEmpty();
        }
    }

    @Provide
    Arbitrary<List<String>> fragments() {
        return Arbitraries.of(
                        "[policy]\n",
                        "[[lint]]\n",
                        "[",
                        "]",
                        "{",
                        "}",
                        "\n",
                        "\r",
                        "a = ",
                        "base = ",
                        "exclude = ",
                        ".",
                        "\"",
                        "'''",
                        "\\",
                        "\\u",
                        "\\UFFFFFFFF",
                        ",",
                        "1",
                        "0x",
                        "1e999",
                        "nan",
                        "true",
                        "#",
                        "25:61:00",
                        "1979-05-27",
                        "99999999999999999999",
                        "\"x\"")
                .list()
                .ofMaxSize(10);
    }

    private static List<Diagnostic> errors(String text) {
        return catchThrowableOfType(InvalidInputException.class, () -> Config.parse(text, "c.toml"))
                .errors();
    }
}
