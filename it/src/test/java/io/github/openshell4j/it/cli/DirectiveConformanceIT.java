package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Result;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class DirectiveConformanceIT {
    static Stream<Named<JsonValue>> cases() {
        return Cases.conformance("directives").stream()
                .map(example -> Named.of(example.get("name").string(), example));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void throughThePackagedJar(JsonValue example, @TempDir Path root) {
        ConsumerProject project = new ConsumerProject(root);
        JsonValue files = example.get("files");
        files.keys().forEach(name -> project.write(name, files.get(name).string()));
        if (!example.get("config").stringOr("").isEmpty()) {
            project.write("openshell-annotate.toml", example.get("config").string());
        }

        Result result = Cli.command(root, "generate", "--format", "compact")
                .env("LC_ALL", "C.UTF-8")
                .run();

        if (example.get("policy").isPresent()) {
            assertThat(ActionRunner.yaml(result.assertSucceeded().stdout()))
                    .isEqualTo(ActionRunner.yaml(example.get("policy").string()));
        } else {
            assertThat(result.exitCode()).as(result.output()).isEqualTo(1);
            assertThat(result.stdout()).isEmpty();
            assertThat(result.stderr()).contains("error: " + example.get("at").string() + ": ");
        }
    }
}
