package io.github.openshell4j.core.source;

import io.github.openshell4j.core.declaration.DirectiveParser;
import io.github.openshell4j.core.declaration.Verb;
import java.util.ArrayList;
import java.util.List;

/** Finds the lines that a person would take for directives, whatever the language makes of them. */
final class Lookalikes {
    /** A byte order mark, white space, and the signs that start a comment in one language or another. */
    private static final String LEADING = "\uFEFF \t#/*-;%<!";

    private static final String START = DirectiveParser.MARKER + " ";

    private Lookalikes() {}

    /** The offset of each marker that has nothing but such signs before it on its line. */
    static List<Integer> in(String text) {
        List<Integer> offsets = new ArrayList<>();
        for (int marker = text.indexOf(START); marker >= 0; marker = text.indexOf(START, marker + 1)) {
            if (leadsItsLine(text, marker)) {
                offsets.add(marker);
            }
        }
        return offsets;
    }

    /** The offset of the first line that would be a directive but for its marker's capitals or colon; or else -1. */
    static int firstMisspelt(String text) {
        String marker = DirectiveParser.MARKER;
        for (int at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
            if (text.regionMatches(true, at, marker, 0, marker.length())
                    && !text.startsWith(START, at)
                    && leadsItsLine(text, at)) {
                int end = at + marker.length();
                for (Verb verb : Verb.values()) {
                    String next = " " + verb.keyword() + " ";
                    if (text.startsWith(next, end) || text.startsWith(":" + next, end)) {
                        return at;
                    }
                }
            }
        }
        return -1;
    }

    private static boolean leadsItsLine(String text, int offset) {
        int from = offset;
        while (from > 0 && LEADING.indexOf(text.charAt(from - 1)) >= 0) {
            from--;
        }
        return from == 0 || text.charAt(from - 1) == '\n' || text.charAt(from - 1) == '\r';
    }
}
