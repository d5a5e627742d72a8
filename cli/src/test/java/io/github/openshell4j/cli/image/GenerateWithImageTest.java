package io.github.openshell4j.cli.image;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The PATH holds nothing but stand-ins, so no real engine is ever called. */
@DisabledOnOs(OS.WINDOWS)
class GenerateWithImageTest {
    private static final String DOCKER_INSPECTION = """
            [{"Id": "sha256:1b4f", "RepoTags": ["agent:1"], "Config": {"User": "", "Env": ["TOKEN=hunter2"],
              "Cmd": null, "WorkingDir": "/work", "Entrypoint": ["/opt/java/openjdk/bin/java", "-jar", "/app/a.jar"]}}]
            """;
    /** Podman leaves out what is not set. */
    private static final String PODMAN_INSPECTION = """
            [{"Id": "1b4f", "RepoTags": ["localhost/agent:1"], "Config": {"Cmd": ["/srv/web/start"]}}]
            """;

    @TempDir
    Path directory;

    private Cli cli;

    @BeforeEach
    void anImage() throws IOException {
        cli = Cli.in(directory)
                .env("PATH", directory.resolve(".bin").toString())
                .file("calls", "");
        try (TarArchiveOutputStream tar =
                new TarArchiveOutputStream(Files.newOutputStream(directory.resolve("files.tar")), "UTF-8")) {
            tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
            for (String name : List.of(
                    ".dockerenv",
                    "etc/",
                    "opt/",
                    "opt/notes.txt",
                    "opt/my modèles/",
                    "opt/my modèles/" + "x".repeat(200) + "/",
                    "./code/")) {
                tar.putArchiveEntry(new TarArchiveEntry(name));
                tar.closeArchiveEntry();
            }
        }
    }

    /** {@code faults} are shell {@code case} arms that come before the normal ones. */
    private void standIn(String engine, String inspection, String faults) {
        cli.file(engine + ".json", inspection).file(".bin/" + engine, """
                #!/bin/sh
                echo "%1$s $*" >>calls
                case $1 in
                  %2$s
                  image) /bin/cat %1$s.json ;;
                  create) echo 6d8af538ec541dd581ebc2a24153a28329acb5268abe5ef868c1f1a261221752 ;;
                  export) /bin/cat files.tar ;;
                  rm) echo "$4" ;;
                esac
                """.formatted(engine, faults));
        assertThat(directory.resolve(".bin/" + engine).toFile().setExecutable(true))
                .isTrue();
    }

    private List<String> calls() throws IOException {
        String calls = Files.readString(directory.resolve("calls"));
        assertThat(Pattern.compile("openshell4j-\\S+")
                        .matcher(calls)
                        .results()
                        .map(name -> name.group())
                        .distinct())
                .hasSizeLessThan(2);
        return calls.replaceAll("openshell4j-\\S+", "NAME").lines().toList();
    }

    @Test
    void adviceGoesToStandardErrorAndGrantsNothing() throws IOException {
        standIn("docker", DOCKER_INSPECTION, "");

        Cli.Result result = cli.run("generate", "--image", "agent:1");

        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).isEqualTo(cli.run("generate").out());
        assertThat(result.err()).doesNotContain("hunter2").contains("""
                # @openshell fs read /code reason="a directory in the image"
                # @openshell fs read /opt/java reason="the image's command uses /opt/java/openjdk/bin/java"
                # @openshell fs read path="/opt/my modèles" reason="a directory in the image"
                """);
        assertThat(calls())
                .containsExactly(
                        "docker image inspect agent:1",
                        "docker create --name NAME --pull=never --entrypoint /never-started agent:1",
                        "docker export NAME",
                        "docker rm --force --volumes NAME");
    }

    @Test
    void podmanIsAskedWhenDockerLacksTheImage() throws IOException {
        standIn("docker", "", "image) echo '[]'; echo 'Error: No such image: agent:1' >&2; exit 1 ;;");
        standIn("podman", PODMAN_INSPECTION, "");

        assertThat(cli.run("generate", "--image", "agent:1", "--json").err()).contains("fs read /srv/web");
        assertThat(calls()).endsWith("podman rm --force --volumes NAME");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "create) echo 'disk full' >&2; exit 125 ;;",
                "export) echo 'disk full' >&2; exit 1 ;;",
                "export) echo 'disk full' >&2; /bin/cat docker.json docker.json docker.json ;;"
            })
    void aFailureWritesNothingAndStillRemovesTheContainer(String fault) throws IOException {
        standIn("docker", DOCKER_INSPECTION, fault);

        Cli.Result result = cli.run("generate", "--image", "agent:1", "-o", "policy.yaml");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("ImageInspectionFailed", "disk full");
        assertThat(directory.resolve("policy.yaml")).doesNotExist();
        assertThat(calls()).endsWith("docker rm --force --volumes NAME");
    }

    @Test
    void aContainerThatStaysIsNamed() {
        standIn("docker", DOCKER_INSPECTION, "rm) exit 1 ;;");
        assertThat(cli.run("generate", "--image", "agent:1").err())
                .contains("run `docker rm --force --volumes openshell4j-");
    }

    @Test
    void anImageNameIsNeverAnOption() throws IOException {
        standIn("docker", DOCKER_INSPECTION, "");

        assertThat(cli.run("generate", "--image=--privileged").exitCode()).isEqualTo(1);
        assertThat(calls()).isEmpty();
    }

    @Test
    void anEngineInTheProjectIsNotRun() throws IOException {
        standIn("docker", DOCKER_INSPECTION, "");

        assertThat(cli.env("PATH", ".bin").run("generate", "--image", "agent:1").err())
                .contains("NoContainerEngine", "--image-inspect");
        assertThat(calls()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"Config": {"Cmd": ["/srv/web/start"]}}] | 0 | fs read /srv/web
            {"Config": {"Cmd": ["/srv/web/start"]}}   | 0 | fs read /srv/web
            {"Config": {}}                            | 0 | nothing to add
            []                                        | 1 | one image
            {"name": "a package"}                     | 1 | `Config` must be
            {"Config": {"Cmd": 7}}                    | 1 | `Config.Cmd` must be
            """)
    void aSavedInspectionNeedsNoEngine(String inspection, int exitCode, String message) {
        Cli.Result result =
                cli.file("i.json", inspection).run("generate", "--image", "agent:1", "--image-inspect", "i.json");

        assertThat(result.exitCode()).isEqualTo(exitCode);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aSavedInspectionNeedsTheImagesName() {
        assertThat(cli.run("generate", "--image-inspect", "i.json").exitCode()).isEqualTo(2);
    }
}
