package io.github.openshell4j.it.consumer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.it.harness.Command;
import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** A release build of a clone, installed by Maven itself into an empty local repository. */
@Tag("slow")
class InstallIT {
    @TempDir
    static Path folder;

    private static Path clone;
    private static String repositoryOption;

    @BeforeAll
    static void cloneAndInstall() {
        assumeTrue(Files.exists(Cases.checkout().resolve(".git")), "not a git checkout");
        clone = folder.resolve("a clone");
        repositoryOption = "-Dmaven.repo.local=" + folder.resolve("repository");
        git("clone", "--quiet", Cases.checkout().toUri().toString(), clone.toString());

        new ConsumerProject(clone)
                .env("TZ", "Pacific/Auckland")
                .maven(repositoryOption, "install", "-Prelease", "-Dquick", "-Dmaven.test.skip")
                .assertSucceeded();
    }

    @Test
    void aProjectElsewhereRunsTheMainJob() {
        Shop.assertVerified(Shop.in(folder.resolve("shop")).maven(repositoryOption, "test", Shop.UPDATE));
    }

    @ParameterizedTest
    @FieldSource("io.github.openshell4j.it.harness.Jars#MODULES")
    void aModuleIsInstalledWithSourcesAndJavadoc(String module) {
        String artifact = "openshell4j-" + module;
        Path installed = folder.resolve("repository/io/github/openshell4j")
                .resolve(artifact)
                .resolve(Jars.VERSION);
        for (String suffix : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
            assertThat(installed.resolve(artifact + "-" + Jars.VERSION + suffix))
                    .isNotEmptyFile();
        }
    }

    @ParameterizedTest
    @FieldSource("io.github.openshell4j.it.harness.Jars#MODULES")
    void anotherFolderAndTimeZoneGiveTheSameJar(String module) throws IOException {
        assumeTrue(git("status", "--porcelain").isEmpty(), "the clone lacks what is not committed");
        Path jar = Jars.of(module);

        assertThat(Files.mismatch(jar, clone.resolve(Cases.checkout().relativize(jar))))
                .as("where %s differs; `mvn clean` removes what earlier builds left", jar)
                .isEqualTo(-1);
    }

    private static String git(String... arguments) {
        return Command.of(Cases.checkout(), "git")
                .with(List.of(arguments))
                .run()
                .assertSucceeded()
                .stdout();
    }
}
