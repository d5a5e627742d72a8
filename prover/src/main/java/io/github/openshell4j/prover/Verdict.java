package io.github.openshell4j.prover;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Whether a policy stays inside a bound. Only {@link Within} is a pass. */
public sealed interface Verdict {

    /**
     * Proved for every action.
     *
     * @param assumes the facts about the image that the proof needed; show them to the user
     */
    record Within(Set<Assumption> assumes) implements Verdict {
        public Within {
            assumes = Collections.unmodifiableSet(new TreeSet<>(assumes));
        }
    }

    /**
     * Refuted by concrete actions, each confirmed by the evaluator.
     *
     * @param violations at least one, and at most one for each grant
     * @param complete whether every grant was decided, so that no other one offends
     */
    record Exceeds(List<Violation> violations, boolean complete) implements Verdict {
        public Exceeds {
            violations = List.copyOf(violations);
        }

        /** The first violation's action. */
        public Witness witness() {
            return violations.get(0).witness();
        }
    }

    /**
     * Neither proved nor refuted: unsupported if {@link Reason#isUnsupported}, else inconclusive.
     *
     * @param detail one lower-case line, which may hold text from the policies
     * @param refused the refused assumptions under which the proof would have passed
     */
    record Undecided(Reason reason, String detail, Set<Assumption> refused) implements Verdict {
        public Undecided {
            refused = Collections.unmodifiableSet(new TreeSet<>(refused));
        }

        Undecided(Reason reason, String detail) {
            this(reason, detail, Set.of());
        }
    }

    /** The violations of an {@link Exceeds}; none otherwise, which by itself proves nothing. */
    default List<Violation> violations() {
        return List.of();
    }
}
