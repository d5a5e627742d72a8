package io.github.openshell4j.lint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lint inside a real compile, where javac rewrites each class before it attributes the next. */
class CompilerLintTest {
    @TempDir
    Path root;

    private Sample agent() {
        return new Sample(root)
                .java("A", """
                class A extends Z {
                    void run() throws Exception {
                        Runnable later = () -> System.getenv(
                                "A_KEY");
                        B.API.toURL()
                                .openStream();
                    }
                }
                """)
                .java("B", "class B { static final URI API = Z.ROOT.resolve(\"/v1\"); } class Second {}")
                .java("Z", "class Z { static final URI ROOT = URI.create(\"https://z.io\"); }");
    }

    @ParameterizedTest
    @ValueSource(strings = {"A B Z", "Z B A", "B A Z"})
    void findsTheSameInAnyOrderOfFiles(String order) throws IOException {
        Sample.Compiled compiled = agent().compile(List.of(order.split(" ", -1)));

        assertThat(compiled.succeeded()).isTrue();
        assertThat(compiled.messages()).containsExactly("""
                WARNING 3 [UndeclaredCredential] `System.getenv` reads `A_KEY`, which no provider supplies
                    add: @Provider("A_KEY")
                    or: // @openshell provider A_KEY""", """
                WARNING 5 [UndeclaredHost] `URL.openStream` connects to `z.io:443`, which is not declared
                    add: @Egress(host = "z.io", allow = "GET:/v1", reason = "say why")
                    or: // @openshell egress z.io:443 allow="GET:/v1" reason="say why\"""");
    }

    @Test
    void anErrorFailsTheCompileAndLeavesItIncomplete() throws IOException {
        Sample.Compiled compiled = agent().config("[lint]\nlevel = \"error\"").compile(List.of("Z", "B", "A"));

        assertThat(compiled.succeeded()).isFalse();
        assertThat(compiled.messages()).hasSize(2).allMatch(message -> message.startsWith("ERROR"));
        assertThat(root.resolve("target/classes/A.class")).doesNotExist();
    }

    @Test
    void canBeTurnedOff() throws IOException {
        assertThat(agent().config("[lint]\nlevel = \"off\"")
                        .compile(List.of("A", "B", "Z"))
                        .messages())
                .isEmpty();
    }

    @Test
    void reportsEveryHostOfOneCall() throws IOException {
        Sample sample = new Sample(root).statements("new Socket(flag ? \"a.io\" : \"b.io\", 1);");

        assertThat(sample.compile(List.of("A")).messages()).hasSize(2);
    }

    @Test
    void declaredCodeAndNotesPassWithWerror() throws IOException {
        Sample.Compiled compiled = new Sample(root).statements("""
                // @openshell egress a.io:1 protocol=tcp reason="r"
                new Socket("a.io", 1).close();
                new ProcessBuilder("ls").start();
                """).compile(List.of("A"), "-Xlint:all", "-Werror");

        assertThat(compiled.succeeded()).isTrue();
        assertThat(compiled.messages()).singleElement().asString().startsWith("NOTE 3 [Subprocess]");
    }

    @Test
    void undeclaredAccessPassesWerrorOnlyAsANote() throws IOException {
        List<String> files = List.of("A", "B", "Z");
        assertThat(agent().compile(files, "-Werror").succeeded()).isFalse();

        Sample.Compiled compiled = agent().config("[lint]\nlevel = \"note\"").compile(files, "-Werror");
        assertThat(compiled.succeeded()).isTrue();
        assertThat(compiled.messages()).hasSize(2).allMatch(message -> message.startsWith("NOTE"));
    }

    @Test
    void aFaultIsANoteEvenWhenLintAndWarningsAreErrors() throws IOException {
        Sample sample = agent().config("[lint]\nlevel = \"error\"");
        @SupportedAnnotationTypes("*")
        class Unsupported extends Sample.Starter {
            Unsupported() {
                sample.super();
            }

            @Override
            ProcessingEnvironment environment() {
                return (ProcessingEnvironment) Proxy.newProxyInstance(
                        getClass().getClassLoader(),
                        new Class<?>[] {ProcessingEnvironment.class},
                        (proxy, method, arguments) -> method.invoke(processingEnv, arguments));
            }
        }

        Sample.Compiled compiled = sample.compile(List.of("A", "B", "Z"), new Unsupported(), "-Werror");

        assertThat(compiled.succeeded()).isTrue();
        assertThat(compiled.messages()).singleElement().asString().startsWith("NOTE -1 [NotChecked] lint stopped");
    }

    @Test
    void codeThatDoesNotCompileGetsOnlyJavacsErrors() throws IOException {
        Sample.Compiled compiled = new Sample(root)
                .statements(
                        "Files.write(missing(), new Nothing() {}.bytes); var v = v; HttpRequest.newBuilder().uri();")
                .compile(List.of("A"));

        assertThat(compiled.messages()).isNotEmpty().noneMatch(message -> message.contains("NotChecked"));
    }

    @Test
    void aBadSdkFileIsReportedByName() throws IOException {
        Sample sample = agent().config("[lint]\nsdks = [\"missing.json\"]");

        assertThat(sample.compile(List.of("A", "B", "Z")).messages())
                .containsExactly("WARNING -1 missing.json: [UnreadableFile] cannot read it: no such file");
    }
}
