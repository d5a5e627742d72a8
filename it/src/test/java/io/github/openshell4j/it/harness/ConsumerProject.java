package io.github.openshell4j.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A user's project in a folder outside the checkout, which Maven or Gradle builds against the packaged jars. */
public final class ConsumerProject {
    private static final String JVM_FLAGS = String.join(" ", Command.CHEAP_JVM);

    private final Path root;
    private final Map<String, String> environment = new HashMap<>();

    /** A project in {@code root}, usually a {@code @TempDir}. */
    public ConsumerProject(Path root) {
        this.root = root;
        environment.put("JAVA_HOME", System.getProperty("java.home"));
    }

    /** A copy of a folder of the checkout, such as {@code it/example}, without its build output. */
    public static ConsumerProject copyOf(String folder, Path root) {
        Path source = Cases.checkout().resolve(folder);
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path relative = source.relativize(file);
                if (!relative.startsWith("target")) {
                    Files.createDirectories(root.resolve(relative).getParent());
                    Files.copy(file, root.resolve(relative));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new ConsumerProject(root);
    }

    public Path root() {
        return root;
    }

    public Path path(String file) {
        return root.resolve(file);
    }

    public String read(String file) {
        return TextFiles.read(path(file), file, TextFiles.MIB);
    }

    public ConsumerProject write(String file, String text) {
        return write(file, text.getBytes(UTF_8));
    }

    public ConsumerProject write(String file, byte[] bytes) {
        try {
            Files.createDirectories(path(file).getParent());
            Files.write(path(file), bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Replaces {@code text}, which the file must hold exactly once. */
    public ConsumerProject edit(String file, String text, String replacement) {
        String old = read(file);
        assertThat(old).as(file).containsOnlyOnce(text);
        return write(file, old.replace(text, replacement));
    }

    public ConsumerProject delete(String file) {
        try {
            Files.delete(path(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Sets a variable for all later builds. {@code CI} is unset, and {@code JAVA_HOME} is the JDK of the tests. */
    public ConsumerProject env(String name, String value) {
        environment.put(name, value);
        return this;
    }

    /**
     * Has Maven run on JDK 25, or skips the test. It trusts the authorities that the tests' JDK does, since a JDK that
     * was only unpacked does not know that of a company's mirror.
     */
    public ConsumerProject onSecondJdk() {
        Path authorities = Path.of(System.getProperty("java.home"), "lib", "security", "cacerts");
        return env("JAVA_HOME", Tools.secondJdk().toString())
                .env("MAVEN_OPTS", JVM_FLAGS + " -Djavax.net.ssl.trustStore=" + authorities);
    }

    public Result maven(String... arguments) {
        return mavenCommand(root, arguments).run();
    }

    /** The Maven that runs the tests, to be started in {@code directory}. */
    public Command mavenCommand(Path directory, String... arguments) {
        Command maven = Command.of(
                        directory,
                        Path.of(System.getProperty("maven.home"), "bin", "mvn").toString(),
                        "--batch-mode",
                        "--no-transfer-progress",
                        "-Dmaven.repo.local=" + PrivateRepository.PATH,
                        "-DargLine=" + JVM_FLAGS)
                .with(List.of(arguments))
                .env("MAVEN_OPTS", JVM_FLAGS);
        environment.forEach(maven::env);
        return maven;
    }

    /** Runs Gradle with a daemon of its own, which {@code gradle("--stop")} ends. Skips the test without Gradle. */
    public Result gradle(String... arguments) {
        Path program = Tools.gradle();
        Path home = Cases.checkout().resolve("it/target/gradle-home");
        new ConsumerProject(home)
                .write("init.d/local.gradle", "allprojects { repositories { mavenLocal() } }\n")
                .write("gradle.properties", """
                        org.gradle.console=plain
                        org.gradle.daemon.idletimeout=120000
                        org.gradle.jvmargs=%s
                        org.gradle.vfs.watch=false
                        org.gradle.welcome=never
                        """.formatted(JVM_FLAGS));
        Command gradle = Command.of(root, program.toString(), "-Dmaven.repo.local=" + PrivateRepository.PATH)
                .with(List.of(arguments))
                .env("GRADLE_USER_HOME", home.toString())
                .env("GRADLE_OPTS", JVM_FLAGS);
        environment.forEach(gradle::env);
        return gradle.run();
    }
}
