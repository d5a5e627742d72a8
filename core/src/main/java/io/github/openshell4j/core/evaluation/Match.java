package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import java.util.List;

/** An endpoint that applies to a connection, and its place in the policy. */
record Match(String rule, int index, Endpoint endpoint) {
    FieldPath field() {
        return FieldPath.endpoint(rule, index);
    }

    static List<FieldPath> fields(List<Match> matches) {
        return matches.stream().map(Match::field).toList();
    }
}
