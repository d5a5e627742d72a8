package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.Policy;

/** Compares the identity and the Landlock mode of a candidate with a bound's. */
final class ProcessCheck {
    private ProcessCheck() {}

    static void within(Policy candidate, Policy bound, Tally tally) {
        identity("run_as_user", candidate.process().runAsUser(), bound.process().runAsUser(), tally);
        identity(
                "run_as_group",
                candidate.process().runAsGroup(),
                bound.process().runAsGroup(),
                tally);
        if (candidate.landlockOrDefault() == Landlock.BEST_EFFORT
                && bound.landlockOrDefault() == Landlock.HARD_REQUIREMENT) {
            tally.exceeds(new Witness.BestEffortLandlock(), FieldPath.LANDLOCK);
        }
    }

    private static void identity(String field, String candidate, String bound, Tally tally) {
        if (candidate.equals(bound) || (isRoot(candidate) && isRoot(bound))) {
            return;
        }
        if (bound.isEmpty() && !isRoot(candidate)) {
            tally.assumes(Assumption.ANY_NON_ROOT_IDENTITY);
        } else {
            tally.exceeds(new Witness.Identity(field, bound, candidate), FieldPath.PROCESS.key(field));
        }
    }

    private static boolean isRoot(String identity) {
        return identity.equals("root") || identity.matches("\\+?0+");
    }
}
