package io.github.openshell4j.prover.internal.automata;

import io.github.openshell4j.prover.internal.limit.Deadline;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A breadth-first walk of several automata in step. */
final class Product {
    private static final int MAX_STATES = 100_000;
    private static final int STATES_WORTH_KEEPING = 2_000;
    /** The characters of which a witness is best made, best first, as pairs of first and last. */
    private static final String READABLE = "az09AZ--__!~  ";

    private static final class Step {
        final DfaState[] states;
        final @Nullable Step previous;
        final int codePoint;

        Step(DfaState[] states, @Nullable Step previous, int codePoint) {
            this.states = states;
            this.previous = previous;
            this.codePoint = codePoint;
        }
    }

    private final List<Membership> demands;
    private final Set<List<DfaState>> seen = new HashSet<>();
    private final Deque<Step> pending = new ArrayDeque<>();

    private Product(List<Membership> demands) {
        this.demands = demands;
    }

    /** A shortest string that meets every demand, or null if there is none. */
    static @Nullable String shortest(List<Membership> demands, Deadline deadline) {
        Product product = new Product(demands);
        try {
            return product.search(deadline);
        } finally {
            if (product.seen.size() > STATES_WORTH_KEEPING) {
                for (Membership demand : demands) {
                    demand.language().forget();
                }
            }
        }
    }

    private @Nullable String search(Deadline deadline) {
        DfaState[] start = new DfaState[demands.size()];
        for (int i = 0; i < start.length; i++) {
            start[i] = demands.get(i).language().start();
        }
        seen.add(Arrays.asList(start));
        for (Step step = new Step(start, null, 0); step != null; step = pending.poll()) {
            if (isGoal(step.states)) {
                return spell(step);
            }
            deadline.check();
            if (seen.size() > MAX_STATES) {
                throw new Undecidable(
                        Undecidable.Kind.RESOURCES,
                        "comparing " + start.length + " patterns takes more than " + MAX_STATES + " states");
            }
            for (int ranked : letters(step.states)) {
                advance(step, ranked & 0x1F_FFFF);
            }
        }
        return null;
    }

    private boolean isGoal(DfaState[] states) {
        for (int i = 0; i < states.length; i++) {
            if (states[i].accepts != demands.get(i).inside()) {
                return false;
            }
        }
        return true;
    }

    private void advance(Step from, int codePoint) {
        DfaState[] next = new DfaState[from.states.length];
        for (int i = 0; i < next.length; i++) {
            next[i] = from.states[i].next(codePoint);
            if (next[i] == (demands.get(i).inside() ? DfaState.NEVER : DfaState.ALWAYS)) {
                return;
            }
        }
        if (seen.add(Arrays.asList(next))) {
            pending.add(new Step(next, from, codePoint));
        }
    }

    /** One character for each interval that the states do not split, with its rank in the bits above it, best first. */
    private static int[] letters(DfaState[] states) {
        int[] cuts = {0};
        for (DfaState state : states) {
            cuts = DfaState.merge(cuts, state.cuts());
        }
        int[] letters = new int[cuts.length];
        for (int i = 0; i < cuts.length; i++) {
            letters[i] = mostReadable(cuts[i], i + 1 < cuts.length ? cuts[i + 1] - 1 : Character.MAX_CODE_POINT);
        }
        Arrays.sort(letters);
        return letters;
    }

    private static int mostReadable(int first, int last) {
        for (int rank = 0; rank < READABLE.length(); rank += 2) {
            if (first <= READABLE.charAt(rank + 1) && READABLE.charAt(rank) <= last) {
                return rank << 21 | Math.max(first, READABLE.charAt(rank));
            }
        }
        return READABLE.length() << 21 | first;
    }

    private static String spell(Step last) {
        StringBuilder text = new StringBuilder();
        for (Step step = last; step.previous != null; step = step.previous) {
            text.appendCodePoint(step.codePoint);
        }
        return text.reverse().toString();
    }
}
