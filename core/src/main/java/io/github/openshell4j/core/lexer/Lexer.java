package io.github.openshell4j.core.lexer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A cursor over one file, with the forms of comment and string that languages share. */
abstract class Lexer {
    static final int MAX_NESTING = 200;

    /** Stands for the character past the end of the text, and for code that only the end of the text closes. */
    static final char END = '\uFFFF';

    final String text;
    int at;

    /** The text again. Until the JVM has warmed up, an array is several times faster to read. */
    private final char[] chars;

    private final List<Comments.Line> lines = new ArrayList<>();
    private final Map<Integer, List<String>> below = new HashMap<>();
    private int lastLineEnd = -1;
    private String prefix = "";
    private boolean collecting;
    private int nesting;

    Lexer(String text) {
        this.text = text;
        chars = text.toCharArray();
    }

    /** Reads the whole text. */
    abstract void file();

    final Comments comments(String wantedPrefix) {
        prefix = wantedPrefix;
        collecting = true;
        try {
            file();
            return new Comments(lines, below, Optional.empty());
        } catch (Lost lost) {
            return new Comments(lines, below, Optional.of(new Comments.Fault(lost.cause, storedOffset(lost.offset))));
        }
    }

    /** The offset in the stored file of an offset in {@link #text}. */
    int storedOffset(int offset) {
        return offset;
    }

    final boolean more() {
        return at < chars.length;
    }

    final char charAt(int offset) {
        return offset >= 0 && offset < chars.length ? chars[offset] : END;
    }

    final char peek() {
        return at < chars.length ? chars[at] : END;
    }

    final boolean sees(String expected) {
        // The first character nearly always settles it, at a fraction of the cost in a JVM that is still cold.
        return (expected.isEmpty() || peek() == expected.charAt(0)) && text.startsWith(expected, at);
    }

    final boolean skip(String expected) {
        boolean found = sees(expected);
        at += found ? expected.length() : 0;
        return found;
    }

    /** Skips a run of one character, and returns its length. */
    final int skipRun(char c) {
        int start = at;
        while (peek() == c) {
            at++;
        }
        return at - start;
    }

    /** Skips letters, digits and underscores, and returns them. */
    final String word() {
        int start = at;
        while (at < chars.length && isWord(chars[at])) {
            at++;
        }
        return text.substring(start, at);
    }

    static boolean isWord(char c) {
        return (c >= 'a' && c <= 'z') || c == '_' || (c >= '0' && Character.isLetterOrDigit(c));
    }

    static boolean isLineEnd(char c) {
        return c == '\n' || c == '\r';
    }

    final void skipToLineEnd() {
        skipInLineTo('\n', '\n', '\n');
    }

    /** Skips to the first of three characters, or else to the end of the line. */
    final void skipInLineTo(char first, char second, char third) {
        int i = at;
        while (i < chars.length
                && chars[i] != first
                && chars[i] != second
                && chars[i] != third
                && !isLineEnd(chars[i])) {
            i++;
        }
        at = i;
    }

    /** Skips one character, or both of CRLF. */
    final void advance() {
        at = Math.min(text.length(), at + (sees("\r\n") ? 2 : 1));
    }

    /** Skips the rest of the line with its end, and returns it without. */
    final String restOfLine() {
        int start = at;
        skipToLineEnd();
        String line = text.substring(start, at);
        advance();
        return line;
    }

    final void skipBlanks() {
        while (peek() == ' ' || peek() == '\t') {
            at++;
        }
    }

    /** Reads a line comment whose opener has been skipped. */
    final void lineComment() {
        int start = at;
        skipToLineEnd();
        commentLine(start, at, false);
    }

    /**
     * Reads a block comment whose opener has been skipped.
     *
     * @param starOnFirstLine whether the second star of {@code /**} is dropped like those that lead later lines
     */
    final void blockComment(boolean nests, boolean starOnFirstLine) {
        int start = at;
        if (!nests) {
            int end = text.indexOf("*/", start);
            at = end < 0 ? text.length() : end;
        }
        for (int depth = 1; depth > 0; ) {
            requireMore(start - 2, "comment");
            if (skip("*/")) {
                depth--;
            } else if (nests && skip("/*")) {
                depth++;
            } else {
                at++;
            }
        }
        if (collecting && (lastLineEnd >= 0 || text.substring(start, at).contains(prefix))) {
            commentLines(start, starOnFirstLine);
        }
    }

    private void commentLines(int start, boolean starOnFirstLine) {
        int lineStart = start;
        for (int i = start; i <= at - 2; i++) {
            if (i == at - 2 || isLineEnd(text.charAt(i))) {
                commentLine(lineStart, i, starOnFirstLine || lineStart != start);
                lineStart = i + 1;
            }
        }
    }

