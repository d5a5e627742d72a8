package io.github.openshell4j.core.source;

import io.github.openshell4j.core.declaration.DirectiveParser;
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
            int from = marker;
            while (from > 0 && LEADING.indexOf(text.charAt(from - 1)) >= 0) {
                from--;
            }
            if (from == 0 || text.charAt(from - 1) == '\n' || text.charAt(from - 1) == '\r') {
                offsets.add(marker);
            }
        }
        return offsets;
    }
}
