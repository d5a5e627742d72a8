package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.format.PolicyWriter;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Role;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Prover;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What to add to a policy so that it covers a program.
 *
 * @param additions the missing paths and endpoints, under keys that the policy does not use
 * @param obstacles what adding them would not settle; empty if the sum was proved to cover the program
 */
record Remedy(Policy additions, List<String> obstacles) {
    static Remedy of(Coverage coverage, SourcedPolicy granted, Predicate<String> existsInImage, Prover prover) {
        Set<FieldPath> lacking = coverage.needs().stream()
                .filter(need -> need.status() != Need.Status.COVERED)
                .map(Need::field)
                .collect(Collectors.toSet());
        Policy wanted = coverage.wanted().policy();
        Map<String, NetworkRule> rules =
                rules(wanted, lacking, granted.policy().rules().keySet());
        FilesystemPolicy existing = granted.policy().filesystemOrDefault();
        List<String> reads = select(wanted.filesystemOrDefault().readOnly(), FieldPath.READ_ONLY, lacking);
        List<String> writes = select(wanted.filesystemOrDefault().readWrite(), FieldPath.READ_WRITE, lacking);
        boolean needsWorkdir = lacking.contains(FieldPath.INCLUDE_WORKDIR);
        FilesystemPolicy files = new FilesystemPolicy(existing.includeWorkdir() || needsWorkdir, reads, writes);
        Policy additions = Policy.EMPTY
                .withRules(rules)
                .withFilesystem(reads.isEmpty() && writes.isEmpty() && !needsWorkdir ? null : files);

        Map<String, NetworkRule> allRules = new HashMap<>(granted.policy().rules());
        allRules.putAll(rules);
        Policy sum = granted.policy()
                .withRules(allRules)
                .withFilesystem(new FilesystemPolicy(
                        files.includeWorkdir(),
                        concat(existing.readOnly(), reads),
                        concat(existing.readWrite(), writes)));
        Map<FieldPath, List<Origin>> origins =
                new LinkedHashMap<>(granted.origins().asMap());
        rules.keySet()
                .forEach(key -> origins.put(
                        FieldPath.RULES.key(key), List.of(Origin.at(Location.of("the new rule `" + key + "`")))));
        return new Remedy(
                additions,
                obstacles(
                        coverage, Baseline.addTo(new SourcedPolicy(sum, new Origins(origins)), existsInImage), prover));
    }

    /** The sections to merge into the policy. */
    String yaml() {
        String whole = PolicyWriter.write(SourcedPolicy.of(additions), List.of());
        return whole.substring(whole.indexOf('\n') + 1); // without the version
    }

    private static Map<String, NetworkRule> rules(Policy wanted, Set<FieldPath> lacking, Set<String> taken) {
        Map<String, NetworkRule> rules = new HashMap<>();
        wanted.rules().forEach((name, rule) -> {
            List<Endpoint> endpoints =
                    select(rule.endpoints(), FieldPath.RULES.key(name).key("endpoints"), lacking);
            String key = name;
            for (int suffix = 2; taken.contains(key) || rules.containsKey(key); suffix++) {
                key = name + "_" + suffix;
            }
            if (!endpoints.isEmpty()) {
                rules.put(key, new NetworkRule("", endpoints, rule.binaries()));
            }
        });
        return rules;
    }

    private static List<String> obstacles(Coverage before, SourcedPolicy sum, Prover prover) {
        List<Diagnostic> errors = Validator.errors(sum, Role.EFFECTIVE, Set.of());
        if (!errors.isEmpty()) {
            return errors.stream()
                    .map(error -> error.location().fileAndLine() + ": " + error.message())
                    .toList();
        }
        Coverage after = Coverage.of(before.wanted(), sum.policy(), prover);
        List<String> obstacles = new ArrayList<>(after.doubts());
        for (Need need : after.needs()) {
            if (need.refused() != null) {
                obstacles.add(
                        "another rule still refuses this: " + need.refused().describe());
            }
        }
        return obstacles;
    }

    private static <T> List<T> select(List<T> items, FieldPath list, Set<FieldPath> chosen) {
        return IntStream.range(0, items.size())
                .filter(i -> chosen.contains(list.index(i)))
                .mapToObj(items::get)
                .toList();
    }

    private static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
