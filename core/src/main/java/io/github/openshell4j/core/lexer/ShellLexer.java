package io.github.openshell4j.core.lexer;

import java.util.ArrayList;
import java.util.List;

/** Shell scripts, and Dockerfiles, in which a quote cannot outlast its instruction. */
final class ShellLexer extends Lexer {
    private static final String SEPARATORS = " \t\r\n;()&|";

    private record Heredoc(String label, boolean stripsTabs, int offset) {}

    private final boolean quotesSpanLines;
    private final List<Heredoc> pending = new ArrayList<>();

    ShellLexer(String text, boolean isDockerfile) {
        super(text);
        quotesSpanLines = !isDockerfile;
    }

    @Override
    void file() {
        commands(false);
    }

    private void commands(boolean untilParenthesis) {
        int parentheses = 0;
        int cases = 0;
        boolean startsWord = true;
        while (more() && !(untilParenthesis && (parentheses < 0 || endsInstruction()))) {
            char c = peek();
            int start = at;
            if (startsWord && skip("#")) {
                lineComment();
            } else if (isLineEnd(c)) {
                advance();
                heredocBodies();
            } else if (sees("<<")) {
                heredocLabel();
            } else if (startsWord && skip("((")) {
                arithmetic();
            } else if (startsWord && isWord(c)) {
                String word = word();
                cases += word.equals("case") && peek() == ' ' && startsCommand(start) ? 1 : 0;
                cases -= word.equals("esac") && cases > 0 ? 1 : 0;
            } else if (!quotedOrExpanded(false)) {
                at++;
                // The pattern of a case ends with a parenthesis that nothing opened.
                parentheses += cases > 0 ? 0 : c == '(' ? 1 : c == ')' ? -1 : 0;
            }
            startsWord = SEPARATORS.indexOf(c) >= 0 || (startsWord && c == '\\' && isLineEnd(charAt(at - 1)));
        }
    }

    private boolean startsCommand(int offset) {
        int before = offset - 1;
        while (charAt(before) == ' ' || charAt(before) == '\t') {
            before--;
        }
        return before < 0
                || "\r\n;(){&|".indexOf(charAt(before)) >= 0
                || text.startsWith("do", before - 1)
                || text.startsWith("then", before - 3)
                || text.startsWith("else", before - 3);
    }

    private boolean endsInstruction() {
        return !quotesSpanLines && (!more() || isLineEnd(peek()));
    }

    private boolean quotedOrExpanded(boolean inDoubleQuotes) {
        if (skipContinuation()) {
            return true;
        }
        if (skip("\\")) {
            advance();
        } else if (!inDoubleQuotes && skip("$'")) {
            string("'", Quoting.of(quotesSpanLines, true));
        } else if (!inDoubleQuotes && skip("'")) {
            singleQuoted();
        } else if (skip("`")) {
            string("`", Quoting.of(quotesSpanLines, true));
        } else if (skip("\"")) {
            enclosed('"', true);
        } else if (skip("${")) {
            enclosed('}', inDoubleQuotes);
        } else if (skip("$((")) {
            arithmetic();
        } else if (skip("$(")) {
            enter();
            commands(true);
            leave();
        } else {
            return skip("$$");
        }
        return true;
    }

    /** Docker drops the blank and comment lines after a final backslash before a shell sees any quote. */
    private boolean skipContinuation() {
        int start = at;
        if (quotesSpanLines || !skip("\\")) {
            return false;
        }
        skipBlanks();
        if (!isLineEnd(peek())) {
            at = start;
            return false;
        }
        while (isLineEnd(peek())) {
            advance();
            skipBlanks();
            if (skip("#")) {
                lineComment();
            }
        }
        return true;
    }

    private void singleQuoted() {
        int start = at - 1;
        while (!endsInstruction() && !skip("'")) {
            requireMore(start, "string");
            if (!skipContinuation()) {
                advance();
            }
        }
    }

    private void enclosed(char closer, boolean inDoubleQuotes) {
        int start = at - 1;
        enter();
        while (peek() != closer && !endsInstruction()) {
            requireMore(start, "string");
            if (!quotedOrExpanded(inDoubleQuotes)) {
                at++;
            }
        }
        at += peek() == closer ? 1 : 0;
        leave();
    }

    /** Skips {@code (( … ))}, where {@code <<} shifts and {@code #} gives a base. */
    private void arithmetic() {
        enter();
        for (int depth = 2; depth > 0 && more() && !endsInstruction(); ) {
            if (!quotedOrExpanded(false)) {
                char c = text.charAt(at++);
                depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            }
        }
        leave();
    }

    private void heredocLabel() {
        int start = at;
        if (skipRun('<') > 2) {
            return;
        }
        boolean stripsTabs = skip("-");
        skipBlanks();
        StringBuilder label = new StringBuilder();
        char quote = END;
        while (more() && !isLineEnd(peek()) && (quote != END || (SEPARATORS + "<>").indexOf(peek()) < 0)) {
            char c = text.charAt(at++);
            if (c == quote || (quote == END && (c == '"' || c == '\''))) {
                quote = c == quote ? END : c;
            } else if (c != '\\' || quote != END) {
                label.append(c);
            }
        }
        pending.add(new Heredoc(label.toString(), stripsTabs, start));
    }

    private void heredocBodies() {
        for (Heredoc heredoc : pending) {
            do {
                requireMore(heredoc.offset(), "heredoc");
                if (heredoc.stripsTabs()) {
                    skipRun('\t');
                }
            } while (!restOfLine().equals(heredoc.label()));
        }
        pending.clear();
    }
}
