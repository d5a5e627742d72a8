package io.github.openshell4j.core.lexer;

import io.github.openshell4j.core.text.LowerCase;
import java.util.Set;

/** Python, whose formatted strings may hold code, and that code more strings in the same quotes. */
final class PythonLexer extends Lexer {
    private static final Set<String> FORMAT_PREFIXES = Set.of("f", "fr", "rf", "t", "tr", "rt");

    PythonLexer(String text) {
        super(text);
    }

    @Override
    void file() {
        while (more()) {
            int start = at;
            skipInLineTo('#', '"', '\'');
            if (skip("#")) {
                lineComment();
            } else if (peek() == '"' || peek() == '\'') {
                while (at > start && isWord(charAt(at - 1))) {
                    at--; // back to the string's prefix
                }
                nameOrString();
            } else {
                advance();
            }
        }
    }

    private boolean nameOrString() {
        String prefix = word();
        char quote = peek();
        if (quote != '"' && quote != '\'') {
            return !prefix.isEmpty();
        }
        String closer = singleOrTripleQuote();
        if (FORMAT_PREFIXES.contains(LowerCase.of(prefix))) {
            formatted(closer);
        } else {
            string(closer, Quoting.of(closer.length() == 3, true));
        }
        return true;
    }

    private void formatted(String closer) {
        int start = at - closer.length();
        while (!skip(closer) && (closer.length() == 3 || !isLineEnd(peek()))) {
            requireMore(start, "string");
            if (skip("{{")) {
                continue;
            }
            if (skip("{")) {
                field();
            } else {
                at += sees("\\") && !sees("\\{") ? 1 : 0;
                advance();
            }
        }
    }

    /** Skips {@code expression:format}}. In the format, quotes and {@code #} are plain characters. */
    private void field() {
        enter();
        int depth = 0;
        boolean inFormat = false;
        while (more() && depth >= 0) {
            if (!inFormat && sees("#")) {
                skipToLineEnd();
            } else if (inFormat && skip("{")) {
                field();
            } else if (inFormat) {
                depth -= text.charAt(at++) == '}' ? 1 : 0;
            } else if (!nameOrString()) {
                char c = text.charAt(at++);
                depth += "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0;
                inFormat = c == ':' && depth == 0;
            }
        }
        leave();
    }
}
