package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.Keyword;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What to do with a {@link Change}. */
public sealed interface Admission extends Keyword {

    /** {@code apply}, {@code ask} or {@code reject}. */
    @Override
    default String keyword() {
        return this instanceof Apply ? "apply" : this instanceof Ask ? "ask" : "reject";
    }

    /** The facts about the image that the proofs needed; show them to the user. */
    default Set<Assumption> assumes() {
        return Set.of();
    }

    /** Why, in one lower-case line. */
    String reason();

    /** The actions that led to this result, if any did. */
    default List<Violation> violations() {
        return List.of();
    }

    /** Put it in force. */
    record Apply(String reason, Set<Assumption> assumes) implements Admission {
        public Apply {
            assumes = Collections.unmodifiableSet(new TreeSet<>(assumes));
        }
    }

    /** It fits the maximum, and a person must approve it. */
    record Ask(String reason, List<Violation> violations, Set<Assumption> assumes) implements Admission {
        public Ask {
            violations = List.copyOf(violations);
            assumes = Collections.unmodifiableSet(new TreeSet<>(assumes));
        }
    }

    /** It may not be put in force, or could not be shown to be safe. */
    record Reject(String reason, List<Violation> violations) implements Admission {
        public Reject {
            violations = List.copyOf(violations);
        }
    }
}
