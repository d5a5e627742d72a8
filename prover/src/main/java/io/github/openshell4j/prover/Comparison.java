package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.Keyword;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * How a new policy relates to an old one.
 *
 * @param gained the new policy against the old: its violations are what the change allows, by grant of the new policy
 * @param lost the old policy against the new: its violations are what the change takes away, by grant of the old one
 */
public record Comparison(Verdict gained, Verdict lost) {

    /** What the new policy is, compared with the old. */
    public enum Relation implements Keyword {
        EQUIVALENT,
        NARROWER,
        WIDER,
        /** It allows something new, and takes something away. */
        INCOMPARABLE,
        /** One direction, at least, was not decided. */
        UNDECIDED;

        @Override
        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Relation relation() {
        if (gained instanceof Verdict.Undecided || lost instanceof Verdict.Undecided) {
            return Relation.UNDECIDED;
        }
        if (gained instanceof Verdict.Within) {
            return lost instanceof Verdict.Within ? Relation.EQUIVALENT : Relation.NARROWER;
        }
        return lost instanceof Verdict.Within ? Relation.WIDER : Relation.INCOMPARABLE;
    }

    /** The facts about the image that either direction's proof needed. */
    public Set<Assumption> assumes() {
        Set<Assumption> assumes = new TreeSet<>();
        for (Verdict direction : List.of(gained, lost)) {
            if (direction instanceof Verdict.Within within) {
                assumes.addAll(within.assumes());
            }
        }
        return Collections.unmodifiableSet(assumes);
    }
}
