package io.github.openshell4j.processor;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The {@code -A} options.
 *
 * @param sources as written
 */
record Options(Optional<Path> root, List<Path> sources) {
    static final String ROOT = "openshell.root";
    static final String SOURCES = "openshell.sources";

    static Options of(Map<String, String> options) {
        Optional<Path> root = Optional.empty();
        if (options.containsKey(ROOT)) {
            root = Optional.of(directory(ROOT, path(ROOT, options.get(ROOT))));
        }
        List<Path> sources = new ArrayList<>();
        if (options.containsKey(SOURCES)) {
            for (String source :
                    Objects.requireNonNullElse(options.get(SOURCES), "").split(",", -1)) {
                sources.add(path(SOURCES, source));
            }
        }
        return new Options(root, sources);
    }

    /** The source directories, each found from the root or else from the working directory. */
    List<Path> sourcesFrom(Path projectRoot) {
        List<Path> directories = new ArrayList<>();
        for (Path source : sources) {
            Path inRoot = projectRoot.resolve(source);
            directories.add(directory(SOURCES, Files.isDirectory(inRoot) || !Files.exists(source) ? inRoot : source));
        }
        return directories;
    }

    private static Path path(String option, @Nullable String value) {
        if (value == null || value.isBlank()) {
            throw error(option, "has an empty value");
        }
        try {
            return Path.of(value.strip());
        } catch (InvalidPathException e) {
            throw error(option, "names `" + value + "`, which is not a path");
        }
    }

    private static Path directory(String option, Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        if (!Files.isDirectory(absolute)) {
            throw error(option, "names `" + absolute + "`, which is not a directory");
        }
        return absolute;
    }

    private static InvalidInputException error(String option, String fault) {
        return new InvalidInputException(
                Diagnostic.error(ProcessorTag.BAD_OPTION, Reporter.NOWHERE, "`-A" + option + "` " + fault)
                        .withHelp("give an absolute path, such as Maven's `${project.basedir}`"));
    }
}
