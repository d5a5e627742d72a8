package io.github.openshell4j.cli.logs;

import static io.github.openshell4j.cli.logs.Lines.CONFIG;
import static io.github.openshell4j.cli.logs.Lines.JAVA;
import static io.github.openshell4j.cli.logs.Lines.allowed;
import static io.github.openshell4j.cli.logs.Lines.denied;
import static io.github.openshell4j.cli.logs.Lines.ocsf;
import static io.github.openshell4j.cli.logs.Lines.request;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WriteTest {
    private static final String DENIAL = denied(JAVA, "new.acme.dev:443");
    private static final String EGRESS = "@openshell egress new.acme.dev:443 reason=\"observed in sandbox log: " + JAVA
            + " (confirm it is needed)\" bin=" + JAVA;
    private static final String OBSERVED = "openshell/observed-egress.sh";

    @TempDir
    Path root;

    /** Bytes as Latin-1 text, with the line that is to be added between « and ». */
    static Stream<Arguments> files() {
        return Stream.of(
                Arguments.of("A.java", "class A {\r\n«\t// E\r\n»\tString u = \"https://new.acme.dev\";\r\n}"),
                Arguments.of("A.java", "\u00EF\u00BB\u00BF«// E\n»class A { String u = \"NEW.acme.dev\"; }\n"),
                Arguments.of("A.java", "// caf\u00E9\nclass A {\n«  // E\n»  String u = \"new.acme.dev\";\n}\n"),
                Arguments.of(
                        "A.java",
                        "class A {\n«  // E\n»  String u = \"\"\"\n    a\n    new.acme.dev\n    \"\"\";\n}\n"),
                Arguments.of("A.java", "«// E\n»/**\n * Calls new.acme.dev.\n */\nclass A {}\n"),
                Arguments.of("a.py", "def f():\n«    # E\n»    return '''\nnew.acme.dev'''\n"),
                Arguments.of("a.ts", "«// E\n»const u = `\nhttps://new.acme.dev`;\n"),
                Arguments.of("a.sh", "#!/bin/sh\n«# E\n»cat <<EOF\nnew.acme.dev\nEOF\n"),
                Arguments.of("a.sh", "echo renew.acme.dev\n«# E\n»curl \\\n  -s \\\n  https://new.acme.dev\n"),
                Arguments.of("Dockerfile", "FROM scratch\n«# E\n»RUN curl \\\n  https://new.acme.dev\n"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void addsOneCommentInCodeKeepsEveryOtherByteAndDoesItOnce(String name, String marked) throws IOException {
        App app = App.declaring(root);
        String expected = marked.replaceAll(" E(?=\r?\n»)", " " + EGRESS).replaceAll("[«]|(?<=\n)»", "");
        Files.writeString(root.resolve(name), marked.replaceAll("(?s)«.*\n»", ""), ISO_8859_1);

        Cli.Result first = app.run(DENIAL, "--write");
        Cli.Result second = app.run(DENIAL, "--write");

        assertThat(first.exitCode()).isEqualTo(1);
        assertThat(first.out()).containsPattern(name + ":\\d: \\+ (//|#) @openshell egress new");
        assertThat(second.out()).contains("nothing to write");
        assertThat(Files.readString(root.resolve(name), ISO_8859_1)).isEqualTo(expected);
        assertThat(app.allows(JAVA, "new.acme.dev", "GET", "/")).isTrue();
    }

    @Test
    void aLineThatMustStayFirstStaysFirst() {
        String dockerfile = "# syntax=new.acme.dev/frontend\nFROM scratch\n";
        Cli.in(root).file("Dockerfile", dockerfile);

        App.declaring(root).run(DENIAL, "--write");

        assertThat(root.resolve("Dockerfile")).hasContent(dockerfile);
        assertThat(root.resolve(OBSERVED)).content().contains(EGRESS);
    }

    @Test
    void withoutTheOptionNothingIsWritten() {
        App.declaring(root).run(DENIAL);

        assertThat(root.resolve(OBSERVED)).doesNotExist();
    }

    @Test
    void whatHasNoPlaceIsAppendedToTheObservedFile() {
        App app = App.declaring(root);
        Cli.in(root)
                .file("openshell-annotate.toml", CONFIG + "[diff-logs]\nexclude = [\"^docs/\"]\n")
                .file("docs/a.sh", "curl new.acme.dev\n")
                .file(OBSERVED, "# ours\r\n# no line end");

        JsonValue written = app.run(DENIAL, "--write", "--json").json().get("written");

        assertThat(root.resolve(OBSERVED))
                .hasBinaryContent(("# ours\r\n# no line end\r\n# " + EGRESS + "\r\n").getBytes(UTF_8));
        assertThat(written.items().get(0).get("place").string()).isEqualTo(OBSERVED + ":3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.sh", "notes.txt", ".hidden.sh", "ignored.sh", "unclosed.sh"})
    void writesNothingAtAllIfTheObservedFileWouldNotCount(String observed) throws IOException {
        App app = App.declaring(root.resolve("app"), "egress api.acme.dev:443 allow=GET:/a");
        Cli.in(app.root()).file(".gitignore", "ignored.sh\n").file("unclosed.sh", "cat <<EOF\n");
        Map<Path, String> before = contents();

        Cli.Result result = app.run(
                DENIAL + request("DENIED", "GET", "api.acme.dev:443/b"), "--write", "--observed-file", observed);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("SuggestionNotWritten");
        assertThat(contents()).isEqualTo(before);
    }

    @Test
    void grantsTheDeniedRequestsAndNothingBesideThem() {
        App app = App.declaring(root, "egress api.acme.dev:443 allow=GET:/a");
        String log = request("DENIED", "POST", "api.acme.dev:443/b/../c%20d/{e,f}")
                + allowed("/usr/bin/curl", "a-b.acme.dev:443")
                + request("DENIED", "PUT", "a-b.acme.dev:443/x")
                + denied("/usr/bin/wget", "a-b.acme.dev:443")
                + denied(JAVA, "a.b.acme.dev:443");

        assertThat(app.run(log, "--write").err()).isEmpty();

        assertThat(app.allows(JAVA, "api.acme.dev", "POST", "/b/../c%20d/{e,f}"))
                .isTrue();
        assertThat(app.allows(JAVA, "api.acme.dev", "POST", "/c%20d/e")).isFalse();
        for (String binary : List.of("/usr/bin/curl", "/usr/bin/wget")) {
            assertThat(app.allows(binary, "a-b.acme.dev", "PUT", "/x")).isTrue();
            assertThat(app.allows(binary, "a-b.acme.dev", "PUT", "/y")).isFalse();
        }
        assertThat(app.allows(JAVA, "a-b.acme.dev", "PUT", "/x")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*",
                "**",
                "%2A",
                "?",
                "[a-z]",
                "{x,y}",
                "\" access=full x=\"",
                " bin=/**",
                "\\u000a class B {}",
                "*/",
                "\n// @openshell fs write /etc reason=x",
                "\r",
                "\u2028",
                "\033]0;title\007",
                "\u009b2J",
                "\u202e",
                "\\",
                "?>"
            })
    void aLogsTextNeverBecomesAPatternADirectiveCodeOrAnEscape(String text) throws IOException {
        App app = App.declaring(root, "egress api.acme.dev:443 allow=GET:/a");
        String log = ocsf("", "api.acme.dev", "GET", "/p" + text)
                + ocsf("", "api.acme.dev", "GET" + text, "/q")
                + ocsf("/usr/bin/c" + text, "api.acme.dev", "", "")
                + ocsf(JAVA, text + ".acme.dev", "", "");

        Cli.Result result = app.run(log, "--write");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out().replace("\n", "").codePoints()).allMatch(Printable::isPrintable);
        assertThat(Files.readString(root.resolve("Agent.java")))
                .matches("(// @openshell egress api\\.acme\\.dev:443 [ -\\[\\]-~&&[^*]]+\n){1,2}class Agent \\{}\n");
        assertThat(Project.at(root).open().generate().policy().policy().rules().values())
                .singleElement()
                .satisfies(rule -> assertThat(rule.binaries()).containsExactly(JAVA));
        assertThat(List.of("/px", "/p/x", "/q", "/")).noneMatch(path -> app.allows(JAVA, "api.acme.dev", "GET", path));
    }

    @Test
    void ofManyRandomRequestsExactlyThoseWithASuggestionPassAfterwards() {
        Random random = new Random(5);
        String[] pieces = {
            "/", "/", "a", "b", ".", "..", "*", "%2a", "%41", "%25", "%", ";", "[", "]", "{", ",", "}", "\\", "\"", "'",
            "=", "é", "$"
        };
        List<String> paths = Stream.generate(() -> random.ints(4, 0, pieces.length)
                        .mapToObj(i -> pieces[i])
                        .collect(Collectors.joining("", "/", "")))
                .distinct()
                .limit(400)
                .toList();
        List<String> logged = paths.subList(0, 100);
        App app = App.declaring(root, "egress api.acme.dev:443 allow=POST:/a");

        app.run(
                logged.stream()
                        .map(path -> ocsf("", "api.acme.dev", "GET", path))
                        .collect(Collectors.joining()),
                "--write");

        Set<String> granted = logged.stream()
                .flatMap(path -> CanonicalPath.of(path).stream())
                .filter(path -> !path.contains("*"))
                .collect(Collectors.toSet());
        Evaluator generated = app.generated();
        assertThat(granted).hasSizeGreaterThan(20);
        assertThat(paths)
                .allSatisfy(path -> assertThat(generated
                                .decide(Request.http(JAVA, "api.acme.dev", 443, "GET", path))
                                .isAllowed())
                        .as(path)
                        .isEqualTo(
                                CanonicalPath.of(path).filter(granted::contains).isPresent()));
    }

    private Map<Path, String> contents() throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .collect(Collectors.toMap(file -> file, file -> TextFiles.read(file, "", 4096)));
        }
    }
}
