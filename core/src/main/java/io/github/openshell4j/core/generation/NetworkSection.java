package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Builds {@code network_policies}. A rule gives each of its binaries each of its endpoints, so executables share a rule
 * only if they asked for exactly the same.
 */
final class NetworkSection {
    private final Config config;
    private final Draft draft;
    private final Map<String, NetworkRule> rules = new HashMap<>();

    private NetworkSection(Config config, Draft draft) {
        this.config = config;
        this.draft = draft;
    }

    static Map<String, NetworkRule> build(List<Grant> grants, Config config, Draft draft) {
        Map<String, SortedMap<String, List<Grant>>> byKeyAndBinary = new TreeMap<>();
        for (Grant grant : grants) {
            byKeyAndBinary.putIfAbsent(grant.rule(), new TreeMap<>(Utf8Order.INSTANCE));
            SortedMap<String, List<Grant>> byBinary = byKeyAndBinary.get(grant.rule());
            byBinary.putIfAbsent(grant.binary(), new ArrayList<>());
            byBinary.get(grant.binary()).add(grant);
        }
        Map<String, NetworkRule> baseRules = draft.base().policy().rules();
        Set<String> wanted = new HashSet<>(byKeyAndBinary.keySet());
        wanted.addAll(baseRules.keySet());
        RuleKeys keys = new RuleKeys(wanted);
        NetworkSection section = new NetworkSection(config, draft);
        for (Map.Entry<String, SortedMap<String, List<Grant>>> rule : byKeyAndBinary.entrySet()) {
            if (baseRules.containsKey(rule.getKey())) {
                section.reportClash(rule.getValue().values().iterator().next().get(0));
            } else {
                section.split(rule.getKey(), rule.getValue(), keys);
            }
        }
        section.rules.putAll(baseRules);
        draft.citeBase(FieldPath.RULES);
        return section.rules;
    }

    private void reportClash(Grant grant) {
        Location inBase = draft.base().origins().locate(FieldPath.RULES.key(grant.rule()));
        draft.diagnostics()
                .add(Diagnostic.error(
                                GenerationTag.CONFLICT_WITH_BASE,
                                grant.location(),
                                "the rule `" + grant.rule() + "` is also defined at " + inBase.fileAndLine())
                        .withHelp("rename it there, or add `rule=` here"));
    }

    private void split(String key, SortedMap<String, List<Grant>> byBinary, RuleKeys keys) {
        Map<List<Endpoint>, SharedRule> shared = new LinkedHashMap<>();
        for (List<Grant> grants : byBinary.values()) {
            Map<Endpoint, Set<Grant>> endpoints = EndpointMerge.of(grants, draft.diagnostics());
            List<Endpoint> asked = List.copyOf(endpoints.keySet());
            shared.putIfAbsent(asked, new SharedRule(new ArrayList<>(), new ArrayList<>()));
            shared.get(asked).firstGrants().add(grants.get(0));
            shared.get(asked).sources().add(endpoints);
        }
        String owner = owner(byBinary);
        for (Map.Entry<List<Endpoint>, SharedRule> rule : shared.entrySet()) {
            List<String> binaries = new ArrayList<>();
            for (Grant grant : rule.getValue().firstGrants()) {
                binaries.add(grant.binary());
            }
            String ruleKey = binaries.contains(owner) ? key : keys.split(key, binaries.get(0));
            rules.put(ruleKey, new NetworkRule("", rule.getKey(), binaries));
            cite(ruleKey, rule.getKey(), rule.getValue());
        }
    }

    /** The executable that keeps the plain key, so that adding a tool does not rename the application's rule. */
    private String owner(SortedMap<String, List<Grant>> byBinary) {
        String jvm = config.languages().getOrDefault(Directive.JAVA, "");
        if (byBinary.containsKey(jvm)) {
            return jvm;
        }
        for (String binary : byBinary.keySet()) {
            if (config.languages().containsValue(binary)) {
                return binary;
            }
        }
        return byBinary.firstKey();
    }

    private void cite(String key, List<Endpoint> endpoints, SharedRule rule) {
        for (int i = 0; i < rule.firstGrants().size(); i++) {
            draft.cite(
                    FieldPath.binary(key, i), List.of(rule.firstGrants().get(i).binaryOrigin()));
        }
        for (int i = 0; i < endpoints.size(); i++) {
            Endpoint endpoint = endpoints.get(i);
            FieldPath field = FieldPath.endpoint(key, i);
            List<Grant> grants = new ArrayList<>();
            for (Map<Endpoint, Set<Grant>> source : rule.sources()) {
                grants.addAll(source.getOrDefault(endpoint, Set.of()));
            }
            List<Origin> origins = new ArrayList<>();
            for (Grant grant : grants) {
                origins.add(grant.origin());
            }
            draft.cite(FieldPath.RULES.key(key), origins);
            draft.cite(field, origins);
            citeEntries(field.key("rules"), endpoint.allow(), MergedEndpoint.entries(grants, true));
            citeEntries(field.key("deny_rules"), endpoint.deny(), MergedEndpoint.entries(grants, false));
        }
    }

    private void citeEntries(FieldPath list, List<Entry> entries, Map<Entry, List<Origin>> origins) {
        for (int i = 0; i < entries.size(); i++) {
            draft.cite(list.index(i), origins.getOrDefault(entries.get(i), List.of()));
        }
    }

    /** For each executable of a rule: its first grant, and the grants behind each of its endpoints. */
    private record SharedRule(List<Grant> firstGrants, List<Map<Endpoint, Set<Grant>>> sources) {}
}
