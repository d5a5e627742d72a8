package io.github.openshell4j.prover.internal.automata;

import dk.brics.automaton.Automaton;
import dk.brics.automaton.State;
import dk.brics.automaton.Transition;
import io.github.openshell4j.core.glob.CharSet;
import io.github.openshell4j.core.glob.Token;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A place in a pattern where one character is read. An array of positions is a state of a nondeterministic automaton
 * without empty moves.
 */
final class Position {
    static final Position[] NONE = {};
    /** Reads nothing: the text may end here. */
    static final Position END = new Position(0, List.of());

    final int id;
    final List<CharSet.Range> ranges;
    Position[] follow = NONE;
    /** Whether it is a wildcard, which stands in every state together with all that follows it. */
    boolean repeats;
    /** The text cannot end before this many more characters have been read. */
    private int remaining;

    private Position(int id, List<CharSet.Range> ranges) {
        this.id = id;
        this.ranges = ranges;
    }

    /** Whether it reads every character from {@code first} to {@code last}. */
    boolean reads(int first, int last) {
        for (int i = 0; i < ranges.size(); i++) {
            if (ranges.get(i).first() <= first && last <= ranges.get(i).last()) {
                return true;
            }
        }
        return false;
    }

    /** Merges two arrays that are ordered by id. */
    static Position[] union(Position[] left, Position[] right) {
        if (left.length == 0 || right.length == 0) {
            return left.length == 0 ? right : left;
        }
        Position[] merged = new Position[left.length + right.length];
        int size = 0;
        for (int l = 0, r = 0; l < left.length || r < right.length; ) {
            int order = l == left.length ? 1 : r == right.length ? -1 : left[l].id - right[r].id;
            merged[size++] = order <= 0 ? left[l] : right[r];
            l += order <= 0 ? 1 : 0;
            r += order >= 0 ? 1 : 0;
        }
        return size == merged.length ? merged : Arrays.copyOf(merged, size);
    }

    static boolean canEnd(Position[] positions) {
        return positions.length > 0 && positions[0] == END;
    }

    static int remaining(Position[] positions) {
        int least = positions.length == 0 ? 0 : Integer.MAX_VALUE;
        for (Position position : positions) {
            least = Math.min(least, position.remaining);
        }
        return least;
    }

    /** Numbers the positions of one automaton. */
    static final class Builder {
        private int count;

        /** The first positions of {@code tokens}, built backwards from those that come after them. */
        Position[] compile(List<Token> tokens, Position[] after) {
            Position[] first = after;
            for (int i = tokens.size() - 1; i >= 0; i--) {
                Token token = tokens.get(i);
                if (token instanceof Token.One one) {
                    Position position = new Position(++count, one.chars().ranges());
                    position.follow = first;
                    position.remaining = 1 + remaining(first);
                    first = new Position[] {position};
                } else if (token instanceof Token.Run run) {
                    Position position = new Position(++count, run.chars().ranges());
                    position.remaining = 1 + remaining(first);
                    first = union(first, new Position[] {position});
                    position.follow = first;
                    position.repeats = true;
                } else {
                    Position[] any = NONE;
                    for (List<Token> alternative : ((Token.Either) token).alternatives()) {
                        any = union(any, compile(alternative, first));
                    }
                    first = any;
                }
            }
            return first;
        }

        /** The first positions of an automaton over UTF-16 units, whose last unit stands for all beyond it. */
        Position[] compile(Automaton automaton) {
            Map<State, Position[]> leaving = new HashMap<>();
            Map<Position, State> targets = new HashMap<>();
            for (State state : automaton.getStates()) {
                Position[] positions = state.isAccept() ? new Position[] {END} : NONE;
                for (Transition move : state.getTransitions()) {
                    int last = move.getMax() == Character.MAX_VALUE ? Character.MAX_CODE_POINT : move.getMax();
                    Position position = new Position(++count, List.of(new CharSet.Range(move.getMin(), last)));
                    targets.put(position, move.getDest());
                    positions = union(positions, new Position[] {position});
                }
                leaving.put(state, positions);
            }
            for (Map.Entry<Position, State> move : targets.entrySet()) {
                move.getKey().follow = Objects.requireNonNull(leaving.get(move.getValue()));
            }
            return Objects.requireNonNull(leaving.get(automaton.getInitialState()));
        }
    }
}
