package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origins;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The diagnostics of one validation. It drops those that only follow from an error that was already reported. */
final class Findings {
    private final Origins origins;
    private final Set<FieldPath> damaged;
    private final Set<FieldPath> invalid = new HashSet<>();
    private final List<Diagnostic> all = new ArrayList<>();

    Findings(Origins origins, Set<FieldPath> damaged) {
        this.origins = origins;
        this.damaged = damaged;
    }

    /** Reports an error, unless this very field could not be read. */
    void error(FieldPath field, PolicyTag tag, String message, String help) {
        if (isReadable(field)) {
            all.add(Diagnostic.error(tag, origins.locate(field), message).withHelp(help));
        }
        FieldPath part = field;
        while (invalid.add(part)) {
            part = part.parent();
        }
    }

    /** Reports that {@code owner} lacks what {@code field} needs, unless that may be the part that was unreadable. */
    void lacks(FieldPath owner, FieldPath field, PolicyTag tag, String message, String help) {
        if (isReadable(owner)) {
            error(field, tag, message, help);
        }
    }

    void warning(FieldPath field, PolicyTag tag, String message, String help) {
        all.add(Diagnostic.warning(tag, origins.locate(field), message).withHelp(help));
    }

    /** Whether the policy was read from a file that has this field. */
    boolean isWritten(FieldPath field) {
        return !origins.exactly(field).isEmpty();
    }

    boolean isReadable(FieldPath field) {
        return !damaged.contains(field);
    }

    /** Whether nothing in this part has an error so far. */
    boolean isSound(FieldPath field) {
        return isReadable(field) && !invalid.contains(field);
    }

    /** How a message about one part cites another. */
    String cite(FieldPath field) {
        return origins.locate(field).fileAndLine();
    }

    List<Diagnostic> list() {
        return List.copyOf(all);
    }

    List<Diagnostic> errors() {
        List<Diagnostic> errors = new ArrayList<>();
        for (Diagnostic diagnostic : all) {
            if (diagnostic.isError()) {
                errors.add(diagnostic);
            }
        }
        return errors;
    }
}
