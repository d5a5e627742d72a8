package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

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

    boolean inspects() {
        return endpoint.isInspected();
    }

    boolean grants() {
        return withheld.isEmpty() || !withheld.contains(field());
    }

    /** Those that pass a test. A log puts millions of requests to us, and a stream costs more than the test. */
    static List<Match> where(List<Match> matches, Predicate<Match> test) {
        List<Match> passing = new ArrayList<>(matches.size());
        for (Match match : matches) {
            if (test.test(match)) {
                passing.add(match);
            }
        }
        return passing;
    }

    static List<FieldPath> fields(List<Match> matches) {
        return matches.stream().map(Match::field).toList();
    }
}
