package io.github.openshell4j.core.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.format.PolicyWriter;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ValidationConformanceTest {
    private static final Set<String> INVALID_IN_CORPUS = Set.of(
            "community-base",
            "community-droid",
            "community-ollama",
            "community-openclaw",
            "fullsend-hello-world",
            "fullsend-readonly-web",
            "nemoclaw-langchain",
            "nemoclaw-march",
            "openshell-local-inference");

    @TestFactory
    Stream<DynamicTest> everyCaseGetsItsVerdict(@TempDir Path directory) {
        return Stream.of("validation", "validation-edges")
                .flatMap(name -> Cases.conformance(name).stream())
                .map(json -> dynamicTest(json.get("name").string(), () -> {
                    Path file = Files.writeString(
                            directory.resolve("policy.yaml"), json.get("yaml").string());
                    List<Diagnostic> found = PolicyReader.diagnose(file, "policy.yaml", false);
                    String why =
                            json.get("name").string() + ", " + json.get("why").string();
                    if (!json.get("valid").isTrue()) {
                        assertThat(found).as(why).anyMatch(Diagnostic::isError);
                        assertThatThrownBy(() -> PolicyReader.read(file, "policy.yaml"))
                                .isInstanceOf(InvalidInputException.class);
                        return;
                    }
                    assertThat(found).as(why).noneMatch(Diagnostic::isError);
                    assertRoundTrip(file);
                    if (json.get("why").string().startsWith("L")) {
                        assertThat(found).as(why).isNotEmpty();
                    }
                }));
    }

    @Test
    void publishedPoliciesGetTheirVerdicts() throws IOException {
        try (Stream<Path> listing = Files.list(Cases.corpus("policies"))) {
            List<Path> files =
                    listing.filter(file -> file.toString().endsWith(".yaml")).toList();
            assertThat(files).hasSize(34);
            for (Path file : files) {
                String name = file.getFileName().toString().replace(".yaml", "");
                List<Diagnostic> found = PolicyReader.diagnose(file, name, false);
                assertThat(found.stream().anyMatch(Diagnostic::isError))
                        .as("%s: %s", name, found)
                        .isEqualTo(INVALID_IN_CORPUS.contains(name));
                if (!INVALID_IN_CORPUS.contains(name)) {
                    assertRoundTrip(file);
                }
            }
        }
    }

    private static void assertRoundTrip(Path file) {
        SourcedPolicy policy = PolicyReader.read(file, "policy.yaml");
        String written = PolicyWriter.write(policy, List.of());
        assertThat(PolicyReader.parse(written, "written.yaml").policy()).isEqualTo(policy.policy());
    }
}
