package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import io.github.openshell4j.prover.Witness;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How much of what a program needs a policy grants. The needs are a policy too, so full coverage is containment: of its
 * paths and its network rules, for a program needs no particular user, Landlock mode or middleware.
 *
 * @param wanted the policy that states the needs
 * @param doubts why the prover could not decide, if it could not
 */
record Coverage(SourcedPolicy wanted, Level level, List<Need> needs, Set<Assumption> assumes, List<String> doubts) {

    /** From best to worst. */
    enum Level {
        FULL,
        /** Nothing was found missing, but neither was it proved that nothing is. */
        UNDECIDED,
        PARTIAL,
        /** No destination can be reached or, for a program without any, no path is granted. */
        NONE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Measures an effective policy, which already has its provider rules and baseline paths. */
    static Coverage of(SourcedPolicy wanted, Policy granted, Prover prover) {
        Policy needed = wanted.policy();
        Verdict files = needed.filesystem() == null
                ? new Verdict.Within(Set.of())
                : contains(
                        prover,
                        Policy.EMPTY.withFilesystem(granted.filesystem()),
                        Policy.EMPTY.withFilesystem(needed.filesystem()));
        Policy sameFiles =
                Policy.EMPTY.withFilesystem(new FilesystemPolicy(true, Baseline.READ_ONLY, Baseline.READ_WRITE));
        Verdict network = contains(prover, sameFiles.withRules(granted.rules()), sameFiles.withRules(needed.rules()));

        List<Need> needs = new ArrayList<>(endpoints(wanted, network));
        needs.addAll(paths(wanted, files));
        Set<Assumption> assumes = new TreeSet<>();
        List<String> doubts = new ArrayList<>();
        for (Verdict verdict : List.of(network, files)) {
            if (verdict instanceof Verdict.Within within) {
                assumes.addAll(within.assumes());
            } else if (verdict instanceof Verdict.Undecided undecided && !doubts.contains(undecided.detail())) {
                doubts.add(undecided.detail());
            }
        }
        Level level;
        if (network instanceof Verdict.Exceeds || files instanceof Verdict.Exceeds) {
            boolean grantsSome = needed.rules().isEmpty()
                    ? needs.stream().anyMatch(need -> need.status() != Need.Status.MISSING)
                    : reachesAny(needed, granted);
            level = grantsSome ? Level.PARTIAL : Level.NONE;
        } else {
            level = doubts.isEmpty() ? Level.FULL : Level.UNDECIDED;
        }
        return new Coverage(wanted, level, needs, assumes, doubts);
    }

    /** The same, but never full if there are further reasons for doubt. */
    Coverage doubting(List<String> reasons) {
        List<String> all = new ArrayList<>(doubts);
        all.addAll(reasons);
        return new Coverage(
                wanted, level == Level.FULL && !all.isEmpty() ? Level.UNDECIDED : level, needs, assumes, all);
    }

    long count(Need.Status status) {
        return needs.stream().filter(need -> need.status() == status).count();
    }

    private static Verdict contains(Prover prover, Policy outer, Policy inner) {
        return prover.checkWithinMaximum(SourcedPolicy.of(inner), Maximum.of(SourcedPolicy.of(outer)));
    }

    private static List<Need> endpoints(SourcedPolicy wanted, Verdict verdict) {
        Map<FieldPath, String> descriptions = new LinkedHashMap<>();
        wanted.policy().rules().forEach((key, rule) -> {
            for (int i = 0; i < rule.endpoints().size(); i++) {
                Endpoint endpoint = rule.endpoints().get(i);
                String host = endpoint.isHostless() ? String.join(",", endpoint.allowedIps()) : endpoint.host();
                String ports = endpoint.ports().stream().map(String::valueOf).collect(Collectors.joining(","));
                descriptions.put(
                        FieldPath.endpoint(key, i),
                        host + ":" + ports + endpoint.path() + " by " + String.join(", ", rule.binaries()));
            }
        });
        return judge(descriptions, wanted.origins(), verdict);
    }

    private static List<Need> paths(SourcedPolicy wanted, Verdict verdict) {
        FilesystemPolicy files = wanted.policy().filesystem();
        if (files == null) {
            return List.of();
        }
        Map<FieldPath, String> descriptions = new LinkedHashMap<>();
        for (int i = 0; i < files.readOnly().size(); i++) {
            descriptions.put(
                    FieldPath.READ_ONLY.index(i), "read " + files.readOnly().get(i));
        }
        for (int i = 0; i < files.readWrite().size(); i++) {
            descriptions.put(
                    FieldPath.READ_WRITE.index(i), "write " + files.readWrite().get(i));
        }
        if (files.includeWorkdir()) {
            descriptions.put(FieldPath.INCLUDE_WORKDIR, "write the working directory");
        }
        return judge(descriptions, wanted.origins(), verdict);
    }

    /** A part without a counterexample is covered only if the prover decided every part. */
    private static List<Need> judge(Map<FieldPath, String> parts, Origins origins, Verdict verdict) {
        Map<FieldPath, Witness> refused = new HashMap<>();
        boolean decided =
                verdict instanceof Verdict.Within || (verdict instanceof Verdict.Exceeds exceeds && exceeds.complete());
        for (Violation violation : verdict.violations()) {
            FieldPath part = violation.grant();
            while (!parts.containsKey(part) && !part.equals(FieldPath.ROOT)) {
                part = part.parent();
            }
            refused.putIfAbsent(part, violation.witness());
            decided &= parts.containsKey(part);
        }
        Need.Status otherwise = decided ? Need.Status.COVERED : Need.Status.UNDECIDED;
        List<Need> needs = new ArrayList<>();
        parts.forEach((field, description) -> needs.add(new Need(
                field,
                description,
                origins.of(field),
                refused.containsKey(field) ? Need.Status.MISSING : otherwise,
                refused.get(field))));
        return needs;
    }

    /** Whether some rule names a binary, host and port that some needed rule names too. */
    private static boolean reachesAny(Policy needed, Policy granted) {
        Map<String, Glob> hosts = new HashMap<>();
        Map<String, Glob> binaries = new HashMap<>();
        Function<Endpoint, Glob> host = endpoint -> hosts.computeIfAbsent(endpoint.hostPattern(), Glob::host);
        Function<String, Glob> binary = path -> binaries.computeIfAbsent(path, Glob::binary);
        return anyPair(
                needed.rules().values(),
                granted.rules().values(),
                (need, grant) -> anyPair(
                                need.binaries(),
                                grant.binaries(),
                                (a, b) -> binary.apply(a).overlaps(binary.apply(b)))
                        && anyPair(
                                need.endpoints(),
                                grant.endpoints(),
                                (a, b) -> !Collections.disjoint(a.ports(), b.ports())
                                        && host.apply(a).overlaps(host.apply(b))));
    }

    private static <T> boolean anyPair(Collection<T> lefts, Collection<T> rights, BiPredicate<T, T> test) {
        return lefts.stream().anyMatch(left -> rights.stream().anyMatch(right -> test.test(left, right)));
    }
}
