package io.github.openshell4j.lint.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.lint.sdk.Sdks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterProperty;

/** Whatever a settings file holds, it is read or reported. */
class AnySettingsTest {
    private static final Sdks SDKS = Sdks.load(Path.of(""), List.of());

    private final Path root = Files.createTempDirectory("settings");
    private final Path resources = Files.createDirectory(root.resolve("resources"));

    AnySettingsTest() throws IOException {}

    @Provide
    Arbitrary<String> junk() {
        return Arbitraries.of(
                        "spring.ai.openai.base-url",
                        "a",
                        "=",
                        ": ",
                        "\n",
                        "\r\n",
                        "  ",
                        "- ",
                        "${",
                        "${a}",
                        "}",
                        "#{",
                        "\\",
                        "\\u12",
                        "&a ",
                        "*a",
                        "<<: ",
                        "---\n",
                        "[",
                        "\"",
                        "!t ",
                        "@a@",
                        "https://a.io",
                        "\0")
                .list()
                .ofMaxSize(14)
                .map(pieces -> String.join("", pieces));
    }

    @net.jqwik.api.Property(seed = "1", tries = 300)
    void isReadOrReported(@ForAll("junk") String text, @ForAll boolean isYaml) throws IOException {
        Path file = Files.writeString(resources.resolve(isYaml ? "application.yml" : "application.properties"), text);
        Detection detection = SpringSettings.beside(root.resolve("java"), root).detect(SDKS);
        Files.delete(file);

        assertThat(detection.unchecked())
                .allMatch(warning -> warning.location().file().startsWith("resources/"));
        assertThat(detection.observations())
                .allMatch(seen -> seen.location().line() <= text.lines().count() + 1);
    }

    @AfterProperty
    void removeDirectories() throws IOException {
        Files.delete(resources);
        Files.delete(root);
    }
}
