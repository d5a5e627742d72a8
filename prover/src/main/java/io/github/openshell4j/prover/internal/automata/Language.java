package io.github.openshell4j.prover.internal.automata;

import dk.brics.automaton.RegExp;
import io.github.openshell4j.core.glob.CharSet;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.glob.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A set of strings. It keeps the part of its automaton that has been walked, so it belongs to one thread. */
public final class Language {
    private final List<Glob> globs;
    private final @Nullable Set<String> words;
    private final @Nullable Expression expression;
    private Position @Nullable [] first;
    private @Nullable DfaState start;

    private Language(List<Glob> globs, @Nullable Set<String> words, @Nullable Expression expression) {
        this.globs = globs;
        this.words = words;
        this.expression = expression;
    }

    /** What any of the globs matches. */
    public static Language of(List<Glob> globs) {
        for (Glob glob : globs) {
            if (!glob.isLiteral()) {
                return new Language(globs, null, null);
            }
        }
        Set<String> words = new LinkedHashSet<>();
        for (Glob glob : globs) {
            words.add(glob.toString());
        }
        return new Language(List.of(), words, null);
    }

    public static Language of(Expression expression) {
        return new Language(List.of(), null, expression);
    }

    public static Language words(Collection<String> words) {
        return new Language(List.of(), new LinkedHashSet<>(words), null);
    }

    public boolean contains(String text) {
        if (words != null) {
            return words.contains(text);
        }
        if (globs.size() == 1
                && !(text.startsWith(globs.get(0).prefix())
                        && text.endsWith(globs.get(0).suffix()))) {
            return false;
        }
        DfaState state = start();
        for (int i = 0; i < text.length() && state != DfaState.NEVER && state != DfaState.ALWAYS; ) {
            int codePoint = text.codePointAt(i);
            state = state.next(codePoint);
            i += Character.charCount(codePoint);
        }
        return state.accepts;
    }

    /**
     * For each alternative of the language, pieces of text that all its strings hold. Null if nothing is known about
     * them.
     */
    public @Nullable List<List<String>> fragments() {
        if (expression != null) {
            return null;
        }
        List<List<String>> alternatives = new ArrayList<>();
        for (String word : words == null ? Set.<String>of() : words) {
            alternatives.add(List.of(word));
        }
        for (Glob glob : globs) {
            alternatives.add(literalRuns(glob.tokens()));
        }
        return alternatives;
    }

    private static List<String> literalRuns(List<Token> tokens) {
        List<String> runs = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        for (Token token : tokens) {
            List<CharSet.Range> ranges =
                    token instanceof Token.One one ? one.chars().ranges() : List.of();
            if (ranges.size() == 1 && ranges.get(0).first() == ranges.get(0).last()) {
                run.appendCodePoint(ranges.get(0).first());
            } else {
                runs.add(run.toString());
                run.setLength(0);
            }
        }
        runs.add(run.toString());
        return runs;
    }

    /** Its strings, if it is a list of them. */
    @Nullable
    Set<String> words() {
        return words;
    }

    /** Its globs, if it is made of any that are not literal. */
    List<Glob> globs() {
        return globs;
    }

    Position[] first() {
        if (first == null) {
            first = expression == null ? compile() : expression.first();
        }
        return first;
    }

    private Position[] compile() {
        List<List<Token>> alternatives = new ArrayList<>();
        for (Glob glob : globs) {
            alternatives.add(glob.tokens());
        }
        for (String word : words == null ? Set.<String>of() : words) {
            alternatives.add(Token.literal(word));
        }
        return new Position.Builder().compile(List.of(new Token.Either(alternatives)), new Position[] {Position.END});
    }

    DfaState start() {
        if (start == null) {
            start = DfaState.start(first());
        }
        return start;
    }

    /** Lets go of the states that have been walked. */
    void forget() {
        start = null;
    }

    /** A regular expression in the syntax of dk.brics.automaton, compiled on first use and safe to share. */
    public static final class Expression {
        private final String source;
        private Position @Nullable [] first;

        public Expression(String source) {
            this.source = source;
        }

        private synchronized Position[] first() {
            if (first == null) {
                first = new Position.Builder().compile(new RegExp(source).toAutomaton(false));
            }
            return first;
        }
    }
}
