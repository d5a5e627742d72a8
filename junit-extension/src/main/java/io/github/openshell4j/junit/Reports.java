package io.github.openshell4j.junit;

import io.github.openshell4j.core.drift.Change;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.text.Plural;
import io.github.openshell4j.core.text.Printable;
import io.github.openshell4j.prover.Comparison.Relation;
import java.util.List;

/** The lines of failure messages. */
final class Reports {
    private Reports() {}

    /** A headline with a count, and then the items. */
    static String list(String headline, String noun, List<String> items) {
        return headline + " (" + Plural.of(items.size(), noun) + ")\n  " + String.join("\n  ", items);
    }

    static String change(Change change) {
        return change(change, "");
    }

    static String change(Change change, Relation relation) {
        return change(
                change,
                switch (relation) {
                    case WIDER, NARROWER, EQUIVALENT -> relation.keyword() + ", ";
                    case INCOMPARABLE -> "both wider and narrower, ";
                    case UNDECIDED -> "perhaps wider, ";
                });
    }

    /** Where some parts of a policy came from, or nothing if that is unknown. */
    static String cite(String lead, List<Origin> origins) {
        List<String> places = origins.stream()
                .map(origin -> origin.location().fileAndLine())
                .distinct()
                .toList();
        return places.isEmpty() ? "" : lead + Printable.escape(String.join(", ", places));
    }

    private static String change(Change change, String label) {
        String sign = switch (change.kind()) {
            case MISSING -> "+ ";
            case EXTRA -> "- ";
            case CHANGED -> "~ ";
        };
        String applies = switch (change.section().applies()) {
            case LIVE -> "applies live";
            case STARTUP -> "needs a new sandbox";
        };
        return sign + Printable.escape(change.detail()) + "\n      " + label + applies + cite(": ", change.origins());
    }
}
