package io.github.openshell4j.core.diagnostic;

import io.github.openshell4j.core.text.Utf8Order;

/**
 * A place in a user's file.
 *
 * @param file as it is shown: relative to the project root with {@code /}, or as the user typed it
 * @param line from 1, or 0 for the whole file
 * @param column from 1, in characters, or 0 for the whole line
 */
public record Location(String file, int line, int column) implements Comparable<Location> {
    public static Location of(String file) {
        return new Location(file, 0, 0);
    }

    public static Location of(String file, int line) {
        return new Location(file, line, 0);
    }

    /** The same line, without a column. */
    public Location wholeLine() {
        return of(file, line);
    }

    /** {@code file:line}, the form in which code is cited. */
    public String fileAndLine() {
        return line == 0 ? file : file + ":" + line;
    }

    @Override
    public int compareTo(Location other) {
        int byFile = Utf8Order.INSTANCE.compare(file, other.file);
        if (byFile != 0) {
            return byFile;
        }
        return line != other.line ? Integer.compare(line, other.line) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return column == 0 ? fileAndLine() : fileAndLine() + ":" + column;
    }
}
