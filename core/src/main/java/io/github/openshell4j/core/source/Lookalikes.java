package io.github.openshell4j.core.source;

import io.github.openshell4j.core.declaration.DirectiveParser;
import io.github.openshell4j.core.declaration.Verb;
import java.util.ArrayList;
import java.util.List;

/** Finds the lines that a person would take for directives, whatever the language makes of them. */
final class Lookalikes {
    /** A byte order mark, and the signs that start a comment in one language or another. */
    private static final String SIGNS = "\uFEFF#/*-;%<!";

    private static final String MARKER = DirectiveParser.MARKER;

    private Lookalikes() {}

    /** The offset of each marker that has nothing but space and such signs before it on its line. */
    static List<Integer> in(String text) {
        List<Integer> offsets = new ArrayList<>();
        for (int at = text.indexOf(MARKER); at >= 0; at = text.indexOf(MARKER, at + 1)) {
            if (isBlank(text, at + MARKER.length()) && leadsItsLine(text, at)) {
                offsets.add(at);
            }
        }
        return offsets;
    }

    /**
     * Where comments are unknown: the offset of the first marker with a verb after it and a sign before; or else -1. In
     * a Makefile, the marker without a sign runs OpenShell's own command.
     */
    static int firstInAnyLanguage(String text) {
        for (int at = text.indexOf(MARKER); at >= 0; at = text.indexOf(MARKER, at + 1)) {
            int from = beforeBlanks(text, at);
            boolean hasSign = (from > 0 && (SIGNS + ":'").indexOf(text.charAt(from - 1)) >= 0)
                    || text.regionMatches(true, from - 3, "rem", 0, 3);
            if (hasSign && verbFollows(text, at + MARKER.length())) {
                return at;
            }
        }
        return -1;
    }

    /** The offset of the first line that would be a directive but for its marker's capitals or ending; or else -1. */
    static int firstMisspelt(String text) {
        for (int at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
            if (text.regionMatches(true, at, MARKER, 0, MARKER.length()) && leadsItsLine(text, at)) {
                int end = at + MARKER.length();
                end += text.regionMatches(true, end, "4j", 0, 2) ? 2 : 0;
                end += text.startsWith(":", end) ? 1 : 0;
                if (!text.substring(at, end).equals(MARKER) && verbFollows(text, end)) {
                    return at;
                }
            }
        }
        return -1;
    }

    static boolean followsThreeSlashes(String text, int offset) {
        return text.startsWith("///", beforeBlanks(text, offset) - 3);
    }

    private static int beforeBlanks(String text, int offset) {
        int from = offset;
        while (isBlank(text, from - 1)) {
            from--;
        }
        return from;
    }

    private static boolean verbFollows(String text, int offset) {
        int start = offset;
        while (isBlank(text, start)) {
            start++;
        }
        for (Verb verb : Verb.values()) {
            String keyword = verb.keyword();
            if (start > offset && text.startsWith(keyword, start) && isBlank(text, start + keyword.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean leadsItsLine(String text, int offset) {
        int from = offset;
        while (from > 0 && (isBlank(text, from - 1) || SIGNS.indexOf(text.charAt(from - 1)) >= 0)) {
            from--;
        }
        return from == 0 || text.charAt(from - 1) == '\n' || text.charAt(from - 1) == '\r';
    }

    /** Whether space stands there, and not the end of a line or of the text. */
    private static boolean isBlank(String text, int offset) {
        char c = offset >= 0 && offset < text.length() ? text.charAt(offset) : '\n';
        return c != '\n' && c != '\r' && DirectiveParser.isSpace(c);
    }
}
