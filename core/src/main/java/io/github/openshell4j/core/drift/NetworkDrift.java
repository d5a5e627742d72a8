package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.drift.Change.Kind;
import io.github.openshell4j.core.drift.Change.Section;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Compares the network rules of two policies, one host and port at a time. */
final class NetworkDrift {
    private NetworkDrift() {}

    static Map<Change, UnaryOperator<Policy>> between(SourcedPolicy committed, SourcedPolicy generated) {
        Map<Destination, List<Grant>> was = Grant.byDestination(committed);
        Map<Destination, List<Grant>> now = Grant.byDestination(generated);
        Set<Destination> destinations = new TreeSet<>(was.keySet());
        destinations.addAll(now.keySet());

        Map<Change, UnaryOperator<Policy>> edits = new LinkedHashMap<>();
        for (Destination destination : destinations) {
            List<Grant> before = was.getOrDefault(destination, List.of());
            List<Grant> after = now.getOrDefault(destination, List.of());
            if (!Canonical.of(before).equals(Canonical.of(after))) {
                edits.put(describe(destination, before, after), p -> replace(p, destination, after));
            }
        }
        if (destinations.isEmpty()
                && committed.policy().rules().isEmpty()
                        != generated.policy().rules().isEmpty()) {
            edits.put(
                    emptyRule(committed, generated),
                    p -> p.withRules(generated.policy().rules()));
        }
        return edits;
    }

    private static Change describe(Destination destination, List<Grant> before, List<Grant> after) {
        Kind kind = Kind.of(!before.isEmpty(), !after.isEmpty());
        Traits gained = Traits.of(after).without(Traits.of(before));
        Traits lost = Traits.of(before).without(Traits.of(after));
        Grant first = (after.isEmpty() ? before : after).get(0);
        if (gained.isEmpty() && lost.isEmpty()) {
            String detail = destination + " has the same entries and settings, grouped into different endpoints";
            return new Change(kind, Section.NETWORK, first.rule(), detail, first.origins());
        }
        String detail = switch (kind) {
            case MISSING -> gained.toString();
            case EXTRA -> lost.toString();
            case CHANGED ->
                lost.isEmpty()
                        ? "gains " + gained
                        : gained.isEmpty() ? "loses " + lost : "gains " + gained + "; loses " + lost;
        };
        Traits cause = gained.isEmpty() ? lost : gained;
        return new Change(kind, Section.NETWORK, cause.rule(), destination + " " + detail, cause.origins());
    }

    /** A rule without endpoints grants no request, but any rule makes OpenShell add its baseline paths. */
    private static Change emptyRule(SourcedPolicy committed, SourcedPolicy generated) {
        boolean isGenerated = !generated.policy().rules().isEmpty();
        SourcedPolicy side = isGenerated ? generated : committed;
        String key = side.policy().rules().keySet().iterator().next();
        return new Change(
                Kind.of(!isGenerated, isGenerated),
                Section.NETWORK,
                key,
                "rule " + key + ", which has no endpoint but brings in the baseline paths",
                side.origins().of(FieldPath.RULES.key(key)));
    }

    private static Policy replace(Policy policy, Destination destination, List<Grant> grants) {
        Map<String, NetworkRule> rules = new HashMap<>();
        policy.rules().forEach((key, rule) -> {
            List<Endpoint> rest = rule.endpoints().stream()
                    .map(destination::removeFrom)
                    .filter(endpoint -> !endpoint.ports().isEmpty())
                    .toList();
            if (!rest.isEmpty() || rule.endpoints().isEmpty()) {
                rules.put(key, new NetworkRule(rule.name(), rest, rule.binaries()));
            }
        });
        for (Grant grant : grants) {
            String key = grant.rule();
            while (rules.containsKey(key)) {
                key += "_";
            }
            Endpoint endpoint = grant.endpoint().toBuilder()
                    .ports(List.of(destination.port()))
                    .build();
            rules.put(key, new NetworkRule("", List.of(endpoint), grant.binaries()));
        }
        return policy.withRules(rules);
    }
}
