package io.github.openshell4j.core.annotation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What cannot be compared with javac, which the processor's tests do: missing classes, and Java that is not valid. */
class AnnotationReaderTest {
    private static final String IMPORT = "import io.github.openshell4j.annotations.*; ";

    private final Diagnostics diagnostics = new Diagnostics();

    private record Source(String shownAs, String text) implements JavaSource {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class A { @FsRead(path = lib.Paths.DATA) int x; }",
                "import static lib.Paths.DATA; class A { @FsRead(path = DATA) int x; }",
                "import static lib.Paths.*; class A { @FsRead(path = DATA) int x; }",
                "class A extends lib.Paths { @FsRead(path = DATA) int x; }",
                "class A { static final String DATA = \"/hidden\"; class B extends lib.Paths { @FsRead(path = DATA) int x; } }",
                "class A { static final String DATA = \"/hidden\"; Object o = new lib.Paths() { @FsRead(path = DATA) int x; }; }"
            })
    void aValueThatDependsOnAMissingClassNeedsTheClassPath(String code, @TempDir Path classes) throws IOException {
        assertThat(paths(List.of(), code)).isEmpty();
        assertThat(diagnostics.list()).singleElement().satisfies(error -> {
            assertThat(error.tag()).isEqualTo(AnnotationTag.UNRESOLVED_CONSTANT);
            assertThat(error.describe()).contains("`lib.Paths`", "--class-path");
        });

        compile(classes, "public static final String DATA = \"/data\"; static { if (true) throw new Error(); }");
        assertThat(paths(List.of(classes), code)).containsExactly("/data");
    }

    @Test
    void readsEachKindOfCompiledConstantFromAJar(@TempDir Path classes) throws IOException {
        compile(classes, """
                public static final long L = 1L << 40; static final double D = 1.5; public static final char C = 'c';
                public static final boolean Z = true; Runnable r = () -> {};
                public interface In { short S = 7; }
                """);
        Path jar = classes.resolve("lib.jar");
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "lib");

        assertThat(paths(
                        List.of(classes.resolve("absent"), jar),
                        "import lib.Paths; @FsRead(path = \"/\" + Paths.L + Paths.C + Paths.Z + Paths.In.S"
                                + " + java.util.jar.JarFile.MANIFEST_NAME) class A {}"))
                .containsExactly("/1099511627776ctrue7META-INF/MANIFEST.MF");
    }

    @Test
    void aMissingSupertypeDoesNotMatterToOwnOrQualifiedConstants() {
        assertThat(paths(
                        List.of(),
                        "class A extends Missing { static final String X = \"/x\"; @FsRead(path = X + B.Y) int x; }"
                                + " class B { static final String Y = \"/y\"; }"))
                .containsExactly("/x/y");
    }

    @Test
    void takesAConstantFromItsOwnModule() {
        List<Source> sources = List.of(
                new Source("b/src/A.java", IMPORT + "@FsRead(path = K.P) class A {}"),
                new Source("c/src/A.java", IMPORT + "@FsRead(path = K.P) class A {}"),
                new Source("a/src/K.java", "interface K { String P = \"/a\"; }"),
                new Source("b/gen/K.java", "interface K { String P = \"/b\"; }"));
        AnnotationReader reader = new AnnotationReader(sources, ClassFiles.of(List.of()));

        assertThat(reader.read(sources.get(0), diagnostics).get(0).words()).endsWith("/b");
        assertThat(reader.read(sources.get(1), diagnostics)).isEmpty();
        assertThat(diagnostics.list()).map(Diagnostic::tag).containsExactly(AnnotationTag.UNRESOLVED_CONSTANT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
                    class A { @FsRead(path = f()) int x; }                                     | `f` is not a constant
                    class A { static String P = "/a"; @FsRead(path = P) int x; }               | `P` is not a constant
                    class A { static final Object P = "/a"; @FsRead(path = P) int x; }         | `P` is not a constant
                    class A { static final String P = "/a".trim(); @FsRead(path = P) int x; }  | with `.` in it
                    class A { static final String P = Q, Q = P; @FsRead(path = P) int x; }     | refers to itself
                    class A { @FsRead(path = "/" + (1 && 2)) int x; }                          | does not apply
                    class A { @FsRead(path = "/" + 1.5) int x; }                               | with `1.5` in it
                    class A { @FsRead(path = "/" + 1 / 0) int x; }                             | divides by zero
                    class A { @FsRead(path = "/a", path = "/") int x; }                        | given twice
                    class A { @Uses(x = (1), all = {@Other(), @FsRead(path = "/a")}) int x; }  | would declare nothing
                    class A extends A { @FsRead(path = NONE) int x; }                          | no constant `NONE`
                    class A { @FsRead(path = "/a"                                              | ends inside
                    class A { final String P = "/"; { final String P = "/a"; @FsRead(path = P) int x; } } | local name
                    """)
    void refuses(String code, String message) {
        assertThat(paths(List.of(), code)).isEmpty();
        assertThat(diagnostics.list()).singleElement().satisfies(error -> {
            assertThat(error.message()).contains(message);
            assertThat(error.location().column()).isPositive();
        });
    }

    @Test
    void refusesWhatWouldExhaustTheStackOrTheHeap() {
        String doubling = IntStream.range(0, 60)
                .mapToObj(i -> "String P" + i + " = P" + (i + 1) + " + P" + (i + 1) + ";")
                .collect(Collectors.joining());

        paths(List.of(), "interface A {" + doubling + "String P60 = \"/a\"; @FsRead(path = P0) void f(); }");
        paths(List.of(), "@FsRead(path = " + "(".repeat(100_000) + ") class A {}");
        paths(List.of(), "class A {".repeat(100_000));
        paths(List.of(), ";".repeat(1_000_000));

        assertThat(diagnostics.list())
                .hasSize(4)
                .allMatch(error -> error.message().contains("the limit of"));
    }

    @Property(seed = "5", tries = 5000)
    void anyTokensGiveOnlyPathsThatWereWritten(@ForAll("tokens") List<String> tokens) {
        assertThat(paths(List.of(), String.join(" ", tokens))).allMatch(path -> path.matches("(/a|-?\\d+|,)*"));
    }

    @Provide
    Arbitrary<List<String>> tokens() {
        return Arbitraries.of(
                        "@FsRead(path =",
                        "@FsRead.List(",
                        "@",
                        "class A",
                        "enum",
                        "record",
                        "interface",
                        "extends",
                        "new",
                        "import",
                        "static",
                        "package",
                        "final String",
                        "A",
                        ".",
                        ",",
                        ";",
                        "=",
                        "{",
                        "}",
                        "(",
                        ")",
                        "<",
                        ">",
                        "+",
                        "-",
                        "*",
                        "?",
                        ":",
                        "\"/a\"",
                        "1",
                        "non")
                .list()
                .ofMaxSize(16);
    }

    private List<String> paths(List<Path> classPath, String code) {
        Source source = new Source("A.java", IMPORT + code);
        List<Directive> directives =
                new AnnotationReader(List.of(source), ClassFiles.of(classPath)).read(source, diagnostics);
        return directives.stream().map(directive -> directive.words().get(1)).toList();
    }

    private static void compile(Path classes, String members) throws IOException {
        Path file =
                Files.writeString(classes.resolve("Paths.java"), "package lib; public class Paths {" + members + "}");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), file.toString()))
                .isZero();
    }
}
