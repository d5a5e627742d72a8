package io.github.openshell4j.core.lexer;

/** PHP: strings span lines, and whatever stands outside its tags is output, not code. */
final class PhpLexer extends Lexer {
    PhpLexer(String text) {
        super(text);
    }

    @Override
    void file() {
        skipOutput();
        code(false);
    }

    @Override
    void hole() {
        code(true);
    }

    private void code(boolean inString) {
        int depth = 0;
        while (more() && !(inString && depth < 0)) {
            char c = peek();
            if (skip("?>")) {
                skipOutput();
            } else if (skip("//")) {
                int start = at;
                skipLineComment();
                commentLine(start, at, false);
            } else if (c == '#' && !sees("#[")) {
                skipLineComment();
            } else if (skip("/*")) {
                blockComment(false, true);
            } else if (skip("<<<")) {
                heredoc();
            } else {
                at++;
                depth += c == '{' ? 1 : c == '}' ? -1 : 0;
                if (c == '"' || c == '\'' || c == '`') {
                    string(String.valueOf(c), Quoting.BLOCK, c == '\'' ? "" : "{$");
                }
            }
        }
    }

    private void skipLineComment() {
        while (more() && !isLineEnd(peek()) && !sees("?>")) {
            at++;
        }
    }

    private void skipOutput() {
        while (more() && !skip("<?php") && !skip("<?PHP") && !skip("<?=")) {
            at++;
        }
    }

    private void heredoc() {
        int start = at - 3;
        skipBlanks();
        at += peek() == '"' || peek() == '\'' ? 1 : 0;
        String label = word();
        do {
            restOfLine();
            requireMore(start, "heredoc");
            skipBlanks();
        } while (!word().equals(label));
    }
}
