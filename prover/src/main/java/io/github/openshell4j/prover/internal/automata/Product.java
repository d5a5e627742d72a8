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
    /** By how many characters most answers exceed the shortest string of any one demand. */
    private static final int USUAL_DETOUR = 3;
    /** The characters of which a witness is best made, best first, as pairs of first and last. */
    private static final String READABLE = "az09AZ--__!~  ";

    private static final class Step {
        final DfaState[] states;
        final @Nullable Step previous;
        final int codePoint;
        final int length;

        Step(DfaState[] states, @Nullable Step previous, int codePoint) {
            this.states = states;
            this.previous = previous;
            this.codePoint = codePoint;
            this.length = previous == null ? 0 : previous.length + 1;
        }
    }

    private final List<Membership> demands;
    private final Set<List<DfaState>> seen = new HashSet<>();
    private final Deque<Step> pending = new ArrayDeque<>();
    private final DfaState[] start;
    private final long maxLength;
    private boolean isExhaustive = true;

    private Product(List<Membership> demands, int maxDetour) {
        this.demands = demands;
        start = new DfaState[demands.size()];
        for (int i = 0; i < start.length; i++) {
            start[i] = demands.get(i).language().start();
        }
        maxLength = (long) remaining(start) + maxDetour;
    }

    /** A shortest string that meets every demand, or null if there is none. */
    static @Nullable String shortest(List<Membership> demands, Deadline deadline) {
        Product direct = new Product(demands, USUAL_DETOUR);
        String text = direct.walk(deadline);
        return text != null || direct.isExhaustive ? text : new Product(demands, Integer.MAX_VALUE).walk(deadline);
    }

    private @Nullable String walk(Deadline deadline) {
        try {
            return search(deadline);
        } finally {
            if (seen.size() > STATES_WORTH_KEEPING) {
                for (Membership demand : demands) {
                    demand.language().forget();
                }
            }
        }
    }

    private @Nullable String search(Deadline deadline) {
        if (isGoal(start)) {
            return "";
        }
        seen.add(Arrays.asList(start));
        for (Step step = new Step(start, null, 0); step != null; step = pending.poll()) {
            deadline.check();
            if (seen.size() > MAX_STATES) {
                throw new Undecidable(
                        Undecidable.Kind.RESOURCES,
                        "comparing " + start.length + " patterns takes more than " + MAX_STATES + " states");
            }
            Step goal = expand(step);
            if (goal != null) {
                return spell(goal);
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

    /** Queues the new steps that follow one, up to the first that meets the demands, which it returns. */
    private @Nullable Step expand(Step from) {
        DfaState[] next = new DfaState[start.length];
        List<DfaState> key = Arrays.asList(next);
        for (int ranked : letters(from.states)) {
            int codePoint = ranked & 0x1F_FFFF;
            if (!advance(from.states, codePoint, next)) {
                continue;
            }
            if (from.length + 1 + remaining(next) > maxLength) {
                isExhaustive = false;
            } else if (!seen.contains(key)) {
                Step step = new Step(next.clone(), from, codePoint);
                if (isGoal(next)) {
                    return step;
                }
                seen.add(Arrays.asList(step.states));
                pending.add(step);
            }
        }
        return null;
    }

    /** Fills in the states after a character, and says whether the demands may still be met from them. */
    private boolean advance(DfaState[] from, int codePoint, DfaState[] next) {
        for (int i = 0; i < next.length; i++) {
            next[i] = from[i].next(codePoint);
            if (next[i] == (demands.get(i).inside() ? DfaState.NEVER : DfaState.ALWAYS)) {
                return false;
            }
        }
        return true;
    }

    /** No fewer characters lead from these states to a string that meets the demands. */
    private int remaining(DfaState[] states) {
        int most = 0;
        for (int i = 0; i < states.length; i++) {
            most = Math.max(most, demands.get(i).inside() ? states[i].remaining : 0);
        }
        return most;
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
