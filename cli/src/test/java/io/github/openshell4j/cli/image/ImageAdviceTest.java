package io.github.openshell4j.cli.image;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Declared;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageAdviceTest {
    private static List<String> advice(Image image, FilesystemPolicy files) {
        return advice(image, Declared.of("egress a.test:443").policy().withFilesystem(files));
    }

    private static List<String> advice(Image image, Policy policy) {
        return ImageAdvice.of(image, SourcedPolicy.of(policy)).stream()
                .map(directive -> directive.words().get(1))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "/opt/java/openjdk/bin/java, /opt/java",
        "/home/agent/bin/run, /home/agent",
        "/var/lib/agent/run, /var/lib",
        "/code/bin/run, /code/bin",
        "/entrypoint.sh, /entrypoint.sh",
        "/code/lib/*:/srv/web/x.jar:rel, /code/lib /srv/web",
        "/opt/*, /opt",
        "/*, ''",
        "/usr/../code/run, /code",
        "/usrx/run, /usrx",
        "/usr/bin/java, ''",
        "/app/agent.jar, ''",
        "/var/log/agent/out, ''",
        "/, ''",
        "code/run, ''",
        "/code/run --fast, ''"
    })
    void anArgumentSuggestsItsDirectory(String argument, String expected) {
        Image image = new Image("", List.of(argument), List.of());
        assertThat(String.join(" ", advice(image, FilesystemPolicy.WORKDIR_ONLY)))
                .isEqualTo(expected);
    }

    @Test
    void theBaselinePathsAreOpenOnlyWithANetworkRule() {
        Image image = new Image(
                "",
                List.of("/usr/bin/java", "/app/agent.jar", "/var/log/agent/out"),
                List.of("/app", "/etc", "/tmp", "/usr"));
        Policy offline = Declared.of("fs read /models").policy();

        assertThat(advice(image, FilesystemPolicy.WORKDIR_ONLY)).isEmpty();
        assertThat(advice(image, offline)).containsExactly("/app", "/var/log");
        assertThat(advice(image, offline.withFilesystem(FilesystemPolicy.WORKDIR_ONLY)))
                .containsExactly("/app", "/etc", "/tmp", "/usr", "/var/log");
    }

    @Test
    void theWorkingDirectoryCountsOnlyWhenThePolicyLeavesItOut() {
        FilesystemPolicy without = new FilesystemPolicy(false, List.of(), List.of());
        Image image = new Image("/build/agent/", List.of(), List.of());

        assertThat(advice(image, FilesystemPolicy.WORKDIR_ONLY)).isEmpty();
        assertThat(advice(image, without)).containsExactly("/build/agent");
        assertThat(advice(new Image("/", List.of(), List.of()), without)).isEmpty();
    }

    @Test
    void whatIsDeclaredOrAlreadySuggestedIsLeftOut() {
        Image image = new Image(
                "",
                List.of("/code/bin/run", "/opt/tool/bin/x"),
                List.of(
                        "/boot",
                        "/code",
                        "/code/bin",
                        "/data",
                        "/data/cache",
                        "/home/ubuntu",
                        "/lib.usr-is-merged",
                        "/opt/models",
                        "/var/lib"));
        FilesystemPolicy files = new FilesystemPolicy(true, List.of("/opt/tool/bin"), List.of("/data/cache"));

        assertThat(advice(image, files)).containsExactly("/code", "/opt/models");
    }
}
