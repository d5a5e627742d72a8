package io.github.openshell4j.core.lexer;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Ruby, Perl, R and other languages with {@code #} comments. Ruby and Perl cannot be lexed exactly without being
 * parsed, so this knows their usual forms of string and guesses a regular expression from what stands before it.
 */
final class HashLexer extends Lexer {
    private static final String OPENERS = "([{<";
    private static final String CLOSERS = ")]}>";
    private static final Set<String> PERL_QUOTES = Set.of("q", "qq", "qw", "qr", "qx", "m");
    private static final Set<String> PERL_SUBSTITUTIONS = Set.of("s", "tr", "y");
    private static final Set<String> BEFORE_VALUE =
            Set.of("if", "elsif", "unless", "when", "while", "and", "or", "not", "return", "split", "grep", "puts");

    private record Heredoc(String label, boolean endMayBeIndented, int offset) {}

    private final Syntax syntax;
    private final List<Heredoc> pending = new ArrayList<>();
    private @Nullable Set<String> oneWordLines;

    HashLexer(String text, Syntax syntax) {
        super(text);
        this.syntax = syntax;
    }

    @Override
    void file() {
        code(false);
    }

    @Override
    void hole() {
        code(true);
    }

    private void code(boolean untilBrace) {
        boolean valueDue = true;
        int braces = 0;
        while (more() && !(untilBrace && braces < 0)) {
            char c = peek();
            char before = at == 0 ? '\n' : charAt(at - 1);
            if (isLineEnd(before) && syntax != Syntax.HASH && skipDocumentation()) {
                continue;
            }
            if (c == '#' && !(syntax == Syntax.PERL && before == '$')) {
                comment(Character.isWhitespace(before) || ";()&|".indexOf(before) >= 0);
            } else if (Character.isWhitespace(c)) {
                advance();
                if (isLineEnd(c)) {
                    heredocBodies();
                    valueDue = true;
                }
            } else if (isWord(c)) {
                valueDue = name("$@%&>.-".indexOf(before) < 0);
            } else if (heredocLabel() || literal(valueDue, before)) {
                valueDue = false;
            } else {
                at += hidesNext(c) ? 2 : 1;
                braces += c == '{' ? 1 : c == '}' ? -1 : 0;
                valueDue = ")]}".indexOf(c) < 0;
            }
        }
    }

    /** Whether this sign takes the next one with it. In Perl, a backslash before a quote refers to a string. */
    private boolean hidesNext(char c) {
        char next = charAt(at + 1);
        if (c == '\\') {
            return syntax != Syntax.PERL || (next != '"' && next != '\'');
        }
        return c == '$' && syntax != Syntax.HASH && "'\"`/".indexOf(next) >= 0;
    }

    private void comment(boolean startsWord) {
        at++;
        if (startsWord) {
            lineComment();
        } else {
            skipToLineEnd();
        }
    }

    /** Skips embedded documentation, or the data after the program's end. */
    private boolean skipDocumentation() {
        if (sees("__END__") || sees("__DATA__")) {
            at = text.length();
            return true;
        }
        if (syntax == Syntax.RUBY ? !sees("=begin") : !(peek() == '=' && Character.isLetter(charAt(at + 1)))) {
            return false;
        }
        String line;
        do {
            line = restOfLine();
        } while (more() && !line.startsWith(syntax == Syntax.RUBY ? "=end" : "=cut"));
        return true;
    }

    /** Skips a name, and the string that it starts, if any. Returns whether a value is due after it. */
    private boolean name(boolean isBare) {
        String word = word();
        if (syntax == Syntax.PERL && isBare && (PERL_QUOTES.contains(word) || PERL_SUBSTITUTIONS.contains(word))) {
            perlQuote(PERL_SUBSTITUTIONS.contains(word));
        } else if (syntax == Syntax.HASH && word.equalsIgnoreCase("r") && (sees("\"") || sees("'"))) {
            rawString();
        }
        return isBare && BEFORE_VALUE.contains(word);
    }

    /** Skips the operands of a quote operator, if the name that was skipped is one. */
    private void perlQuote(boolean hasReplacement) {
        int name = at;
        skipBlanks();
        if (sees("::") || (at == name ? "/|!~^,@%:'\"#([{<" : "/([{").indexOf(peek()) < 0) {
            return;
        }
        boolean isBracketed = OPENERS.indexOf(peek()) >= 0;
        delimited();
        if (hasReplacement) {
            at -= isBracketed ? 0 : 1;
            while (isBracketed && Character.isWhitespace(peek())) {
                at++;
                if (skip("#")) {
                    lineComment();
                }
            }
            delimited();
        }
    }

    /** R's {@code r"--(…)--"}. */
    private void rawString() {
        Mark start = mark();
        char quote = text.charAt(at++);
        String dashes = "-".repeat(skipRun('-'));
        int bracket = "([{".indexOf(peek());
        if (bracket < 0) {
            reset(start);
        } else {
            string(CLOSERS.charAt(bracket) + dashes + quote, Quoting.RAW_BLOCK);
        }
    }

    private boolean literal(boolean valueDue, char before) {
        char c = peek();
        boolean mayBeArgument = valueDue || (before == ' ' && charAt(at + 1) != ' ' && charAt(at + 1) != '=');
        if (c == '"' || c == '\'' || c == '`') {
            String closer = syntax == Syntax.HASH ? singleOrTripleQuote() : String.valueOf(text.charAt(at++));
            string(closer, Quoting.BLOCK, syntax == Syntax.RUBY && c != '\'' ? "#{" : "");
        } else if (c == '/' && syntax != Syntax.HASH && mayBeArgument) {
            at++;
            string("/", valueDue ? Quoting.BLOCK : Quoting.LINE);
        } else if (c == '%' && syntax == Syntax.RUBY && mayBeArgument && startsPercentLiteral()) {
            at += Character.isLetter(charAt(at + 1)) ? 2 : 1;
            delimited();
        } else if (c == '?' && syntax == Syntax.RUBY && valueDue && "\"'`#/%{}".indexOf(charAt(at + 1)) >= 0) {
            at += 2; // one character, as in `when ?"`
        } else {
            return false;
        }
        return true;
    }

    private boolean startsPercentLiteral() {
        char delimiter = charAt(at + ("qQwWiIrxs".indexOf(charAt(at + 1)) >= 0 ? 2 : 1));
        return "([{<|!/^~'\"".indexOf(delimiter) >= 0;
    }

    private void delimited() {
        int start = at;
        requireMore(start, "string");
        char opener = text.charAt(at++);
        char closer = OPENERS.indexOf(opener) < 0 ? opener : CLOSERS.charAt(OPENERS.indexOf(opener));
        for (int depth = 1; depth > 0; ) {
            requireMore(start, "string");
            char c = text.charAt(at++);
            at += c == '\\' ? 1 : 0;
            depth += c == closer ? -1 : c == opener ? 1 : 0;
        }
    }

    private boolean heredocLabel() {
        Mark start = mark();
        if (!skip("<<")) {
            return false;
        }
        boolean indented = skip("~") || skip("-");
        int labelStart = at;
        char first = peek();
        if (first == '"' || first == '\'' || first == '`') {
            at++;
            string(String.valueOf(first), Quoting.RAW_LINE);
            pending.add(new Heredoc(
                    text.substring(labelStart + 1, Math.max(labelStart + 1, at - 1)), indented, start.at()));
            return true;
        }
        String label = word();
        // Without a mark, a lower-case name after `<<` is more often an operand, unless a line repeats it.
        boolean isLabel = Character.isLetter(first) || first == '_';
        if (isLabel && (Character.isUpperCase(first) || (syntax != Syntax.HASH && (indented || isALine(label))))) {
            pending.add(new Heredoc(label, indented || syntax == Syntax.HASH, start.at()));
        }
        return true;
    }

    private boolean isALine(String label) {
        if (oneWordLines == null) {
            oneWordLines = text.lines()
                    .filter(line -> !line.isEmpty() && line.indexOf(' ') < 0)
                    .collect(Collectors.toSet());
        }
        return oneWordLines.contains(label);
    }

    private void heredocBodies() {
        for (Heredoc heredoc : pending) {
            String line;
            do {
                requireMore(heredoc.offset(), "heredoc");
                line = restOfLine();
            } while (!line.equals(heredoc.label())
                    && !(heredoc.endMayBeIndented() && line.strip().equals(heredoc.label())));
        }
        pending.clear();
    }
}
