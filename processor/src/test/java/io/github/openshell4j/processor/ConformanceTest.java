package io.github.openshell4j.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ConformanceTest {
    @TempDir
    Path directory;

    @TestFactory
    Stream<DynamicTest> everyJavaCase() {
        return Cases.conformance("directives").stream()
                .filter(sample -> !sample.get("name").string().matches("(walk|lang)/.*"))
                .map(sample -> dynamicTest(sample.get("name").string(), () -> check(sample)));
    }

    @Test
    void sourcesInMemoryNeedNoOption() throws IOException {
        Compilation compilation = compiler()
                .compile(JavaFileObjects.forSourceString("a.A", "package a;\n// @openshell fs read /data\nclass A {}"));

        assertThat(policy(compilation)).contains("# a/A.java:2\n    - \"/data\"");
    }

    private void check(JsonValue sample) throws IOException {
        Path root = directory.resolve(sample.get("name").string());
        new Build(root).with(Config.FILE_NAME, sample.get("config").string());
        Map<?, ?> files = (Map<?, ?>) sample.get("files").raw();
        if (files.containsKey("module-info.java")) {
            checkOnDisk(sample, new Build(root));
            return;
        }
        List<JavaFileObject> sources = sample.get("files").keys().stream()
                .map(file -> JavaFileObjects.forSourceString(
                        file.replace(".java", "").replace('/', '.'), (String) files.get(file)))
                .toList();

        Compilation compilation =
                compiler().withOptions("-Aopenshell.root=" + root).compile(sources);

        if (sample.get("policy").isPresent()) {
            assertThat(PolicyReader.parse(policy(compilation), "generated").policy())
                    .isEqualTo(PolicyReader.parse(sample.get("policy").string(), "expected")
                            .policy());
        } else {
            assertThat(compilation.errors())
                    .map(error -> error.getSource().getName() + ":" + error.getLineNumber())
                    .contains(sample.get("at").string());
        }
    }

    /** compile-testing would give the module's descriptor to every module of the JDK. */
    private static void checkOnDisk(JsonValue sample, Build build) {
        List<String> files = sample.get("files").keys();
        files.forEach(file -> build.with(file, sample.get("files").get(file).string()));

        Build.Result result = build.javac("target", files.toArray(String[]::new));

        assertThat(result.succeeded()).as(result.messages()).isTrue();
        assertThat(PolicyReader.read(build.root().resolve("target/" + BuildRecord.POLICY_RESOURCE), "generated")
                        .policy())
                .isEqualTo(PolicyReader.parse(sample.get("policy").string(), "expected")
                        .policy());
    }

    private static Compiler compiler() {
        return Compiler.javac()
                .withProcessors(new PolicyProcessor())
                .withClasspath(List.of(Build.annotations().toFile()));
    }

    private static String policy(Compilation compilation) throws IOException {
        assertThat(compilation.errors()).isEmpty();
        return new String(
                compilation
                        .generatedFile(StandardLocation.CLASS_OUTPUT, BuildRecord.POLICY_RESOURCE)
                        .orElseThrow()
                        .openInputStream()
                        .readAllBytes(),
                UTF_8);
    }
}
