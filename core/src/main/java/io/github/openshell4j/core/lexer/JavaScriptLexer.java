package io.github.openshell4j.core.lexer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/** JavaScript and TypeScript, where what a slash or a {@code <} starts depends on whether a value is due. */
final class JavaScriptLexer extends Lexer {
    private static final Set<String> BEFORE_VALUE = Set.of(
            "return",
            "typeof",
            "instanceof",
            "in",
            "of",
            "new",
            "delete",
            "void",
            "throw",
            "case",
            "do",
            "else",
            "yield",
            "await",
            "default");
    private static final Set<String> BEFORE_CONDITION = Set.of("if", "while", "for", "with");

    private final boolean hasJsx;

    /** How many characters may still be read twice because a {@code <} was no tag. It keeps the time linear. */
    private long rereadable;

    JavaScriptLexer(String text, boolean hasJsx) {
        super(text);
        this.hasJsx = hasJsx;
        rereadable = 16L * text.length() + 4096;
    }

    @Override
    void file() {
        if (sees("#!")) {
            skipToLineEnd();
        }
        code(false);
    }

    @Override
    void hole() {
        code(true);
    }

    private void code(boolean untilBrace) {
        Deque<Boolean> isCondition = new ArrayDeque<>();
        boolean valueDue = true;
        String keyword = "";
        int braces = 0;
        while (more() && !(untilBrace && braces < 0)) {
            if (skipSpaceOrComment()) {
                continue;
            }
            char c = peek();
            boolean isMember = charAt(at - 1) == '.' || charAt(at - 1) == '$';
            String word = word();
            if (!word.isEmpty()) {
                valueDue = !isMember && BEFORE_VALUE.contains(word);
            } else if (literal(valueDue)) {
                valueDue = false;
            } else if (!skip("++") && !skip("--")) {
                at += sees("<<") ? 2 : 1;
                braces += c == '{' ? 1 : c == '}' ? -1 : 0;
                if (c == '(') {
                    isCondition.push(BEFORE_CONDITION.contains(keyword));
                }
                valueDue = switch (c) {
                    case ')' -> !isCondition.isEmpty() && isCondition.pop();
                    case ']', '$' -> false;
                    case '!' -> valueDue || Character.isWhitespace(charAt(at - 2)); // else TypeScript's `x!`
                    default -> true;
                };
            }
            keyword = isMember ? "" : word;
        }
    }

    private boolean skipSpaceOrComment() {
        char c = peek();
        if (c == '/' && skip("//")) {
            lineComment();
        } else if (c == '/' && skip("/*")) {
            blockComment(false, false);
        } else if (c == ' ' || ((c < ' ' || c > '~') && Character.isWhitespace(c))) {
            at++;
        } else {
            return false;
        }
        return true;
    }

    private boolean literal(boolean valueDue) {
        char c = peek();
        if (c == '"' || c == '\'') {
            at++;
            string(String.valueOf(c), Quoting.LINE);
            return true;
        }
        if (skip("`")) {
            string("`", Quoting.BLOCK, "${");
            return true;
        }
        if (!valueDue || !(c == '/' || (c == '<' && hasJsx))) {
            return false;
        }
        Mark start = mark();
        if (c == '/' ? regex() : element()) {
            return true;
        }
        rereadable -= at - start.at();
        reset(start);
        if (rereadable < 0) {
            throw new Lost("too much here could be either markup or code", at);
        }
        return false;
    }

    private boolean regex() {
        boolean inClass = false;
        at++;
        while (more() && !isLineEnd(peek())) {
            char c = text.charAt(at++);
            if (c == '/' && !inClass) {
                return true;
            }
            at += c == '\\' ? 1 : 0;
            inClass = c == '[' || (inClass && c != ']');
        }
        return false;
    }

    /** Skips a JSX element with its text. Returns false if what starts here is none. */
    private boolean element() {
        int open = 0;
        do {
            if (skip("</")) {
                open--;
                string(">", Quoting.RAW_LINE);
            } else if (skip("<")) {
                if (!tag()) {
                    return false;
                }
                open += charAt(at - 2) == '/' ? 0 : 1;
            } else if (peek() == '{') {
                braces();
            } else if (!more() || peek() == '>' || peek() == '}') {
                return false;
            } else {
                at++;
            }
        } while (open > 0);
        return open == 0;
    }

    private boolean tag() {
        int typeArguments = 0;
        while (more()) {
            char c = peek();
            if (c == '{') {
                braces();
            } else if ((c == '"' || c == '\'') && text.indexOf(c, at + 1) > 0) {
                at = text.indexOf(c, at + 1) + 1;
            } else if (!skipSpaceOrComment()) {
                at++;
                typeArguments += c == '<' ? 1 : c == '>' ? -1 : 0;
                if (typeArguments < 0) {
                    return true;
                }
                if (typeArguments == 0 && !isWord(c) && "$.:-=/>".indexOf(c) < 0) {
                    return false;
                }
            }
        }
        return false;
    }

    private void braces() {
        at++;
        nestedHole();
    }
}
