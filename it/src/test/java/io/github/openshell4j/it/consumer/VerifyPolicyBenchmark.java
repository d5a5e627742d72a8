package io.github.openshell4j.it.consumer;

import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Timing;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints what the policy test, with its proof, adds to the example's {@code mvn test}, as it is and with more code. */
class VerifyPolicyBenchmark {
    private static final String DEFAULT_JVM = "-DargLine=";

    @ParameterizedTest
    @ValueSource(ints = {0, 500, 5_000})
    void example(int moreFiles, @TempDir Path root) {
        ConsumerProject example = ConsumerProject.copyOf("it/example", root);
        for (int i = 0; i < moreFiles; i++) {
            String directive = i % 25 == 0
                    ? "// @openshell egress api.github.com:443 allow=GET:/repos/r" + i + "/** reason=r\n"
                    : "";
            String methods = IntStream.range(0, 50)
                    .mapToObj(m -> "    /** A remark. */\n    int m" + m + "() { return \"text\".length(); }\n")
                    .collect(Collectors.joining());
            example.write(
                    "src/main/java/p" + i / 25 + "/C" + i + ".java",
                    "package p" + i / 25 + ";\n" + directive + "class C" + i + " {\n" + methods + "}\n");
        }
        Shop.assertVerified(example.maven("test", Shop.UPDATE));

        Command without = example.mavenCommand(root, "test", DEFAULT_JVM, "-Dtest=AgentTest");
        Command with = example.mavenCommand(root, "test", DEFAULT_JVM, "-Dtest=AgentTest,SandboxPolicyTest");
        double[] seconds = Timing.best(without, with);

        System.out.printf(
                Locale.ROOT,
                "@VerifyPolicy on the example plus %,d files: adds %.2f s to %.2f s%n",
                moreFiles,
                seconds[1] - seconds[0],
                seconds[0]);
    }
}
