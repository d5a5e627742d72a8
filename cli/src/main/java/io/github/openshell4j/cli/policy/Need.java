package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.prover.Witness;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One endpoint or path that a program needs, and whether a policy grants all of it.
 *
 * @param field where it stands in the policy that states the program's needs
 * @param refused something that the program may do and the policy does not allow, if any was found
 */
record Need(
        FieldPath field,
        String description,
        List<Origin> origins,
        Status status,
        @Nullable Witness refused) {
    enum Status {
        /** Proved. */
        COVERED,
        MISSING,
        UNDECIDED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
