package io.github.openshell4j.it.lint;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.Jars;
import io.github.openshell4j.it.harness.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lint from the packaged jars, where classes are relocated and the SDK rows are a resource. */
class LintIT {
    private static final String SOURCE = "src/main/java/Agent.java";
    private static final String FINDING = "`new Socket` connects to `db.example.com:5432`, which is not declared";

    @TempDir
    Path root;

    @BeforeEach
    void writeProject() throws IOException {
        Files.createDirectories(root.resolve("src/main/java"));
        Files.createDirectories(root.resolve("src/main/resources"));
        Files.writeString(root.resolve("openshell-annotate.toml"), "[lint]\nlevel = \"error\"\n");
        Files.writeString(
                root.resolve("src/main/resources/application.yaml"), "spring.ai.openai.api-key: ${OPENAI_API_KEY}\n");
        Files.writeString(root.resolve(SOURCE), """
                class Agent {
                    Object connect() throws Exception {
                        return new java.net.Socket("db.example.com", 5432);
                    }
                }
                """);
    }

    private Result lint(String... jvmOptions) {
        return Command.java(root, jvmOptions)
                .with(List.of("-jar", Jars.of("cli").toString(), "lint", "--deny-warnings", "--format", "compact"))
                .run();
    }

    @Test
    void theCompilerAndTheCommandFindTheSame() {
        String[] findings = {"Agent.java:3", FINDING, "api.openai.com:443", "OPENAI_API_KEY"};

        Command.java(root, "-m", "jdk.compiler/com.sun.tools.javac.Main")
                .with(List.of("-processorpath", Jars.of("processor").toString(), "-Aopenshell.root=" + root))
                .with(List.of("-d", "target/classes", SOURCE))
                .run()
                .assertFailedWith(findings);
        lint().assertFailedWith(findings);
    }

    @Test
    void withoutACompilerTheCommandSaysSo() {
        lint("--limit-modules", "java.se").assertFailedWith("warning[unchecked]", "this Java has no compiler");
    }
}
