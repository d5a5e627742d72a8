package io.github.openshell4j.processor;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.source.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds a module's directory when neither an option nor a build tool's convention for output tells it. */
final class Roots {
    private Roots() {}

    /** The module of these source directories or, if they are in none, the directory that holds them all. */
    static Path ofSources(Collection<Path> sourceRoots) {
        Path common = null;
        for (Path sourceRoot : new TreeSet<>(sourceRoots)) {
            Path module = moduleAbove(sourceRoot);
            if (module != null) {
                return module;
            }
            common = common == null ? sourceRoot : common;
            while (!sourceRoot.startsWith(common) && common.getParent() != null) {
                common = Objects.requireNonNull(common.getParent());
            }
        }
        return Objects.requireNonNull(common);
    }

    /** The nearest directory, from this one up, that has a config or a build file or holds it as a source set. */
    static @Nullable Path moduleAbove(Path start) {
        for (Path directory = start; directory != null; directory = directory.getParent()) {
            if (Files.exists(directory.resolve(Config.FILE_NAME)) || Layout.hasBuildFile(directory)) {
                return directory;
            }
            Path below = directory.relativize(start);
            if (below.getNameCount() >= 3
                    && below.startsWith("src")
                    && below.getName(2).endsWith("java")) {
                return directory;
            }
            if (Layout.isOutputName(String.valueOf(directory.getFileName()))
                    || Files.exists(directory.resolve(".git"))) {
                return null; // what a build has put there, or another repository, is not part of the module above
            }
        }
        return null;
    }
}
