package io.github.openshell4j.cli.importer;

import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.evaluation.SandboxPath;
import io.github.openshell4j.core.generation.RuleKeys;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.text.Printable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A policy, divided into what annotations say and what is left for a base policy.
 *
 * @param egress for each rule that has any, the directives of its endpoints, each with all of the rule's binaries
 * @param startup the directives for files and the process
 */
record Division(Map<String, List<Directive>> egress, List<Directive> startup, Policy rest) {
    /** Where the directives of one endpoint claim to stand, so that an error leads back to it. */
    static Location place(String rule, int index) {
        return Location.of(rule, index + 1);
    }

    /**
     * Divides a policy.
     *
     * @param jvm the executable that an egress has by default, or empty
     * @param kept the {@linkplain #place places} of endpoints that stay in the base policy in any case
     */
    static Division of(Policy policy, String source, String jvm, Set<Location> kept) {
        Map<String, List<Directive>> egress = new LinkedHashMap<>();
        Map<String, NetworkRule> left = new HashMap<>();
        Set<String> keys = new HashSet<>(policy.rules().keySet());
        policy.rules().forEach((key, rule) -> {
            String declaredKey = key.matches("[\\w-]+") ? key : free(RuleKeys.slug(key), keys);
            String reason = Printable.escape((rule.name().isEmpty() ? key : rule.name()) + ", imported from " + source);
            List<Directive> directives = new ArrayList<>();
            List<Endpoint> endpoints = new ArrayList<>();
            for (int i = 0; i < rule.endpoints().size(); i++) {
                Endpoint endpoint = rule.endpoints().get(i);
                Location place = place(key, i);
                List<String> binaries = rule.binaries().equals(List.of(jvm)) ? List.of() : rule.binaries();
                Optional<Directive> directive = rule.binaries().isEmpty() || kept.contains(place) || intersects(rule, i)
                        ? Optional.empty()
                        : EgressSpelling.of(endpoint, declaredKey, reason);
                directive.ifPresentOrElse(
                        found -> directives.add(found.with("bin", binaries).at(place)), () -> endpoints.add(endpoint));
            }
            if (directives.isEmpty()) {
                left.put(key, rule);
            } else {
                egress.put(declaredKey, directives);
                if (!endpoints.isEmpty()) {
                    left.put(free(key + "_base", keys), new NetworkRule(rule.name(), endpoints, rule.binaries()));
                }
            }
        });
        FilesystemPolicy files = policy.filesystemOrDefault();
        String reason = Printable.escape("imported from " + source);
        List<Directive> startup = new ArrayList<>();
        List<String> readOnly = files.readOnly().stream()
                .filter(path -> !files.readWrite().contains(path))
                .toList();
        FilesystemPolicy otherFiles = new FilesystemPolicy(
                files.includeWorkdir(),
                declare("read", readOnly, reason, startup),
                declare("write", files.readWrite(), reason, startup));
        declare(policy.process(), startup);
        boolean anyFiles =
                !otherFiles.readOnly().isEmpty() || !otherFiles.readWrite().isEmpty();
        Landlock landlock = policy.landlockOrDefault() == Landlock.BEST_EFFORT ? null : policy.landlock();
        return new Division(
                egress,
                startup,
                new Policy(anyFiles ? otherFiles : null, landlock, ProcessPolicy.UNSET, left, policy.middlewares()));
    }

    /** GraphQL endpoints that overlap allow what both allow, but declarations of them would be merged and add up. */
    private static boolean intersects(NetworkRule rule, int index) {
        Endpoint endpoint = rule.endpoints().get(index);
        return (endpoint.protocol() == Protocol.GRAPHQL || endpoint.isGraphqlOverWebsocket())
                && rule.endpoints().subList(0, index).stream()
                        .anyMatch(earlier -> earlier.host().equalsIgnoreCase(endpoint.host())
                                && earlier.path().equals(endpoint.path())
                                && !Collections.disjoint(earlier.ports(), endpoint.ports()));
    }

    private static String free(String wanted, Set<String> taken) {
        String key = wanted;
        for (int n = 2; !taken.add(key); n++) {
            key = wanted + "_" + n;
        }
        return key;
    }

    /** Adds a directive for each path that one can name, and returns the others. */
    private static List<String> declare(String mode, List<String> paths, String reason, List<Directive> directives) {
        List<String> others = new ArrayList<>();
        for (String path : new LinkedHashSet<>(paths)) {
            Directive directive = Directive.of(Verb.FS, mode, path).with("reason", reason);
            // A declaration drops the last slash of `/tmp/`, and OpenShell's baseline goes by the exact text.
            boolean likeBaseline = path.endsWith("/") && Baseline.READ_WRITE.contains(SandboxPath.normalize(path));
            if (likeBaseline
                    || Declarations.check(List.of(directive), new Diagnostics()).isEmpty()) {
                others.add(path);
            } else {
                directives.add(directive);
            }
        }
        return others;
    }

    private static void declare(ProcessPolicy process, List<Directive> directives) {
        Directive directive = Directive.of(Verb.PROCESS);
        directive = process.runAsUser().isEmpty() ? directive : directive.with("user", process.runAsUser());
        directive = process.runAsGroup().isEmpty() ? directive : directive.with("group", process.runAsGroup());
        if (!directive.attributes().isEmpty()) {
            directives.add(directive);
        }
    }

    int declaredEndpoints() {
        return egress.values().stream().mapToInt(List::size).sum();
    }

    /** The directives as the annotations will yield them. */
    List<Directive> directives() {
        return Stream.concat(startup.stream(), egress.values().stream().flatMap(List::stream))
                .flatMap(directive -> directive.perBinary().stream())
                .toList();
    }
}
