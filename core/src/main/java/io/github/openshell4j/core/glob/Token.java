package io.github.openshell4j.core.glob;

import java.util.ArrayList;
import java.util.List;

/** A part of a parsed glob. A glob matches the concatenation of its tokens. */
public sealed interface Token {
    /** Exactly one character of a set. */
    record One(CharSet chars) implements Token {}

    /** Any number of characters of a set, perhaps none. */
    record Run(CharSet chars) implements Token {}

    /** Any one of several sequences; nothing at all if there is none. */
    record Either(List<List<Token>> alternatives) implements Token {
        public Either {
            alternatives = List.copyOf(alternatives);
        }
    }

    /** The tokens that match only {@code text}. */
    static List<Token> literal(String text) {
        List<Token> tokens = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            tokens.add(new One(CharSet.of(text.codePointAt(i))));
        }
        return tokens;
    }
}
