package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Origin;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The grants that one executable has for one host, port and path, and the endpoint that they add up to. */
final class MergedEndpoint {
    private static final Entry ANY_TOOL = Entry.rpc(McpMethods.TOOLS_CALL, List.of());

    private final List<Grant> grants = new ArrayList<>();
    private final Endpoint first;

    MergedEndpoint(Grant grant) {
        grants.add(grant);
        first = grant.endpoint();
    }

    /** The grants, in the order of their declarations. */
    List<Grant> grants() {
        return grants;
    }

    /** The setting in which a grant differs from those that are here, or empty if it can join them. */
    String conflictWith(Grant grant) {
        Endpoint other = grant.endpoint();
        if (first.protocol() != other.protocol() || first.isGraphqlOverWebsocket() != other.isGraphqlOverWebsocket()) {
            return "protocol";
        }
        if (first.tlsSkip() != other.tlsSkip()) {
            return "tls";
        }
        if (first.enforcement() != other.enforcement()) {
            return "enforce";
        }
        if (!first.allowedIps().equals(other.allowedIps())) {
            return "allowed_ips";
        }
        if (first.allowEncodedSlash() != other.allowEncodedSlash()) {
            return "allow_encoded_slash";
        }
        if (first.access() != other.access()
                || first.allow().isEmpty() != other.allow().isEmpty()) {
            return "access";
        }
        if (!Objects.equals(first.mcp(), other.mcp())) {
            return "mcp_versions";
        }
        if (first.allow().isEmpty() && !Set.copyOf(first.deny()).equals(Set.copyOf(other.deny()))) {
            return "deny";
        }
        // Operations are not tied to a socket's path, so uniting the lists would allow each on the other's socket.
        return first.isGraphqlOverWebsocket() && !upgrades(first).equals(upgrades(other)) ? "allow" : "";
    }

    private static Set<Entry> upgrades(Endpoint endpoint) {
        return endpoint.allow().stream().filter(entry -> !entry.isGraphql()).collect(Collectors.toSet());
    }

    /** The endpoint, without ports. */
    Endpoint endpoint() {
        return first.toBuilder()
                .ports(List.of())
                .allow(List.copyOf(entries(grants, true).keySet()))
                .deny(List.copyOf(entries(grants, false).keySet()))
                .build();
    }

    /** The allow or deny entries of some grants, first occurrence first, each with who wrote it. */
    static Map<Entry, List<Origin>> entries(Collection<Grant> grants, boolean allow) {
        boolean namesTools = false;
        for (Grant grant : grants) {
            for (Entry entry : grant.endpoint().allow()) {
                namesTools |= !entry.tool().isEmpty();
            }
        }
        Map<Entry, List<Origin>> entries = new LinkedHashMap<>();
        for (Grant grant : grants) {
            for (Entry written :
                    allow ? grant.endpoint().allow() : grant.endpoint().deny()) {
                // Beside a tool matcher, OpenShell refuses a `tools/call` that has none.
                Entry entry =
                        namesTools && written.equals(ANY_TOOL) ? Entry.rpc(written.method(), List.of("**")) : written;
                entries.putIfAbsent(entry, new ArrayList<>());
                entries.get(entry).add(grant.origin());
            }
        }
        return entries;
    }
}
