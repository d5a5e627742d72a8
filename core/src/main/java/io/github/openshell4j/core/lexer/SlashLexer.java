package io.github.openshell4j.core.lexer;

import java.util.List;

/** The languages that share C's comments and differ in their strings. */
final class SlashLexer extends Lexer {
    private static final String TRIPLE = "\"\"\"";
    private static final int MAX_RAW_DELIMITER = 16;

    private final Syntax syntax;
    private final boolean commentsNest;

    SlashLexer(String text, Syntax syntax) {
        super(text);
        this.syntax = syntax;
        commentsNest = switch (syntax) {
            case DART, KOTLIN, RUST, SCALA, SWIFT -> true;
            default -> false;
        };
    }

    @Override
    void file() {
        code(END, END);
    }

    @Override
    void hole() {
        if (syntax == Syntax.SWIFT) {
            code('(', ')');
        } else {
            code('{', '}');
        }
    }

    private void code(char opener, char closer) {
        int depth = 0;
        while (more()) {
            char c = peek();
            if (skip("//")) {
                lineComment();
            } else if (skip("/*")) {
                blockComment(commentsNest, true);
            } else if (!literal(prefix())) {
                at++;
                depth += c == opener ? 1 : c == closer ? -1 : 0;
                if (depth < 0) {
                    return;
                }
            }
        }
    }

    /** Skips a name or a number, which may be the prefix of a string. */
    private String prefix() {
        int start = at;
        boolean hasSeparators = syntax == Syntax.C && Character.isDigit(peek());
        while (isWord(peek()) || (hasSeparators && peek() == '\'' && isWord(charAt(at + 1)))) {
            at++;
        }
        return text.substring(start, at);
    }

    /** Skips the string or character that starts here. Returns whether it, or the prefix, moved the cursor. */
    private boolean literal(String prefix) {
        int start = at;
        switch (syntax) {
            case GO -> {
                if (skip("`")) {
                    string("`", Quoting.RAW_BLOCK);
                }
            }
            case C -> cppRawString(prefix);
            case CSHARP -> csharpString();
            case DART -> dartString(prefix.equals("r"));
            case KOTLIN -> kotlinString();
            case RUST -> rustString(prefix);
            case SCALA -> scalaString(!prefix.isEmpty());
            case SWIFT -> swiftString();
            default -> otherString();
        }
        if (at == start) {
            plainString();
        }
        return at != start || !prefix.isEmpty();
    }

    private void plainString() {
        char c = peek();
        if (c == '"' || c == '`' || (c == '\'' && !startsLabel())) {
            at++;
            string(String.valueOf(c), Quoting.LINE);
        }
    }

    /** Rust's lifetimes and Scala's symbols start like characters, and have no closing quote. */
    private boolean startsLabel() {
        int afterOne = at + (Character.isHighSurrogate(charAt(at + 1)) ? 3 : 2);
        return (syntax == Syntax.RUST || syntax == Syntax.SCALA) && charAt(at + 1) != '\\' && charAt(afterOne) != '\'';
    }

    private void cppRawString(String prefix) {
        if (peek() == '"' && List.of("R", "LR", "uR", "UR", "u8R").contains(prefix)) {
            for (int i = at + 1; i <= at + 1 + MAX_RAW_DELIMITER; i++) {
                if (charAt(i) == '(') {
                    String closer = ")" + text.substring(at + 1, i) + "\"";
                    at = i + 1;
                    string(closer, Quoting.RAW_BLOCK);
                    return;
                }
            }
        }
    }

    private void rustString(String prefix) {
        if (prefix.equals("r") || prefix.equals("br") || prefix.equals("cr")) {
            String hashes = "#".repeat(skipRun('#'));
            if (skip("\"")) {
                string("\"" + hashes, Quoting.RAW_BLOCK);
            }
        } else if (skip("\"")) {
            string("\"", Quoting.BLOCK);
        }
    }

    private void kotlinString() {
        String hole = "$".repeat(Math.max(1, skipRun('$'))) + "{";
        if (skip(TRIPLE)) {
            string(TRIPLE, Quoting.RAW_BLOCK, hole);
            skipRun('"');
        } else if (skip("\"")) {
            string("\"", Quoting.LINE, hole);
        }
    }

    private void scalaString(boolean interpolated) {
        int start = at;
        boolean triple = skip(TRIPLE);
        if (!triple && !(interpolated && skip("\""))) {
            return;
        }
        while (!skip(triple ? TRIPLE : "\"") && (triple || !isLineEnd(peek()))) {
            requireMore(start, "string");
            if (interpolated && skip("${")) {
                nestedHole();
            } else {
                at += (interpolated && sees("$$")) || (!triple && (sees("$\"") || sees("\\"))) ? 2 : 1;
            }
        }
        if (triple) {
            skipRun('"');
        }
    }

    private void dartString(boolean raw) {
        char quote = peek();
        if (quote == '"' || quote == '\'') {
            String closer = singleOrTripleQuote();
            string(closer, Quoting.of(closer.length() == 3, !raw), raw ? "" : "${");
        }
    }

    private void swiftString() {
        String hashes = "#".repeat(skipRun('#'));
        String hole = "\\" + hashes + "(";
        if (sees(TRIPLE) && !text.startsWith("#", at + TRIPLE.length())) {
            skip(TRIPLE);
            string(TRIPLE + hashes, Quoting.of(true, hashes.isEmpty()), hole);
        } else if (skip("\"")) {
            string("\"" + hashes, Quoting.of(false, hashes.isEmpty()), hole);
        } else if (!hashes.isEmpty() && skip("/")) {
            string("/" + hashes, Quoting.BLOCK);
        }
    }

    private void csharpString() {
        if (skip("#")) {
            skipDirectiveText();
            return;
        }
        boolean verbatim = skip("@");
        boolean interpolated = skipRun('$') > 0;
        verbatim |= skip("@");
        if (!verbatim && sees(TRIPLE)) {
            string("\"".repeat(skipRun('"')), Quoting.RAW_BLOCK);
        } else if ((verbatim || interpolated) && skip("\"")) {
            csharpQuoted(verbatim, interpolated);
        }
    }

    /** What follows {@code #region} and its like is free text, in which a quote starts nothing. */
    private void skipDirectiveText() {
        if (List.of("region", "endregion", "warning", "error").contains(word())) {
            skipToLineEnd();
        }
    }

    private void csharpQuoted(boolean verbatim, boolean interpolated) {
        int start = at - 1;
        while (verbatim || !isLineEnd(peek())) {
            requireMore(start, "string");
            if ((verbatim ? sees("\"\"") : sees("\\")) || sees("{{")) {
                at += 2;
            } else if (interpolated && skip("{")) {
                nestedHole();
            } else if (text.charAt(at++) == '"') {
                return;
            }
        }
    }

    /** The multi-line strings of Groovy, Zig and the like, since the language is not known. */
    private void otherString() {
        if (skip(TRIPLE)) {
            string(TRIPLE, Quoting.BLOCK);
        } else if (skip("'''")) {
            string("'''", Quoting.BLOCK);
        } else if (skip("$/")) {
            string("/$", Quoting.RAW_BLOCK);
        } else if (skip("`")) {
            string("`", Quoting.RAW_BLOCK);
        } else if (skip("\"")) {
            string("\"", Quoting.BLOCK);
        } else if (skip("\\\\")) {
            skipToLineEnd();
        }
    }
}