    final void commentLine(int start, int end, boolean dropStar) {
        int from = skipSpace(start, end);
        if (dropStar && from < end && text.charAt(from) == '*') {
            from = skipSpace(from + 1, end);
        }
        if (collecting && from + prefix.length() <= end && text.startsWith(prefix, from)) {
            lines.add(new Comments.Line(text.substring(from, end).stripTrailing(), storedOffset(from)));
            lastLineEnd = end;
        } else if (lastLineEnd >= 0 && from < end) {
            lastLineEnd = goesOnAt(from) ? end : -1;
            if (lastLineEnd >= 0) {
                int offset = lines.get(lines.size() - 1).offset();
                below.putIfAbsent(offset, new ArrayList<>());
                Objects.requireNonNull(below.get(offset)).add(text.substring(from, end));
            }
        }
    }

    /** Whether only space, comments' signs and at most one line end lie between the last kept line and {@code from}. */
    private boolean goesOnAt(int from) {
        int lineEnds = 0;
        for (int i = lastLineEnd; i < from; i++) {
            if (!isSpace(chars[i]) && "/#*".indexOf(chars[i]) < 0) {
                return false;
            }
            lineEnds += isLineEnd(chars[i]) && !text.startsWith("\r\n", i) ? 1 : 0;
        }
        return lineEnds <= 1;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    private int skipSpace(int start, int end) {
        int from = start;
        while (from < end && isSpace(chars[from])) {
            from++;
        }
        return from;
    }

    /** Skips the quote that stands here, or three of it, and returns them: the same closes the string. */
    final String singleOrTripleQuote() {
        String single = String.valueOf(peek());
        String quotes = sees(single.repeat(3)) ? single.repeat(3) : single;
        skip(quotes);
        return quotes;
    }

    /** Skips a string whose opener has been skipped, up to and with its closer. */
    final void string(String closer, Quoting quoting) {
        string(closer, quoting, "");
    }

    /**
     * Skips a string that may hold code.
     *
     * @param hole what starts code in the string, which {@link #hole} then reads; empty if nothing does
     */
    final void string(String closer, Quoting quoting, String hole) {
        int start = at - 1;
        while (!skip(closer)) {
            if (!quoting.spansLines && (!more() || isLineEnd(peek()))) {
                return;
            }
            requireMore(start, "string");
            if (!hole.isEmpty() && skip(hole)) {
                nestedHole();
            } else {
                at += quoting.hasEscapes && peek() == '\\' ? 1 : 0;
                advance();
                skipInLineTo(closer.charAt(0), hole.isEmpty() ? '\\' : hole.charAt(0), '\\');
            }
        }
    }

    /** Reads the code inside a string, up to and with its end. */
    void hole() {
        throw new IllegalStateException("this language has no code in strings");
    }

    /** Reads a {@link #hole} within the limit on nesting. */
    final void nestedHole() {
        enter();
        hole();
        leave();
    }

    final void enter() {
        if (++nesting > MAX_NESTING) {
            throw new Lost("strings and code nest deeper than the limit of " + MAX_NESTING, at);
        }
    }

    final void leave() {
        nesting--;
    }

    final void requireMore(int start, String what) {
        if (!more()) {
            throw new Lost("the " + what + " that starts here never ends", start);
        }
    }

    /** The state to return to if a guess about what follows proves wrong. */
    final Mark mark() {
        return new Mark(at, lines.size(), nesting);
    }

    final void reset(Mark mark) {
        at = mark.at();
        lines.subList(mark.lines(), lines.size()).clear();
        lastLineEnd = -1;
        nesting = mark.nesting();
    }

    record Mark(int at, int lines, int nesting) {}

    /** Whether a string can hold a line end, and whether a backslash in it hides the next character. */
    enum Quoting {
        LINE(false, true),
        RAW_LINE(false, false),
        BLOCK(true, true),
        RAW_BLOCK(true, false);

        final boolean spansLines;
        final boolean hasEscapes;

        Quoting(boolean spansLines, boolean hasEscapes) {
            this.spansLines = spansLines;
            this.hasEscapes = hasEscapes;
        }

        static Quoting of(boolean spansLines, boolean hasEscapes) {
            return spansLines ? (hasEscapes ? BLOCK : RAW_BLOCK) : (hasEscapes ? LINE : RAW_LINE);
        }
    }

    /** The text is not what its language allows, or the lexer has misread it. */
    static final class Lost extends RuntimeException {
        final String cause;
        final int offset;

        Lost(String cause, int offset) {
            super(cause, null, false, false);
            this.cause = cause;
            this.offset = offset;
        }
    }
}
