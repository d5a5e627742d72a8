package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Merges the grants that one executable has under one rule key. It works port by port and joins only ports that came
 * out the same, so that no port gets what was asked for another.
 */
final class EndpointMerge {
    private final Diagnostics diagnostics;
    private final Map<List<Object>, List<MergedEndpoint>> byDestination = new HashMap<>();
    private final Map<MergedEndpoint, Integer> ports = new LinkedHashMap<>();
    private final List<List<MergedEndpoint>> declaredTogether = new ArrayList<>();

    private EndpointMerge(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /** The endpoints, sorted by host, ports and path, each with the grants that it came from. */
    static Map<Endpoint, Set<Grant>> of(List<Grant> grants, Diagnostics diagnostics) {
        EndpointMerge merge = new EndpointMerge(diagnostics);
        for (Grant grant : grants) {
            merge.add(grant);
        }
        return merge.joinPorts();
    }

    private void add(Grant grant) {
        List<MergedEndpoint> together = new ArrayList<>();
        for (int port : grant.endpoint().ports()) {
            MergedEndpoint merged = place(grant, port);
            if (merged == null) {
                return;
            }
            together.add(merged);
        }
        declaredTogether.add(together);
    }

    private @Nullable MergedEndpoint place(Grant grant, int port) {
        List<Object> destination =
                List.of(grant.endpoint().host(), port, grant.endpoint().path());
        byDestination.putIfAbsent(destination, new ArrayList<>());
        List<MergedEndpoint> present = byDestination.get(destination);
        for (MergedEndpoint merged : present) {
            if (merged.conflictWith(grant).isEmpty()) {
                merged.grants().add(grant);
                return merged;
            }
        }
        for (MergedEndpoint merged : present) {
            if (!mayStandBeside(merged, grant)) {
                reportConflict(merged, grant, port);
                return null;
            }
        }
        MergedEndpoint merged = new MergedEndpoint(grant);
        present.add(merged);
        ports.put(merged, port);
        return merged;
    }

    /** Separate modules cannot be asked to agree on a preset, and OpenShell adds such endpoints up. */
    private static boolean mayStandBeside(MergedEndpoint merged, Grant grant) {
        return !merged.grants().get(0).library().equals(grant.library())
                && grant.endpoint().protocol() != Protocol.GRAPHQL
                && List.of("access", "deny").contains(merged.conflictWith(grant));
    }

    private void reportConflict(MergedEndpoint merged, Grant grant, int port) {
        String setting = merged.conflictWith(grant);
        String help = switch (setting) {
            case "access", "deny" -> "write both as `allow` lists, which add up, or give this one its own `rule=`";
            case "protocol", "allow", "allow_encoded_slash" ->
                "make them agree, or have both inspected and give each its own `path=`";
            default -> "make them agree: OpenShell has one such setting for a host and port";
        };
        diagnostics.add(Diagnostic.error(
                        GenerationTag.CONFLICTING_EGRESS,
                        grant.location(),
                        "`" + grant.endpoint().host() + ":" + port + "` is declared with a different `" + setting
                                + "` at " + merged.grants().get(0).cited())
                .withHelp(help));
    }

    private Map<Endpoint, Set<Grant>> joinPorts() {
        Map<MergedEndpoint, Endpoint> settings = new HashMap<>();
        Map<MergedEndpoint, List<MergedEndpoint>> groups = new LinkedHashMap<>();
        for (MergedEndpoint merged : ports.keySet()) {
            settings.put(merged, merged.endpoint());
            groups.put(merged, new ArrayList<>(List.of(merged)));
        }
        for (List<MergedEndpoint> together : declaredTogether) {
            Map<Endpoint, MergedEndpoint> firstWith = new HashMap<>();
            for (MergedEndpoint merged : together.size() > 1 ? together : List.<MergedEndpoint>of()) {
                MergedEndpoint same = firstWith.putIfAbsent(settings.get(merged), merged);
                if (same != null) {
                    join(groups, same, merged);
                }
            }
        }
        List<Map.Entry<Endpoint, Set<Grant>>> joined = new ArrayList<>();
        for (Map.Entry<MergedEndpoint, List<MergedEndpoint>> group : groups.entrySet()) {
            if (group.getValue().get(0).equals(group.getKey())) {
                joined.add(endpoint(group.getValue()));
            }
        }
        joined.sort(Map.Entry.comparingByKey(EndpointMerge::compare));
        Map<Endpoint, Set<Grant>> endpoints = new LinkedHashMap<>();
        for (Map.Entry<Endpoint, Set<Grant>> endpoint : joined) {
            endpoints.put(endpoint.getKey(), endpoint.getValue());
        }
        return endpoints;
    }

    private static void join(
            Map<MergedEndpoint, List<MergedEndpoint>> groups, MergedEndpoint one, MergedEndpoint other) {
        List<MergedEndpoint> kept = Objects.requireNonNull(groups.get(one));
        List<MergedEndpoint> absorbed = Objects.requireNonNull(groups.get(other));
        if (!kept.get(0).equals(absorbed.get(0))) {
            kept.addAll(absorbed);
            for (MergedEndpoint member : absorbed) {
                groups.put(member, kept);
            }
        }
    }

    private Map.Entry<Endpoint, Set<Grant>> endpoint(List<MergedEndpoint> group) {
        SortedSet<Integer> numbers = new TreeSet<>();
        Set<Grant> grants = new LinkedHashSet<>();
        for (MergedEndpoint merged : group) {
            numbers.add(ports.get(merged));
            grants.addAll(merged.grants());
        }
        return Map.entry(
                group.get(0).endpoint().toBuilder().ports(List.copyOf(numbers)).build(), grants);
    }

    private static int compare(Endpoint left, Endpoint right) {
        int order = left.host().compareTo(right.host());
        if (order == 0) {
            order = Arrays.compare(
                    left.ports().toArray(new Integer[0]), right.ports().toArray(new Integer[0]));
        }
        return order != 0 ? order : left.path().compareTo(right.path());
    }
}
