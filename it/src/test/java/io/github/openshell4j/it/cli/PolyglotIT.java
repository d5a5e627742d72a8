package io.github.openshell4j.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.Cli;
import io.github.openshell4j.it.harness.ConsumerProject;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class PolyglotIT {
    private static final String POLICY = "openshell/policy.yaml";

    @Test
    void processorExtensionAndCommandAgreeAndAllSeeTheDockerfile(@TempDir Path root) {
        ConsumerProject project = ConsumerProject.copyOf("it/polyglot", root);

        project.maven("test").assertSucceeded();
        String generated = Cli.run(root, "generate").assertSucceeded().stdout();
        assertThat(generated)
                .isEqualTo(project.read("target/classes/META-INF/openshell/policy.yaml"))
                .contains("Issues.java:", "notify.ts:", "labels.py:", "checksums.go:", "start.sh:", "Dockerfile:");
        assertThat(ActionRunner.yaml(generated)).isEqualTo(ActionRunner.yaml(project.read(POLICY)));

        project.edit("Dockerfile", "fs read /opt/prompts", "fs read /opt/models");

        project.maven("test").assertFailedWith("/opt/models");
        Cli.run(root, "drift", "--policy", POLICY).assertFailedWith("/opt/models", "Dockerfile:6", "startup", "wider");
    }
}
