package io.github.openshell4j.junit;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/**
 * The build of the module that a test belongs to. It is found from the test's own class file, so neither the working
 * directory nor another module's output on the class path can mislead it.
 *
 * @param classes the directory that the main sources were compiled into
 */
record Build(Path classes, boolean isGradle) {

    static Build of(Class<?> test, Settings settings) {
        Path testClasses = locationOf(test);
        boolean isGradle = System.getProperty("org.gradle.test.worker") != null
                || testClasses.resolve("../..").normalize().endsWith("classes");
        return new Build(settings.classes().orElseGet(() -> mainBeside(testClasses)), isGradle);
    }

    /** The command that rewrites the committed files. */
    String acceptCommand() {
        return program() + " test -D" + Settings.UPDATE + "=true";
    }

    /** The command that compiles everything again. Gradle's {@code clean} would restore the old output from its cache. */
    String rebuildCommand() {
        return program() + (isGradle ? " test --rerun-tasks" : " clean test");
    }

    /** How to make the build run the processor. */
    String processorSetup() {
        String version = Objects.toString(Build.class.getPackage().getImplementationVersion(), "VERSION");
        if (isGradle) {
            return """
                    list it first among the processors in the build script, and remove any `-proc:none`:
                      annotationProcessor("io.github.openshell4j:openshell4j-processor:%s")""".formatted(version);
        }
        return """
                list it first in the POM, under maven-compiler-plugin, and remove any `<proc>none</proc>`:
                  <annotationProcessorPaths>
                    <path>
                      <groupId>io.github.openshell4j</groupId>
                      <artifactId>openshell4j-processor</artifactId>
                      <version>%s</version>
                    </path>
                  </annotationProcessorPaths>""".formatted(version);
    }

    private String program() {
        String wrapper = isGradle ? "gradlew" : "mvnw";
        for (Path directory = classes; directory != null; directory = directory.getParent()) {
            if (Files.isRegularFile(directory.resolve(wrapper))) {
                return "./" + wrapper;
            }
        }
        return isGradle ? "gradle" : "mvn";
    }

    private static Path mainBeside(Path testClasses) {
        Path parent = testClasses.resolve("..").normalize();
        if (parent.resolve("..").normalize().endsWith("classes")) {
            return parent.resolveSibling("java").resolve("main"); // Gradle: build/classes/LANGUAGE/SOURCE_SET
        }
        if (parent.endsWith("out/test")) {
            return parent.resolveSibling("production").resolve(testClasses.getFileName()); // IntelliJ: out/test/MODULE
        }
        if (testClasses.endsWith("out/test/classes")) {
            return parent.resolveSibling("production").resolve("classes");
        }
        return parent.resolve(testClasses.endsWith("test") ? "main" : "classes"); // Eclipse with Gradle, and Maven
    }

    private static Path locationOf(Class<?> test) {
        try {
            return Path.of(
                    test.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new ExtensionConfigurationException("cannot tell where `" + test.getName() + "` was compiled to", e);
        }
    }
}
