package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.glob.Glob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers host patterns and finds those that may share a host, by the whole labels that each ends in. Unlike the
 * validator's index it takes any glob, as the hosts of a middleware or a question may be.
 */
final class HostIndex {
    private final List<Glob> patterns;
    private final Map<String, List<Integer>> wildcardsEndingIn = new HashMap<>();
    private final Map<String, List<Integer>> patternsBelow = new HashMap<>();

    HostIndex(List<Glob> patterns) {
        this.patterns = patterns;
        for (int i = 0; i < patterns.size(); i++) {
            if (!patterns.get(i).isLiteral()) {
                wildcardsEndingIn
                        .computeIfAbsent(domain(patterns.get(i)), unused -> new ArrayList<>())
                        .add(i);
            }
        }
        for (int i = 0; i < patterns.size() && !wildcardsEndingIn.isEmpty(); i++) {
            String domain = domain(patterns.get(i));
            if (patterns.get(i).isLiteral()) {
                addBelow(domain, i);
            }
            while (!domain.isEmpty()) {
                domain = parent(domain);
                addBelow(domain, i);
            }
        }
    }

    private void addBelow(String domain, int number) {
        if (wildcardsEndingIn.containsKey(domain)) {
            patternsBelow.computeIfAbsent(domain, unused -> new ArrayList<>()).add(number);
        }
    }

    /** The numbers of the other patterns that share a host with this one, and perhaps of a few that do not. */
    List<Integer> near(int number) {
        if (wildcardsEndingIn.isEmpty()) {
            return List.of();
        }
        Glob pattern = patterns.get(number);
        String domain = domain(pattern);
        List<Integer> near = new ArrayList<>(wildcardsEndingIn.getOrDefault(domain, List.of()));
        if (!pattern.isLiteral()) {
            near.addAll(patternsBelow.getOrDefault(domain, List.of()));
        }
        while (!domain.isEmpty()) {
            domain = parent(domain);
            near.addAll(wildcardsEndingIn.getOrDefault(domain, List.of()));
        }
        near.removeIf(other -> other == number || !pattern.mayOverlap(patterns.get(other)));
        return near;
    }

    /** The whole labels, after a dot, in which every match ends; empty if there are none. */
    private static String domain(Glob pattern) {
        return parent(pattern.suffix());
    }

    private static String parent(String domain) {
        int dot = domain.indexOf('.');
        return dot < 0 ? "" : domain.substring(dot + 1);
    }
}
