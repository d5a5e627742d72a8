package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.Scan;
import io.github.openshell4j.core.testing.Tree;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DirectiveReaderTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsLinesAndColumnsAsTheyAreStored(String lineEnd) {
        new Tree(root)
                .with("A.java", "\uFEFF// @openshell fs read /a" + lineEnd + lineEnd + "\t/* @openshell fs read /b */");

        assertThat(found()).containsExactly("A.java:1:4 java /a", "A.java:3:5 java /b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aWrappedDirectiveIsReported(String lineEnd) {
        String first = "@openshell egress a.example.com:443 reason=r" + lineEnd;
        new Tree(root)
                .with("A.java", "    // " + first + "    // bin=/bin/a allow=GET:/a rule=a")
                .with("B.java", "/**" + lineEnd + " * " + first + " *     access=read-only */")
                .with("c.go", "/* " + first + "   bin=/bin/c */")
                .with("d.py", "f() # " + first + "\t#deny=DELETE:/**")
                .with("e.lua.openshell", "# " + first + "# allowed_ips=10.0.0.0/8");

        assertThat(scan().directives())
                .map(directive -> directive.location().file())
                .containsExactly("c.go");
        assertThat(scan().diagnostics())
                .allMatch(report -> report.message().contains("that follows does not count"))
                .map(report -> report.severity() + " " + report.location().fileAndLine())
                .containsExactly(
                        "error A.java:1",
                        "error B.java:2",
                        "warning c.go:1",
                        "error d.py:1",
                        "error e.lua.openshell:1");
    }

    /** Each space between the attributes is, in turn, kept or replaced by this way to start a line. */
    @ParameterizedTest
    @ValueSource(
            strings = {"\n * ", "\r\n\t*\t", "\n *\u00A0\u3000", " */\n/* ", " */\r\n/** ", " */ /* ", " */\n/// "})
    void noWrapLosesARestrictionWithoutAnError(String wrap) {
        List<String> parts = List.of("bin=/bin/a", "rule=a", "scope=file", "access=read-only");
        for (int wraps = 1; wraps < 1 << parts.size(); wraps++) {
            StringBuilder comment = new StringBuilder("/* @openshell egress a.example.com:443 reason=r");
            for (int i = 0; i < parts.size(); i++) {
                comment.append((wraps >> i & 1) == 1 ? wrap : "\t").append(parts.get(i));
            }
            new Tree(root).with("A.java", comment + " */").with("b.ts", comment + " */");

            assertThat(scan().directives()).as("%s", comment).isEmpty();
            assertThat(scan().diagnostics())
                    .as("%s", comment)
                    .hasSize(2)
                    .allMatch(report -> report.isError() && report.message().contains("`access=`"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "access = read-only",
                "Access=read-only",
                "## deny=DELETE:/**",
                "allowedIps=10.0.0.0/8",
                "acess=read-only",
                "x=1 deny=GET:/x",
                "bin=/a\n# which\n# allow=GET:/"
            })
    void aLooselyTypedRestIsReportedToo(String rest) {
        new Tree(root).with("a.py", "# @openshell egress a.example.com:443 reason=r\n# " + rest);

        assertThat(scan().directives()).isEmpty();
        assertThat(scan().diagnostics()).singleElement().matches(Diagnostic::isError);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"@OpenShell", "@OPENSHELL", "@openshell:", "@Openshell:", "@openshell4j", "@OpenShell4J:\t"})
    void aMisspeltMarkerGrantsNothingAndGetsANote(String marker) {
        new Tree(root)
                .with("A.java", "class A {}\n// " + marker + " fs read /a")
                .with("b.py", "# " + marker + " is what runs this");

        assertThat(scan().directives()).isEmpty();
        assertThat(scan().diagnostics())
                .map(note -> note.severity() + " " + note.location().fileAndLine() + " " + note.message())
                .containsExactly("info A.java:2 this marker is misspelt, so the line grants nothing");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "path = base + \"/v1\";",
                "path = get(a);",
                "path == null means the root",
                "path==null",
                "TLS=1.3 is required",
                "timeout=30",
                "rate = 5"
            })
    void proseAndCodeAreNoWrap(String below) {
        new Tree(root).with("a.go", "// @openshell egress a.example.com:443 access=full reason=r\n// " + below);

        assertThat(scan().directives()).hasSize(1);
        assertThat(scan().diagnostics()).isEmpty();
    }

    @Test
    void aFileWithTooManyDirectivesIsOneError() {
        new Tree(root).with("a.sh", "# @openshell what\n".repeat(20_001));

        assertThat(scan().diagnostics())
                .map(error -> error.location().fileAndLine() + " " + error.message())
                .containsExactly("a.sh:20001 the file holds more directives than the limit of 20000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scope=x", "\n# scope=x", "#\n# scope=x", "ls # scope=x", "# the scope=x", "# user=x"})
    void otherTextMayFollowADirective(String below) {
        new Tree(root).with("a.sh", "# @openshell fs read /a\n" + below);

        assertThat(found()).containsExactly("a.sh:1:3 shell /a");
    }

    @Test
    void notesALineThatOnlyLooksLikeADirective() {
        new Tree(root)
                .with("A.java", "// // @openshell fs read /g\n/// @openshell\tfs read /h\n")
                .with("Dockerfile", "RUN <<EOF\n# @openshell fs read /a\nEOF\n# @openshell fs read /b\n")
                .with("a.py", "'''\n@openshell fs read /c\n'''\n")
                .with("b.php", "<?php\n# @openshell fs read /d\n")
                .with("c.rs", "/// @openshell fs read /e\n")
                .with("d.go", "// Write @openshell above a call.\n/*\n * @openshell fs read /f\n */\n");

        assertThat(scan().directives())
                .map(directive -> directive.words().get(1))
                .containsExactly("/b", "/f");
        assertThat(scan().diagnostics())
                .noneMatch(Diagnostic::isError)
                .map(note -> note.location().fileAndLine())
                .containsExactly("A.java:2", "Dockerfile:2", "a.py:2", "b.php:2", "c.rs:1");
    }

    @Test
    void findsAMarkerThatIsSpeltWithEscapes() {
        new Tree(root).with("A.java", "// @open\\u0073hell fs read /a");

        assertThat(found()).containsExactly("A.java:1:4 java /a");
    }

    @Test
    void findsAMarkerAcrossTheEndOfABufferAmongManyFiles() {
        Tree tree = new Tree(root);
        for (int i = 0; i < 500; i++) {
            tree.with("f" + i + ".go", i < 20 ? " ".repeat(65_520 + i) + "// @openshell fs read /a" : "package a");
        }

        assertThat(found()).hasSize(20);
    }

    @Test
    void aLargeFileIsReadRefusedOrKnownToDeclareNothing() {
        String padding = "\n".repeat(SourceFile.MAX_BYTES);
        Tree tree = new Tree(root)
                .with("bundle.js", padding + "x")
                .with("A.java", "\n".repeat(3_000_000) + "// @openshell fs read /a");
        assertThat(found()).containsExactly("A.java:3000001:4 java /a");

        tree.with("bundle.js", padding + "// @openshell fs read /b");
        assertThatThrownBy(this::scan).hasMessageContaining("bundle.js: error: [FileTooLarge]");
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 8_192, 65_535, 65_536, 65_537, 131_072})
    void readsToTheLastByteOfAFileOfAnySize(int size) {
        String directive = "// @openshell fs read /a";
        new Tree(root).with("a.go", "\n".repeat(size - directive.length()) + directive);

        assertThat(found()).containsExactly("a.go:" + (size - directive.length() + 1) + ":4 go /a");
    }

    @Test
    void latin1MattersOnlyInsideADeclaration() {
        Tree tree = new Tree(root).with("A.java", "// café\n// @openshell fs read /a".getBytes(ISO_8859_1));
        assertThat(found()).containsExactly("A.java:2:4 java /a");

        tree.with("A.java", "// @openshell fs read /café".getBytes(ISO_8859_1));
        assertThat(scan().diagnostics()).map(Diagnostic::tag).containsExactly(IoTag.WRONG_ENCODING);
        assertThat(scan().directives()).isEmpty();

        tree.with("openshell-annotate.toml", "scan.encoding = 'ISO-8859-1'");
        assertThat(found()).containsExactly("A.java:1:4 java /café");
    }

    @Test
    void aLatin1NameIsNeverTakenForAnother() {
        String source = """
                import io.github.openshell4j.annotations.FsRead;
                class A {
                    static final String TAT = "/plain";
                    static class B {
                        static final String AUTRE = "/other", ÉTAT = "/acute", ÈTAT = "/grave";
                        @FsRead(path = TAT) void plain() {}
                        @FsRead(path = ÉTAT) void accented() {}
                    }
                }
                """;
        Tree tree = new Tree(root).with("A.java", source.getBytes(ISO_8859_1));
        assertThat(scan().directives())
                .map(directive -> directive.words().get(1))
                .containsExactly("/plain");
        assertThat(scan().diagnostics()).map(Diagnostic::tag).containsExactly(IoTag.WRONG_ENCODING);

        tree.with("openshell-annotate.toml", "scan.encoding = 'ISO-8859-1'");
        assertThat(found()).containsExactly("A.java:6:9 java /plain", "A.java:7:9 java /acute");
    }

    @Test
    void utf16IsRefusedUnlessItIsTheEncoding() {
        Tree tree = new Tree(root).with("A.java", "// @openshell fs read /a".getBytes(UTF_16));
        assertThatThrownBy(this::scan).hasMessageContaining("A.java: error: [WrongEncoding] the file is UTF-16");

        tree.with("openshell-annotate.toml", "scan.encoding = 'UTF-16'");
        assertThat(found()).containsExactly("A.java:1:4 java /a");
    }

    @Test
    void aFileThatCannotBeFollowedGrantsNothing() {
        new Tree(root).with("a.sh", "# @openshell fs read /a\necho it's\n");

        assertThat(scan().directives()).isEmpty();
        assertThat(scan().diagnostics())
                .map(error -> error.location() + " " + error.message())
                .containsExactly("a.sh:2:8 the string that starts here never ends");
    }

    @Test
    void aSidecarSpeaksForTheLanguageOfItsFile() {
        new Tree(root)
                .with("a.lua.openshell", "# it's a remark\n\n# @openshell fs read /a\n")
                .with("b.tsx.openshell", "# @openshell fs read /b")
                .with("Dockerfile.openshell", "# @openshell fs read /c");

        assertThat(found())
                .containsExactly(
                        "Dockerfile.openshell:1:3 shell /c",
                        "a.lua.openshell:3:3 lua /a",
                        "b.tsx.openshell:1:3 javascript /b");
    }

    @Test
    void aSidecarLineWithoutAHashIsAnError() {
        new Tree(root).with("a.lua.openshell", "\n@openshell fs read /a\n");

        assertThat(scan().diagnostics())
                .map(Diagnostic::location)
                .containsExactly(new Location("a.lua.openshell", 2, 1));
    }

    @Test
    void anAnnotationInAnotherJvmLanguageIsAnError() {
        new Tree(root)
                .with("A.kt", "package a\nimport io.github.openshell4j.annotations.*\n@FsRead(path = \"/a\") class A")
                .with("B.scala", "@io.github.openshell4j.annotations.FsRead(path = \"/b\") class B")
                .with("C.kt", "import io.github.openshell4j.runtime.Sandbox\n// @openshell fs read /c");

        assertThat(scan().diagnostics())
                .allMatch(error -> error.isError() && error.tag() == SourceTag.UNREAD_ANNOTATION)
                .map(Diagnostic::location)
                .containsExactly(new Location("A.kt", 2, 1), new Location("B.scala", 1, 1));
    }

    private Scan scan() {
        return Project.at(root).open().scan();
    }

    private List<String> found() {
        Scan scan = scan();
        assertThat(scan.diagnostics()).isEmpty();
        return scan.directives().stream()
                .map(found -> found.location() + " " + found.language() + " "
                        + found.words().get(1))
                .toList();
    }
}
