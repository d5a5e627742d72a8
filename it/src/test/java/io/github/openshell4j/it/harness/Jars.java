package io.github.openshell4j.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.testing.Cases;
import java.nio.file.Path;
import java.util.List;

/** The jars that this build has packaged. */
public final class Jars {
    public static final String VERSION = System.getProperty("project.version");

    /** The folders of the modules that are published. */
    public static final List<String> MODULES =
            List.of("runtime-annotations", "core", "prover", "java-lint", "processor", "junit-extension", "cli");

    private Jars() {}

    /** The jar of the module in {@code folder}, such as {@code processor}. */
    public static Path of(String folder) {
        String name = folder.equals("cli") ? "openshell4j" : "openshell4j-" + folder + "-" + VERSION;
        Path jar = Cases.checkout().resolve(folder).resolve("target").resolve(name + ".jar");
        assertThat(jar).as("packaged by `mvn verify -pl it -am`").isRegularFile();
        return jar;
    }
}
