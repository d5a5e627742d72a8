package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** The endpoint at {@code index} of a rule, with the binaries that the rule gives it to. */
record Grant(SourcedPolicy source, String rule, int index, Endpoint endpoint, List<String> binaries) {

    static Map<Destination, List<Grant>> byDestination(SourcedPolicy source) {
        Map<Destination, List<Grant>> grants = new HashMap<>();
        source.policy().rules().forEach((key, rule) -> {
            for (int i = 0; i < rule.endpoints().size(); i++) {
                Grant grant = new Grant(source, key, i, rule.endpoints().get(i), rule.binaries());
                for (int port : new HashSet<>(grant.endpoint.ports())) {
                    grants.computeIfAbsent(Destination.of(grant.endpoint, port), unused -> new ArrayList<>())
                            .add(grant);
                }
            }
        });
        return grants;
    }

    /** The binaries, or a stand-in for none: such a rule still applies where a deployment turns identity checks off. */
    List<String> callers() {
        return binaries.isEmpty() ? List.of("no binary") : binaries;
    }

    List<Origin> origins() {
        return source.origins().of(FieldPath.endpoint(rule, index));
    }

    /** The origins of an item of {@code rules} or {@code deny_rules}. */
    List<Origin> origins(String list, int item) {
        return source.origins().of(FieldPath.endpoint(rule, index).key(list).index(item));
    }
}
