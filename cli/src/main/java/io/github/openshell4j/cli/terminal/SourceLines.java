package io.github.openshell4j.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lexer.Lines;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The lines that reports quote. A line that cannot be read again, as UTF-8, is not quoted. */
public final class SourceLines {
    private static final int MAX_BYTES = 16 * TextFiles.MIB;
    /** A report goes back and forth between a policy and the sources, which come in order. */
    private static final int KEPT_FILES = 4;

    private final Function<String, Path> locate;
    private final Map<String, Lines> recent = new LinkedHashMap<>(KEPT_FILES, 1, true);

    // A minified file has all its errors on one line.
    private String lastPlace = "";
    private Optional<int[]> lastLine = Optional.empty();

    /** {@code locate} finds a file by the name that it is shown under. */
    public SourceLines(Function<String, Path> locate) {
        this.locate = locate;
    }

    /** The code points of a line, without white space at its end. */
    Optional<int[]> at(Location location) {
        String place = location.fileAndLine();
        if (!place.equals(lastPlace)) {
            lastPlace = place;
            String line = location.line() < 1
                    ? null
                    : lines(location.file()).text(location.line()).orElse(null);
            lastLine = line == null || line.indexOf('\uFFFD') >= 0
                    ? Optional.empty()
                    : Optional.of(codePoints(line.stripTrailing()));
        }
        return lastLine;
    }

    private static int[] codePoints(String text) {
        int[] points = new int[text.codePointCount(0, text.length())];
        for (int i = 0, at = 0; i < points.length; at += Character.charCount(points[i++])) {
            points[i] = text.codePointAt(at);
        }
        return points;
    }

    private Lines lines(String file) {
        Lines lines = recent.get(file);
        if (lines == null) {
            lines = read(file);
            recent.put(file, lines);
        }
        if (recent.size() > KEPT_FILES) {
            recent.remove(recent.keySet().iterator().next());
        }
        return lines;
    }

    private Lines read(String file) {
        try {
            Path path = locate.apply(file);
            return new Lines(Files.isRegularFile(path) ? TextFiles.readLeniently(path, file, MAX_BYTES, UTF_8) : "");
        } catch (InvalidInputException | InvalidPathException e) {
            return new Lines("");
        }
    }
}
