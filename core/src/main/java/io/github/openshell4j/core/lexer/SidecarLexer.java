package io.github.openshell4j.core.lexer;

/** A sidecar holds only comments, so any other line is a directive that has lost its {@code #}, or a mistake. */
final class SidecarLexer extends Lexer {
    SidecarLexer(String text) {
        super(text);
    }

    @Override
    void file() {
        while (more()) {
            if (skip("#")) {
                lineComment();
            } else if (Character.isWhitespace(peek())) {
                at++;
            } else {
                throw new Lost("each line of a sidecar starts with `#`, and this one does not", at);
            }
        }
    }
}
