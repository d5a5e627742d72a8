package io.github.openshell4j.core.project;

import io.github.openshell4j.core.source.Layout;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A directory into which Maven, Gradle or an IDE compiles by default.
 *
 * @param root of the module that it belongs to
 * @param isMain whether it takes the main source set
 */
public record ClassOutput(Path root, boolean isMain) {
    /** Their paths from the root, in which {@code *} is any name. */
    private static final List<List<String>> CONVENTIONS = List.of(
            List.of("target", "classes"),
            List.of("target", "test-classes"),
            List.of("build", "classes", "*", "*"),
            List.of("out", "*", "classes"),
            List.of("bin", "*"));

    /** What this directory is by convention, if it stands in a module. */
    public static Optional<ClassOutput> of(Path classes) {
        Path directory = classes.toAbsolutePath().normalize();
        for (List<String> convention : CONVENTIONS) {
            Path root = ancestorAbove(directory, convention);
            if (root != null && (Layout.hasBuildFile(root) || Layout.hasMainSources(root))) {
                boolean isMain = directory.endsWith("main")
                        || directory.endsWith("target/classes")
                        || directory.endsWith("production/classes");
                return Optional.of(new ClassOutput(root, isMain));
            }
        }
        return Optional.empty();
    }

    private static @Nullable Path ancestorAbove(Path directory, List<String> names) {
        Path current = directory;
        for (int i = names.size() - 1; i >= 0 && current != null; i--) {
            current = names.get(i).equals("*") || current.endsWith(names.get(i)) ? current.getParent() : null;
        }
        return current;
    }
}
