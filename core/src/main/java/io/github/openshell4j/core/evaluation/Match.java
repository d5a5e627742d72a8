package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import java.util.List;
import java.util.Set;

/**
 * An endpoint that applies to a connection, and its place in the policy.
 *
 * @param ordinal its place among all endpoints, with the rules in the order of their keys
 * @param withheld the parts of the policy that grant nothing
 */
record Match(String rule, int index, int ordinal, Endpoint endpoint, List<String> binaries, Set<FieldPath> withheld) {
    FieldPath field() {
        return FieldPath.endpoint(rule, index);
    }

    boolean grants() {
        return withheld.isEmpty() || !withheld.contains(field());
    }

    static List<FieldPath> fields(List<Match> matches) {
        return matches.stream().map(Match::field).toList();
    }
}
