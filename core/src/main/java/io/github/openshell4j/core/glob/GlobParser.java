package io.github.openshell4j.core.glob;

import java.util.ArrayList;
import java.util.List;

/** Turns a pattern of the path, dotted or selector dialect into tokens. */
final class GlobParser {
    private static final int MAX_BRACE_DEPTH = 16;
    private static final Token ANYTHING = new Token.Run(CharSet.ANY);

    private final String pattern;
    private final Dialect dialect;
    private final CharSet wildcard;
    private int position;
    private Glob.Soundness soundness = Glob.Soundness.CERTAIN;

    GlobParser(String pattern, Dialect dialect) {
        this.pattern = pattern;
        this.dialect = dialect;
        this.wildcard = dialect == Dialect.SELECTOR
                ? CharSet.ANY
                : CharSet.of(dialect.separator).complement();
    }

    List<Token> parse() {
        List<Token> tokens = sequence(0);
        return soundness == Glob.Soundness.BROKEN ? List.of(new Token.Either(List.of())) : tokens;
    }

    /** What {@link #parse} found. */
    Glob.Soundness soundness() {
        return soundness;
    }

    private List<Token> sequence(int depth) {
        List<Token> tokens = new ArrayList<>();
        boolean selector = dialect == Dialect.SELECTOR;
        while (!atEnd() && !endsAlternative(depth)) {
            int c = next();
            if (c == '*') {
                tokens.add(stars(depth));
            } else if (c == '?') {
                tokens.add(new Token.One(wildcard));
            } else if (c == '[') {
                tokens.add(new Token.One(characterClass()));
            } else if (c == '{' && !selector) {
                tokens.add(alternatives(depth + 1));
            } else if (c == '\\' && !selector) {
                note(Glob.Soundness.UNCONFIRMED);
                tokens.add(new Token.One(CharSet.of(next())));
            } else {
                if (c == '}' && !selector) {
                    note(Glob.Soundness.UNCONFIRMED);
                }
                tokens.add(new Token.One(CharSet.of(c)));
            }
        }
        return tokens;
    }

    private Token stars(int depth) {
        int start = position - 1;
        while (peek() == '*') {
            position++;
        }
        if (position - start == 1) {
            return new Token.Run(wildcard);
        }
        int before = start == 0 ? dialect.separator : pattern.charAt(start - 1);
        if (dialect != Dialect.SELECTOR
                && (before == '{'
                        || before == '}'
                        || peek() == '{'
                        || (depth > 0 && before == ',')
                        || endsAlternative(depth))) {
            note(Glob.Soundness.UNCONFIRMED); // whether it is a whole segment depends on the alternative
        }
        boolean wholeSegment = position - start == 2
                && before == dialect.separator
                && (atEnd() || peek() == dialect.separator || endsAlternative(depth));
        if (!wholeSegment) {
            if (dialect == Dialect.SELECTOR) {
                note(Glob.Soundness.BROKEN);
            }
            return new Token.Run(wildcard);
        }
        if (dialect.separator == '/' && accept('/')) {
            return new Token.Either(List.of(List.of(), List.of(ANYTHING, new Token.One(CharSet.of('/')))));
        }
        return ANYTHING;
    }

    private CharSet characterClass() {
        boolean negated = accept('!') || (dialect != Dialect.SELECTOR && accept('^'));
        List<CharSet.Range> ranges = new ArrayList<>();
        do {
            int first = next();
            int last = !pattern.startsWith("-]", position) && accept('-') ? next() : first;
            if (last < first) {
                note(Glob.Soundness.BROKEN);
            } else if (negated || first == '\\' || last == '\\' || last > 0x7F) {
                note(Glob.Soundness.UNCONFIRMED); // OpenShell's engine matches a class against one byte
            } else if (dialect == Dialect.DOTTED && first <= '/' && last >= '.') {
                note(Glob.Soundness.UNCONFIRMED); // it also rewrites dots and slashes, in the class and in the value
            }
            ranges.add(new CharSet.Range(first, last));
        } while (soundness != Glob.Soundness.BROKEN && !accept(']'));
        return negated ? CharSet.union(ranges).complement() : CharSet.union(ranges);
    }

    private Token alternatives(int depth) {
        if (depth > 1) {
            note(depth > MAX_BRACE_DEPTH ? Glob.Soundness.BROKEN : Glob.Soundness.UNCONFIRMED);
        }
        List<List<Token>> alternatives = new ArrayList<>();
        do {
            List<Token> alternative = sequence(depth);
            if (alternative.isEmpty()) {
                note(Glob.Soundness.UNCONFIRMED); // glob engines disagree on whether it matches the empty text
            }
            alternatives.add(alternative);
        } while (next() == ',');
        return new Token.Either(alternatives);
    }

    private boolean endsAlternative(int depth) {
        return depth > 0 && (peek() == ',' || peek() == '}');
    }

    private boolean atEnd() {
        return position == pattern.length();
    }

    private int peek() {
        return atEnd() ? -1 : pattern.codePointAt(position);
    }

    private boolean accept(char expected) {
        boolean found = peek() == expected;
        if (found) {
            position++;
        }
        return found;
    }

    /** The next character; a pattern that ends where one is needed is broken. */
    private int next() {
        if (atEnd()) {
            note(Glob.Soundness.BROKEN);
            return 0;
        }
        int c = peek();
        position += Character.charCount(c);
        return c;
    }

    private void note(Glob.Soundness found) {
        if (found.compareTo(soundness) > 0) {
            soundness = found;
        }
        if (found == Glob.Soundness.BROKEN) {
            position = pattern.length();
        }
    }
}
