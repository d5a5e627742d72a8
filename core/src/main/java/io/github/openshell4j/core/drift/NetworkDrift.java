package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.drift.Change.Kind;
import io.github.openshell4j.core.drift.Change.Section;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.HostIndex;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/** Compares the network rules of two policies, one host and port at a time. */
final class NetworkDrift {
    private final Map<Destination, List<Grant>> was = new HashMap<>();
    private final Map<Integer, HostIndex<Destination>> hostsByPort = new HashMap<>();
    private final Map<Change, Destination> changed = new HashMap<>();

    /** Each change, with the edit that makes it. */
    Map<Change, UnaryOperator<Policy>> compare(SourcedPolicy committed, SourcedPolicy generated) {
        was.putAll(Grant.byDestination(committed));
        Map<Destination, List<Grant>> now = Grant.byDestination(generated);
        Set<Destination> destinations = new TreeSet<>(was.keySet());
        destinations.addAll(now.keySet());

        Map<Change, UnaryOperator<Policy>> edits = new LinkedHashMap<>();
        for (Destination destination : destinations) {
            List<Grant> before = was.getOrDefault(destination, List.of());
            List<Grant> after = now.getOrDefault(destination, List.of());
            if (!Canonical.of(before).equals(Canonical.of(after))) {
                Change change = describe(destination, before, after);
                changed.put(change, destination);
                edits.put(change, p -> replace(p, destination, after));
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

    /** The committed policy without the endpoints that no request to the changed destination can match. */
    Policy bearingOn(Change change, Policy committed) {
        Destination destination = changed.get(change);
        Set<Destination> near = new TreeSet<>();
        if (destination != null) {
            near.addAll(hostsOn(destination.port()).candidates(destination.pattern()));
        }
        Map<String, NetworkRule> rules = new HashMap<>();
        for (Destination other : near) {
            add(was.getOrDefault(other, List.of()), other, rules);
        }
        if (near.size() < was.size() || (was.isEmpty() && !committed.rules().isEmpty())) {
            rules.put("others", new NetworkRule("", List.of(), List.of())); // keeps the baseline paths
        }
        return committed.withRules(rules);
    }

    private HostIndex<Destination> hostsOn(int port) {
        if (hostsByPort.isEmpty()) {
            for (Destination destination : was.keySet()) {
                hostsByPort
                        .computeIfAbsent(destination.port(), unused -> new HostIndex<>())
                        .add(destination.pattern(), destination);
            }
        }
        return hostsByPort.getOrDefault(port, new HostIndex<>());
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

    /** Edits a policy from {@link #bearingOn}, in which each rule has at most one destination, and all have one port. */
    private static Policy replace(Policy policy, Destination destination, List<Grant> grants) {
        Map<String, NetworkRule> rules = new HashMap<>(policy.rules());
        rules.values()
                .removeIf(rule -> rule.endpoints().stream()
                        .anyMatch(endpoint ->
                                Destination.of(endpoint, destination.port()).equals(destination)));
        add(grants, destination, rules);
        return policy.withRules(rules);
    }

    private static void add(List<Grant> grants, Destination destination, Map<String, NetworkRule> rules) {
        for (int i = 0; i < grants.size(); i++) {
            Endpoint endpoint = grants.get(i).endpoint().toBuilder()
                    .ports(List.of(destination.port()))
                    .build();
            rules.put(
                    i + " " + destination,
                    new NetworkRule("", List.of(endpoint), grants.get(i).binaries()));
        }
    }
}
