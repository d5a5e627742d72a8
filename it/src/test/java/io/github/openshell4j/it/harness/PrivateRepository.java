package io.github.openshell4j.it.harness;

import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/**
 * The local Maven repository of consumer builds. Our own group is a private folder that holds the jars of this build;
 * every other group is a link into the repository of the build that runs the tests, so that plugins and libraries are
 * downloaded once and nothing of ours is installed there.
 */
final class PrivateRepository {
    private static final List<String> MODULES =
            List.of("runtime-annotations", "core", "prover", "processor", "junit-extension");

    static final Path PATH = create();

    private PrivateRepository() {}

    private static Path create() {
        Path root = Cases.checkout().resolve("it/target/repository");
        try {
            Path own = Files.createDirectories(root);
            Path shared = Path.of(System.getProperty("shared.repository"));
            for (String name : List.of("io", "github", "openshell4j")) {
                linkAllBut(name, shared, own);
                shared = shared.resolve(name);
                own = Files.createDirectories(own.resolve(name));
            }
            install(own, "parent", Cases.checkout().resolve("pom.xml"), ".pom");
            for (String module : MODULES) {
                Path pom = module.equals("processor") ? Path.of("dependency-reduced-pom.xml") : Path.of("pom.xml");
                install(own, module, Cases.checkout().resolve(module).resolve(pom), ".pom");
                install(own, module, Jars.of(module), ".jar");
            }
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void linkAllBut(String name, Path shared, Path own) throws IOException {
        if (!Files.isDirectory(shared)) {
            return;
        }
        try (Stream<Path> groups = Files.list(shared)) {
            for (Path group : groups.toList()) {
                Path link = own.resolve(group.getFileName().toString());
                if (!group.endsWith(name) && !Files.exists(link, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createSymbolicLink(link, group);
                }
            }
        }
    }

    private static void install(Path group, String module, Path file, String extension) throws IOException {
        String artifact = "openshell4j-" + module;
        Path folder = Files.createDirectories(group.resolve(artifact).resolve(Jars.VERSION));
        Files.copy(
                file, folder.resolve(artifact + "-" + Jars.VERSION + extension), StandardCopyOption.REPLACE_EXISTING);
    }
}
