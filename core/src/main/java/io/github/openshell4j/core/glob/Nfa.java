package io.github.openshell4j.core.glob;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tokens as a nondeterministic automaton, so that no pattern can make matching backtrack. */
final class Nfa {
    private static final int ACCEPT = 0;

    /** Reads one of {@code chars} and moves to the only successor or, without chars, moves freely to any. */
    private static final class State {
        final @Nullable CharSet chars;
        final int[] successors;

        State(@Nullable CharSet chars, int... successors) {
            this.chars = chars;
            this.successors = successors;
        }
    }

    private final List<State> states = new ArrayList<>(List.of(new State(null)));
    private final int start;

    Nfa(List<Token> tokens) {
        start = compile(tokens, ACCEPT);
    }

    boolean accepts(String text) {
        BitSet current = new BitSet();
        BitSet following = new BitSet();
        int[] stack = new int[states.size()];
        enter(start, current, stack);
        for (int i = 0; i < text.length() && !current.isEmpty(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            for (int id = current.nextSetBit(0); id >= 0; id = current.nextSetBit(id + 1)) {
                State state = states.get(id);
                if (state.chars != null && state.chars.contains(c)) {
                    enter(state.successors[0], following, stack);
                }
            }
            BitSet spent = current;
            current = following;
            following = spent;
            following.clear();
        }
        return current.get(ACCEPT);
    }

    /** Whether both accept some text: a search of the pairs of states that they can be in together. */
    boolean overlaps(Nfa other) {
        Set<Long> seen = new HashSet<>();
        Deque<int[]> pending = new ArrayDeque<>();
        pending.push(new int[] {start, other.start});
        while (!pending.isEmpty()) {
            int[] pair = pending.pop();
            if (pair[0] == ACCEPT && pair[1] == ACCEPT) {
                return true;
            }
            if (!seen.add((long) pair[0] * other.states.size() + pair[1])) {
                continue;
            }
            State left = states.get(pair[0]);
            State right = other.states.get(pair[1]);
            if (left.chars == null && pair[0] != ACCEPT) {
                for (int successor : left.successors) {
                    pending.push(new int[] {successor, pair[1]});
                }
            } else if (right.chars == null) {
                for (int successor : right.successors) {
                    pending.push(new int[] {pair[0], successor});
                }
            } else if (left.chars != null && left.chars.overlaps(right.chars)) {
                pending.push(new int[] {left.successors[0], right.successors[0]});
            }
        }
        return false;
    }

    /** Adds {@code first}, and every state that it reaches without reading, to {@code reached}. */
    private void enter(int first, BitSet reached, int[] stack) {
        int size = 0;
        if (!reached.get(first)) {
            reached.set(first);
            stack[size++] = first;
        }
        while (size > 0) {
            State state = states.get(stack[--size]);
            if (state.chars == null) {
                for (int successor : state.successors) {
                    if (!reached.get(successor)) {
                        reached.set(successor);
                        stack[size++] = successor;
                    }
                }
            }
        }
    }

    /** Builds backwards from the state that follows the tokens, and returns the state that begins them. */
    private int compile(List<Token> tokens, int exit) {
        int next = exit;
        for (int i = tokens.size() - 1; i >= 0; i--) {
            Token token = tokens.get(i);
            if (token instanceof Token.One one) {
                next = add(new State(one.chars(), next));
            } else if (token instanceof Token.Run run) {
                int body = add(new State(run.chars(), states.size() + 1));
                next = add(new State(null, body, next));
            } else {
                List<List<Token>> alternatives = ((Token.Either) token).alternatives();
                int[] entries = new int[alternatives.size()];
                for (int a = 0; a < entries.length; a++) {
                    entries[a] = compile(alternatives.get(a), next);
                }
                next = add(new State(null, entries));
            }
        }
        return next;
    }

    private int add(State state) {
        states.add(state);
        return states.size() - 1;
    }
}
