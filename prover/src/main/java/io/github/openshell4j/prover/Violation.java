package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.List;

/**
 * A grant that reaches too far, and an action that shows it.
 *
 * @param grant the part of the offending policy that allows the action
 * @param origins the declarations, or the line of YAML, behind that part
 * @param reviewReasons if the maximum allows the action only after review, the reason on each mark that covers it
 */
public record Violation(Witness witness, FieldPath grant, List<Origin> origins, List<String> reviewReasons) {
    public Violation {
        origins = List.copyOf(origins);
        reviewReasons = List.copyOf(reviewReasons);
    }

    static Violation of(Witness witness, SourcedPolicy offender, FieldPath grant) {
        return new Violation(witness, grant, offender.origins().of(grant), List.of());
    }
}
