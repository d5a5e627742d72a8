package io.github.openshell4j.processor;

import static io.github.openshell4j.processor.Build.IMPORT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.provider.Scaffolds;
import io.github.openshell4j.core.testing.Tree;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyProcessorTest {
    private static final String A = "src/main/java/a/A.java";
    private static final String B = "src/main/java/a/B.java";
    private static final String CLASSES = "target/classes";

    private Build build;

    @BeforeEach
    void module(@TempDir Path directory) {
        build = new Build(directory.resolve("my app"))
                .with(A, "package a; " + IMPORT + "@FsRead(path = \"/data/a\") class A {}")
                .with(B, "package a; // @openshell fs read /data/b\nclass B {}");
    }

    @ParameterizedTest
    @ValueSource(strings = {CLASSES, "build/classes/java/main", "../elsewhere"})
    void readsTheWholeModuleWhateverIsCompiled(String output) {
        build.with("Dockerfile", "# @openshell fs read /data/image").with("src/main/java/a/None.java", "");

        build.javac(output, "-Xlint:all", "-Werror", "src/main/java/a/None.java")
                .assertClean();

        assertThat(build.reads(output)).containsExactly("/data/a", "/data/b", "/data/image");
    }

    @Test
    void claimsOurAnnotationsButOnlyAfterItHasStarted() {
        build.javac(CLASSES, "-Xlint:all", "-Werror", A).assertClean();

        assertThat(ServiceLoader.load(Processor.class).stream().<Class<?>>map(ServiceLoader.Provider::type))
                .containsSubsequence(PolicyProcessor.class, TypeClaimer.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"target/test-classes", "build/classes/java/test", "../elsewhere"})
    void writesNothingForTests(String output) {
        build.with("src/test/java/T.java", "// @openshell fs read /data/test\nclass T {}");

        build.javac(output, "src/test/java/T.java").assertClean();

        assertThat(build.root().resolve(output).resolve("META-INF")).doesNotExist();
    }

    @Test
    void failsIfATestInAnUnknownDirectoryWouldGrant() {
        build.with("checks/T.java", "// @openshell fs read /data/test\nclass T {}");

        build.javac("target/test-classes", "checks/T.java").assertFailedWith("T.java:1: error: [TestWouldGrant]");
    }

    @Test
    void pointsAtEveryFaultyCommentAndWritesNothing() {
        build.with(A, "package a; class A {}\r\n\t/* @openshell fs reed /data */")
                .with("run.sh", "\n# @openshell egres x");

        build.javac(CLASSES, A)
                .assertFailedWith(
                        "A.java:2: error: [UnknownValue]",
                        "\t/* @openshell fs reed /data */" + System.lineSeparator() + "\t   ^",
                        "help: did you mean `read`?",
                        "error: run.sh:2:3: [UnknownDirective]");
        assertThat(build.root().resolve(CLASSES)).isEmptyDirectory();
    }

    @Test
    void namesTheLineOfAFaultInTheConfigAndABadOption() {
        build.javac(CLASSES, "-Aopenshell.sources=typo", A).assertFailedWith("[BadOption]", "typo");
        build.with(Config.FILE_NAME, "\n[polcy]").javac(CLASSES, A).assertFailedWith("openshell-annotate.toml:2: ");
    }

    @Test
    void theOptionsServeOtherLayouts() {
        build.with("code/C.java", "// @openshell fs read /data/c\nclass C {}");
        String root = "-Aopenshell.root=" + build.root();

        Build.Result result = build.javac("../main", root, "-Werror", "-Aopenshell.sources=code", "code/C.java");
        build.javac("../other", root, "-Aopenshell.sources=code", B).assertClean();

        assertThat(result.succeeded()).isTrue();
        assertThat(result.messages()).contains("[SourcesNotShared]", "sources = [\"code\"]");
        assertThat(build.reads("../main")).containsExactly("/data/c");
        assertThat(build.root().resolve("../other/META-INF")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {CLASSES, "build/classes/java/main", "../elsewhere"})
    void aSecondSourceSetThatShipsIsReadOnceItIsNamedAndNeverDropped(String output) {
        String extra = "src/latest/java/G.java";
        build.with(extra, "// @openshell fs read /data/g\nclass G {}");
        build.javac(output, A, extra).assertFailedWith("G.java:1: error: [UnscannedSource]", "`[scan].sources`");

        build.with("src/test/java/T.java", "// @openshell fs read /data/test\nclass T {}")
                .with(Config.FILE_NAME, "scan.sources = ['src/main/java', 'src/latest/java', 'src/test/java']");
        build.javac(output, A, extra).assertClean();

        assertThat(build.reads(output)).containsExactly("/data/a", "/data/b", "/data/g");
        assertThat(build.root().resolve(output).resolve(BuildRecord.POLICY_RESOURCE))
                .hasContent(Project.at(build.root()).open().generate().policyYaml());
    }

    @Test
    void aMisspeltSourceDirectoryInTheConfigIsAnError() {
        build.with(Config.FILE_NAME, "scan.sources = ['src/main/jav']")
                .javac(CLASSES, A)
                .assertFailedWith("`[scan].sources` names `src/main/jav`");
    }

    @Test
    void failsForEachPolicyTestThatMavenWouldPassOver() {
        String[] files = {"src/test/java/VerifyPolicy.java", "src/test/java/Nested.java", "src/test/java/All.java"};
        build.with(files[0], "package io.github.openshell4j.junit; public @interface VerifyPolicy {}")
                .with(files[1], "package org.junit.jupiter.api; public @interface Nested {}")
                .with(files[2], """
                        import io.github.openshell4j.junit.VerifyPolicy;
                        import org.junit.jupiter.api.Nested;
                        @VerifyPolicy @interface Ours {}
                        @Ours abstract class Base {}
                        interface Mixin { @VerifyPolicy default void m() {} }
                        class Helper { static class Plain {} }
                        @VerifyPolicy class TestPolicy {}
                        class PolicyIT extends Base {}
                        @SuppressWarnings("UnselectedTest") @VerifyPolicy class PolicySpec {}

                        @VerifyPolicy class Sandbox {}
                        class Heir extends Base {}
                        class Mixed implements Mixin {}
                        class Checks { @Nested @Ours class Inner {} }
                        class OuterTest { @Nested @Ours class Runs {} @Ours class Bare {} @Nested @Ours static class Static {} }
                        """);

        Build.Result result = build.javac("target/test-classes", files);

        assertThat(result.succeeded()).isFalse();
        assertThat(Pattern.compile("never run `@VerifyPolicy` in `(.*)`")
                        .matcher(result.messages())
                        .results())
                .extracting(match -> match.group(1))
                .containsExactly("Checks.Inner", "Heir", "Mixed", "OuterTest.Bare", "OuterTest.Static", "Sandbox");
        build.javac("build/classes/java/test", files).assertClean();
    }

    @Test
    void looseFilesAreReadFromWhereTheirPackageStarts(@TempDir Path directory) {
        Build loose = new Build(directory)
                .with(".git/HEAD", "")
                .with("p/build/A.java", "package p.build; class A {}")
                .with("q/B.java", "// @openshell fs read /data/b");

        loose.javac("out", "p/build/A.java").assertClean();

        assertThat(loose.reads("out")).containsExactly("/data/b");
    }

    @Test
    void writesTheSameBytesWhereverTheModuleStandsAndDropsWhatIsGone(@TempDir Path directory) throws IOException {
        build.with(Config.FILE_NAME, "libraries.name = 'old'")
                .javac(CLASSES, A, B)
                .assertClean();
        Files.delete(build.root().resolve(Config.FILE_NAME));
        Files.delete(build.root().resolve(B));
        Build copy = new Build(directory).with(A, Files.readString(build.root().resolve(A)));

        build.javac(CLASSES, A).assertClean();
        copy.javac(CLASSES, A).assertClean();

        assertThat(resources(build)).hasSize(5).isEqualTo(resources(copy));
    }

    @Test
    void honoursTheCompilersEncoding() {
        new Tree(build.root()).with(A, (IMPORT + "@FsRead(path = \"/data/é\") class A {}").getBytes(ISO_8859_1));

        build.javac(CLASSES, "-encoding", "ISO-8859-1", A).assertClean();

        assertThat(build.reads(CLASSES)).contains("/data/é");
    }

    @Test
    void failsIfTheCompilerReadsAnotherValue() {
        build.with(A, IMPORT + "class A { void f() {\n@FsRead(path = \"/data/é\") int x; } }")
                .with(Config.FILE_NAME, "scan.encoding = 'UTF-8'");

        build.javac(CLASSES, "-encoding", "ISO-8859-1", A).assertFailedWith("A.java:2: error: [CompilerDisagrees]");
    }

    @Test
    void takesConstantsButNoDeclarationsFromGeneratedSources() {
        build.with(A, IMPORT + "@FsRead(path = Made.PATH) class A {}");
        String made = "interface Made { String PATH = \"/data/made\"; }";

        build.javac(List.of(new Generator(made), new PolicyProcessor()), CLASSES, A)
                .assertClean();
        assertThat(build.reads(CLASSES)).contains("/data/made");

        build.javac(List.of(new Generator(IMPORT + "@FsRead(path = \"/\") " + made), new PolicyProcessor()), CLASSES, A)
                .assertFailedWith("Made.java:1: error: [UnscannedSource]");
    }

    @Test
    void readsASourceThatAnotherProcessorGeneratesIntoANamedDirectory() {
        build.with("gen/.keep", "").with(Config.FILE_NAME, "scan.sources = ['src/main/java', 'gen']");
        Processor late = new Generator("// @openshell fs read /data/made\nclass Made {}");

        build.javac(
                        List.of(new PolicyProcessor(), late),
                        CLASSES,
                        "-s",
                        build.root().resolve("gen").toString(),
                        B)
                .assertClean();

        assertThat(build.reads(CLASSES)).contains("/data/made");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c.sh                    | # @openshell fs read /data/new                   | /data/a /data/b /data/base /data/new
            d.sh                    | # @openshell fs read /data/d                     | /data/a /data/b /data/base /data/d /data/old
            .gitignore              | c.sh                                             | /data/a /data/b /data/base
            base.yaml               | {version: 1, filesystem_policy: {read_only: []}} | /data/a /data/b /data/old
            openshell-annotate.toml | scan.exclude = ['c.sh']                          | /data/a /data/b
            """)
    void readsWhatAnotherProcessorWritesInTheLastRound(String file, String text, String reads) throws IOException {
        build.with("c.sh", "# @openshell fs read /data/old")
                .with("base.yaml", "{version: 1, filesystem_policy: {read_only: [/data/base]}}")
                .with(Config.FILE_NAME, "policy.base = 'base.yaml'");
        Files.setLastModifiedTime(build.root().resolve("c.sh"), FileTime.fromMillis(0));
        Processor writer = new LastRound(() -> build.with(file, text));

        build.javac(List.of(writer, new PolicyProcessor()), CLASSES, B).assertClean();

        assertThat(build.reads(CLASSES)).containsExactlyInAnyOrder(reads.split(" "));
    }

    @Test
    void aCompiledClassHidesOneOfTheSourcesThatIsImportedOnDemand() {
        build.with("lib/Made.java", "package a; interface Made { String PATH = \"/data/near\"; }")
                .javac(List.of(), "../lib", "lib/Made.java")
                .assertClean();
        Build module = new Build(build.root().resolveSibling("module"))
                .with(A, "package a; import b.*; " + IMPORT + "@FsRead(path = Made.PATH) class A {}")
                .with("src/main/java/b/Made.java", "package b; public interface Made { String PATH = \"/data/far\"; }");
        String classPath =
                Build.annotations() + File.pathSeparator + build.root().resolveSibling("lib");

        module.javac(CLASSES, "-cp", classPath, A, "src/main/java/b/Made.java").assertClean();

        assertThat(module.reads(CLASSES)).containsExactly("/data/near");
    }

    @Test
    void reachesJavacThroughAWrappedEnvironment() {
        Processor processor = new PolicyProcessor();
        Processor wrapping = (Processor) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Processor.class}, (self, method, arguments) -> {
                    boolean isInit = method.getName().equals("init");
                    return method.invoke(processor, isInit ? new Object[] {wrap(arguments[0])} : arguments);
                });

        build.with(B, "\n// @openshell nothing")
                .javac(List.of(wrapping), "../elsewhere", B)
                .assertFailedWith("B.java:2: error: [UnknownDirective]");
    }

    @Test
    void ecjGivesTheSamePolicyAndSaysThatLintIsOff() throws IOException {
        build.javac("../javac", A, B).assertClean();
        StringWriter messages = new StringWriter();
        String[] arguments = {
            "-17",
            "-cp",
            Build.annotations().toString(),
            "-processorpath",
            System.getProperty("java.class.path"),
            "-processor",
            PolicyProcessor.class.getName(),
            "-d",
            Files.createDirectories(build.root().resolve(CLASSES)).toString(),
            build.root().resolve(A).toString()
        };

        boolean compiled = BatchCompiler.compile(arguments, new PrintWriter(messages), new PrintWriter(messages), null);

        assertThat(messages.toString()).containsOnlyOnce("[LintUnavailable]");
        assertThat(compiled).isTrue();
        assertThat(build.root().resolve(CLASSES).resolve(BuildRecord.POLICY_RESOURCE))
                .hasSameBinaryContentAs(build.root().resolve("../javac").resolve(BuildRecord.POLICY_RESOURCE));
    }

    private static Object wrap(Object environment) {
        return Proxy.newProxyInstance(
                PolicyProcessorTest.class.getClassLoader(),
                new Class<?>[] {ProcessingEnvironment.class},
                (self, method, arguments) -> method.invoke(environment, arguments));
    }

    private static Map<Path, String> resources(Build module) throws IOException {
        Path directory = module.root().resolve(CLASSES).resolve("META-INF");
        Map<Path, String> resources = new TreeMap<>();
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                resources.put(directory.relativize(file), Files.readString(file));
            }
        }
        return resources;
    }

    /** So that what a test writes next comes too late for that thread. */
    private static void awaitHeadStart() {
        Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("openshell4j"))
                .forEach(thread -> assertThatCode(thread::join).doesNotThrowAnyException());
    }

    private abstract static class OtherProcessor extends AbstractProcessor {
        @Override
        public Set<String> getSupportedAnnotationTypes() {
            return Set.of("*");
        }

        @Override
        public SourceVersion getSupportedSourceVersion() {
            return SourceVersion.latestSupported();
        }
    }

    private static final class LastRound extends OtherProcessor {
        private final Runnable work;

        LastRound(Runnable work) {
            this.work = work;
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (round.processingOver()) {
                awaitHeadStart();
                work.run();
            }
            return false;
        }
    }

    private static final class Generator extends OtherProcessor {
        private final String source;
        private boolean done;

        Generator(String source) {
            this.source = source;
        }

        @Override
        public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
            if (!done) {
                done = true;
                awaitHeadStart();
                try (Writer out =
                        processingEnv.getFiler().createSourceFile("Made").openWriter()) {
                    out.write(source);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return false;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "allow=POST:/v1/**", "tls=skip", "protocol=mcp allow=tools/call:search"})
    void aScaffoldedProfileAsDraftedCompilesUnderWerror(String settings) {
        build.with(
                        B,
                        "package a;\n// @openshell egress api.example.com:443 reason=r " + settings
                                + "\n// @openshell provider KEY\nclass B {}")
                .with("profiles/README", "")
                .with(
                        Config.FILE_NAME,
                        "[languages]\njava = \"/usr/bin/java\"\n[providers]\nprofiles_dir = \"profiles\"");
        Project project = Project.at(build.root()).open();
        Generation generation = project.generate();
        build.with(
                "profiles/key.yaml",
                Scaffolds.of(generation.providers(), generation.declarations(), project.config())
                        .get("key.yaml"));

        Build.Result result = build.javac(CLASSES, "-Xlint:all", "-Werror", A, B);

        assertThat(result.messages()).contains("RepeatsProfile");
        assertThat(result.succeeded()).as(result.messages()).isTrue();
    }
}
