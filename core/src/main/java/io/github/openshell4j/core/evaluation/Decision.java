package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.FieldPath;
import java.util.List;

/**
 * An outcome, and why.
 *
 * @param reason one lower-case line
 * @param decidedBy the parts of the policy that decided; empty when the lack of any did
 */
public record Decision(Outcome outcome, String reason, List<FieldPath> decidedBy) {
    public Decision {
        decidedBy = List.copyOf(decidedBy);
    }

    public boolean isAllowed() {
        return outcome.isAllowed();
    }
}
