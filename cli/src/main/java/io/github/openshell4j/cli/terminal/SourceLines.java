package io.github.openshell4j.cli.terminal;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The lines that reports quote. A file that cannot be read again is not quoted. */
public final class SourceLines {
    private static final int MAX_BYTES = 16 * TextFiles.MIB;

    private final Function<String, Path> locate;
    private String file = "";
    private List<String> lines = List.of();

    /** {@code locate} finds a file by the name that it is shown under. */
    public SourceLines(Function<String, Path> locate) {
        this.locate = locate;
    }

    Optional<String> at(Location location) {
        if (location.line() < 1) {
            return Optional.empty();
        }
        if (!location.file().equals(file)) {
            file = location.file();
            lines = read();
        }
        return location.line() <= lines.size() ? Optional.of(lines.get(location.line() - 1)) : Optional.empty();
    }

    private List<String> read() {
        try {
            Path path = locate.apply(file);
            return Files.isRegularFile(path)
                    ? TextFiles.read(path, file, MAX_BYTES).lines().toList()
                    : List.of();
        } catch (InvalidInputException | java.nio.file.InvalidPathException e) {
            return List.of();
        }
    }
}
