package io.github.openshell4j.core.glob;

import io.github.openshell4j.core.text.LowerCase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pattern, read as OpenShell reads it in one kind of field. It matches whole values and is safe to share. */
public final class Glob {
    /** How sure we are that OpenShell reads a pattern as we do. */
    public enum Soundness {
        CERTAIN,
        /** It uses an escape, an unusual class or an unusual brace, so no proof may rest on it. */
        UNCONFIRMED,
        /** It is not a glob, and matches nothing. */
        BROKEN
    }

    private static final String SPECIAL = "*?[]{}\\";

    private final String pattern;
    private final boolean ignoresCase;
    private final Soundness soundness;
    private final @Nullable List<Token> tokens;
    private final String prefix;
    private final String suffix;
    private volatile @Nullable Nfa automaton;

    private Glob(String pattern, @Nullable List<Token> tokens, Soundness soundness, boolean ignoresCase) {
        this.pattern = pattern;
        this.tokens = tokens == null ? null : List.copyOf(tokens);
        this.soundness = soundness;
        this.ignoresCase = ignoresCase;
        this.prefix = tokens == null ? pattern : literalEnd(tokens, true);
        this.suffix = tokens == null ? pattern : literalEnd(tokens, false);
    }

    /** An entry's {@code path}: wildcards stay between slashes. */
    public static Glob path(String pattern) {
        return parse(pattern, Dialect.PATH, false);
    }

    /** A query value, tool, MCP method, operation name or GraphQL field: wildcards stay between dots. */
    public static Glob dotted(String pattern) {
        return parse(pattern, Dialect.DOTTED, false);
    }

    /** An endpoint's host, which is a glob only if it holds a star. Case is ignored. */
    public static Glob host(String pattern) {
        return parse(LowerCase.of(pattern), pattern.contains("*") ? Dialect.DOTTED : Dialect.LITERAL, true);
    }

    /** A host pattern of a middleware, which is always a glob. Case is ignored. */
    public static Glob middlewareHost(String pattern) {
        return parse(LowerCase.of(pattern), Dialect.DOTTED, true);
    }

    /** A binary's path, which is a glob only if it holds a star. */
    public static Glob binary(String pattern) {
        return parse(pattern, pattern.contains("*") ? Dialect.PATH : Dialect.LITERAL, false);
    }

    /** An endpoint's {@code path}, as used to choose the route and to bind credentials. */
    public static Glob selector(String pattern) {
        Token anything = new Token.Run(CharSet.ANY);
        if (pattern.isEmpty() || pattern.equals("**") || pattern.equals("/**")) {
            return new Glob(pattern, List.of(anything), Soundness.CERTAIN, false);
        }
        if (pattern.endsWith("/**")) {
            List<Token> subtree = new ArrayList<>(Token.literal(pattern.substring(0, pattern.length() - 3)));
            subtree.add(new Token.Either(List.of(List.of(), List.of(new Token.One(CharSet.of('/')), anything))));
            return new Glob(pattern, subtree, Soundness.CERTAIN, false);
        }
        Glob glob = parse(pattern, Dialect.SELECTOR, false);
        if (glob.isLiteral() || (glob.soundness != Soundness.BROKEN && glob.matches(pattern))) {
            return glob;
        }
        Token orItsOwnText = new Token.Either(List.of(Token.literal(pattern), glob.tokens()));
        return new Glob(pattern, List.of(orItsOwnText), glob.soundness, false);
    }

    /** Of two selectors that match a path, the one of higher rank is the route. */
    public static int selectorRank(String pattern) {
        return (int) pattern.codePoints().filter(c -> c != '*').count();
    }

    private static Glob parse(String pattern, Dialect dialect, boolean ignoresCase) {
        if (dialect == Dialect.LITERAL || !hasSpecialCharacter(pattern)) {
            return new Glob(pattern, null, Soundness.CERTAIN, ignoresCase);
        }
        GlobParser parser = new GlobParser(pattern, dialect);
        List<Token> tokens = parser.parse();
        return new Glob(pattern, tokens, parser.soundness(), ignoresCase);
    }

    public boolean matches(String value) {
        String text = ignoresCase ? LowerCase.of(value) : value;
        return isLiteral()
                ? text.equals(pattern)
                : text.startsWith(prefix)
                        && text.endsWith(suffix)
                        && automaton().accepts(text);
    }

    /** Whether some value matches both. */
    public boolean overlaps(Glob other) {
        if (isLiteral() || other.isLiteral()) {
            return isLiteral() ? other.matches(pattern) : matches(other.pattern);
        }
        return mayOverlap(other) && automaton().overlaps(other.automaton());
    }

    /** Whether their literal starts and ends leave room for a value that matches both. It builds no automaton. */
    public boolean mayOverlap(Glob other) {
        return (prefix.startsWith(other.prefix) || other.prefix.startsWith(prefix))
                && (suffix.endsWith(other.suffix) || other.suffix.endsWith(suffix));
    }

    /** Whether it matches some absolute path, as a binary must to name any process. */
    public boolean matchesAnAbsolutePath() {
        return prefix.startsWith("/") || overlaps(path("/**"));
    }

    /** Whether it matches its own text and nothing else. */
    public boolean isLiteral() {
        return tokens == null;
    }

    /** The text that every match starts with. */
    public String prefix() {
        return prefix;
    }

    /** The text that every match ends with. */
    public String suffix() {
        return suffix;
    }

    public List<Token> tokens() {
        return tokens == null ? Token.literal(pattern) : tokens;
    }

    public Soundness soundness() {
        return soundness;
    }

    /** The pattern, in lower case if case is ignored. */
    @Override
    public String toString() {
        return pattern;
    }

    private Nfa automaton() {
        Nfa built = automaton;
        if (built == null) {
            built = new Nfa(tokens());
            automaton = built;
        }
        return built;
    }

    private static boolean hasSpecialCharacter(String pattern) {
        for (int i = 0; i < pattern.length(); i++) {
            if (SPECIAL.indexOf(pattern.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private static String literalEnd(List<Token> tokens, boolean front) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < tokens.size(); i++) {
            if (!(tokens.get(front ? i : tokens.size() - 1 - i) instanceof Token.One one)
                    || one.chars().ranges().size() != 1) {
                break;
            }
            CharSet.Range range = one.chars().ranges().get(0);
            if (range.first() != range.last()) {
                break;
            }
            text.appendCodePoint(range.first());
        }
        return (front ? text : text.reverse()).toString();
    }
}
