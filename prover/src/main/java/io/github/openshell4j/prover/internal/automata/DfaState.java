package io.github.openshell4j.prover.internal.automata;

import io.github.openshell4j.core.glob.CharSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A state of a deterministic automaton that is built only as far as a search walks it. */
final class DfaState {
    /** No continuation is accepted. */
    static final DfaState NEVER = new DfaState(false);
    /** Every continuation is accepted. */
    static final DfaState ALWAYS = new DfaState(true);

    final boolean accepts;
    /** No shorter continuation is accepted. */
    final int remaining;

    private final Position[] positions;
    private final Map<List<Position>, DfaState> siblings;
    private int[] cuts = {0};
    private @Nullable DfaState @Nullable [] successors;

    private DfaState(boolean accepts) {
        this.accepts = accepts;
        this.remaining = 0;
        this.positions = Position.NONE;
        this.siblings = Map.of();
        this.successors = new DfaState[] {this};
    }

    private DfaState(Position[] positions, Map<List<Position>, DfaState> siblings) {
        this.accepts = Position.canEnd(positions);
        this.remaining = Position.remaining(positions);
        this.positions = positions;
        this.siblings = siblings;
    }

    static DfaState start(Position[] positions) {
        return of(positions, new HashMap<>());
    }

    private static DfaState of(Position[] positions, Map<List<Position>, DfaState> siblings) {
        for (Position position : positions) {
            if (position.repeats && Position.canEnd(position.follow) && position.reads(0, Character.MAX_CODE_POINT)) {
                return ALWAYS;
            }
        }
        if (positions.length == 0) {
            return NEVER;
        }
        List<Position> key = Arrays.asList(positions);
        DfaState state = siblings.get(key);
        if (state == null) {
            state = new DfaState(positions, siblings);
            siblings.put(key, state);
        }
        return state;
    }

    /** The first characters, ascending from 0, of intervals in which all characters lead to one state. */
    int[] cuts() {
        successors();
        return cuts;
    }

    DfaState next(int codePoint) {
        @Nullable DfaState[] known = successors();
        int found = Arrays.binarySearch(cuts, codePoint);
        int interval = found >= 0 ? found : -found - 2;
        DfaState successor = known[interval];
        if (successor == null) {
            successor = of(follow(codePoint, 0, positions.length), siblings);
            known[interval] = successor;
        }
        return successor;
    }

    /** What some of the positions lead to. Merging by halves keeps a state of many positions from taking their square. */
    private Position[] follow(int codePoint, int from, int to) {
        if (to - from == 1) {
            return positions[from].reads(codePoint, codePoint) ? positions[from].follow : Position.NONE;
        }
        int middle = (from + to) / 2;
        return Position.union(follow(codePoint, from, middle), follow(codePoint, middle, to));
    }

    private @Nullable DfaState[] successors() {
        if (successors == null) {
            for (Position position : positions) {
                for (CharSet.Range range : position.ranges) {
                    cuts = merge(cuts, new int[] {range.first(), range.last() + 1});
                }
            }
            successors = new DfaState[cuts.length];
        }
        return successors;
    }

    /** The code points of two ascending arrays, once each. */
    static int[] merge(int[] left, int[] right) {
        int[] merged = new int[left.length + right.length];
        int size = 0;
        for (int l = 0, r = 0; l < left.length || r < right.length; ) {
            int cut = r == right.length || (l < left.length && left[l] <= right[r]) ? left[l++] : right[r++];
            if (cut <= Character.MAX_CODE_POINT && (size == 0 || merged[size - 1] != cut)) {
                merged[size++] = cut;
            }
        }
        return size == left.length ? left : Arrays.copyOf(merged, size);
    }
}
