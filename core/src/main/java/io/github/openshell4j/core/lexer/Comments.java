package io.github.openshell4j.core.lexer;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a lexer found in one file. Offsets count characters of the text as it is stored.
 *
 * @param lines trimmed, and without the comment's opener, closer or leading star
 * @param below for the offset of one of these lines, the lines of other text that follow it in the same paragraph
 * @param fault why the rest of the file could not be followed
 */
public record Comments(List<Line> lines, Map<Integer, List<String>> below, Optional<Fault> fault) {
    /** One line of a comment. */
    public record Line(String text, int offset) {}

    /** The place from which comments and strings cannot be told apart. */
    public record Fault(String cause, int offset) {}
}
