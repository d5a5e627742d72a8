package io.github.openshell4j.core.lexer;

import java.util.Arrays;

/** Java, as javac reads it. Every operator character is a token of its own. */
final class JavaLexer extends Lexer {
    private final JavaText source;
    private final int maxTokens;
    private int[] bounds = new int[0];
    private int used;

    JavaLexer(JavaText source, int maxTokens) {
        super(source.translated);
        this.source = source;
        this.maxTokens = maxTokens;
    }

    /** The start and end of each token, in turn. */
    int[] tokenBounds() {
        return Arrays.copyOf(bounds, used);
    }

    @Override
    int storedOffset(int offset) {
        return source.storedOffset(offset);
    }

    @Override
    void file() {
        while (more()) {
            int start = at;
            char c = text.charAt(at++);
            if (c == '/' && skip("/")) {
                lineComment();
            } else if (c == '/' && skip("*")) {
                blockComment(false, true);
            } else if (c > ' ') {
                restOfToken(c);
                keep(start);
            }
            if (used == 2 * maxTokens) {
                skipInLineTo('/', '"', '\'');
            }
        }
    }

    private void restOfToken(char first) {
        if (first == '"' && skip("\"\"")) {
            string("\"\"\"", Quoting.BLOCK);
        } else if (first == '"' || first == '\'') {
            string(first == '"' ? "\"" : "'", Quoting.LINE);
        } else if (isPartOfName(first)) {
            boolean isNumber = first >= '0' && first <= '9';
            while (isPartOfName(peek()) || (isNumber && peek() == '.')) {
                at++;
            }
        }
    }

    /** A byte that could not be decoded was a letter, since no other can stand in code. */
    private static boolean isPartOfName(char c) {
        return Character.isJavaIdentifierPart(c) || Character.isSurrogate(c) || c == '\uFFFD';
    }

    private void keep(int start) {
        if (used < 2 * maxTokens) {
            if (used == bounds.length) {
                bounds = Arrays.copyOf(bounds, Math.max(1024, 2 * used));
            }
            bounds[used++] = start;
            bounds[used++] = at;
        }
    }
}
