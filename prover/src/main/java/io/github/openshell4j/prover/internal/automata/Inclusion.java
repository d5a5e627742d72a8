package io.github.openshell4j.prover.internal.automata;

import io.github.openshell4j.core.glob.CharSet;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.glob.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Shows, for most pairs where it is true, that one glob's strings all match another. It runs the outer automaton on the
 * inner glob's tokens as if they were characters, so that a wildcard is only ever taken by a wildcard at least as wide.
 */
final class Inclusion {
    private Inclusion() {}

    /** True only if {@code outer} holds all of {@code inner}; false says nothing. */
    static boolean isEvident(Language inner, Language outer) {
        if (inner.globs().isEmpty() || outer.globs().isEmpty()) {
            return false;
        }
        for (Glob glob : inner.globs()) {
            if (!Position.canEnd(after(glob.tokens(), outer.first()))) {
                return false;
            }
        }
        return true;
    }

    /** Positions that are reached from {@code from} on every string of the tokens. */
    private static Position[] after(List<Token> tokens, Position[] from) {
        Position[] current = from;
        for (int i = 0; i < tokens.size() && current.length > 0; i++) {
            Token token = tokens.get(i);
            if (token instanceof Token.One one) {
                current = step(current, one.chars(), false);
            } else if (token instanceof Token.Run run) {
                current = step(current, run.chars(), true);
            } else {
                current = afterEach(((Token.Either) token).alternatives(), current);
            }
        }
        return current;
    }

    private static Position[] step(Position[] from, CharSet chars, boolean onlyWildcards) {
        Position[] reached = Position.NONE;
        for (Position position : from) {
            if ((position.repeats || !onlyWildcards) && readsAll(position, chars.ranges())) {
                reached = Position.union(reached, position.follow);
            }
        }
        return reached;
    }

    private static boolean readsAll(Position position, List<CharSet.Range> ranges) {
        for (int i = 0; i < ranges.size(); i++) {
            if (!position.reads(ranges.get(i).first(), ranges.get(i).last())) {
                return false;
            }
        }
        return true;
    }

    private static Position[] afterEach(List<List<Token>> alternatives, Position[] from) {
        List<Position> common = new ArrayList<>();
        for (int i = 0; i < alternatives.size(); i++) {
            List<Position> reached = Arrays.asList(after(alternatives.get(i), from));
            if (i == 0) {
                common.addAll(reached);
            } else {
                common.retainAll(reached);
            }
        }
        return common.toArray(Position.NONE);
    }
}
