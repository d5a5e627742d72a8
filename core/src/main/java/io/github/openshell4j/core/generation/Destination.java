package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.validation.AffixIndex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The grants for one host or wildcard on one port, filed so that each meets only those that may change its meaning. */
final class Destination {
    /** Endpoints that judge requests in the same way, and what they deny between them. */
    record Route(Alike first, Denials denials) {}

    private final Alike first;
    private final List<Alike> groups = new ArrayList<>();
    private final Map<List<Object>, Alike> byProgram = new LinkedHashMap<>();
    private final Map<List<Object>, Route> routes = new HashMap<>();
    private final AffixIndex<Route> routesByPath = new AffixIndex<>();

    Destination(Alike first) {
        this.first = first;
    }

    void add(Alike group) {
        Endpoint endpoint = group.endpoint();
        groups.add(group);
        byProgram.putIfAbsent(List.of(group.first().binary(), endpoint.isInspected()), group);
        if (!endpoint.isInspected()) {
            return;
        }
        // What these allow limits the GraphQL of others, so no one of them can stand for the rest.
        boolean judgesGraphql = endpoint.protocol() == Protocol.GRAPHQL || endpoint.protocol() == Protocol.WEBSOCKET;
        List<Object> key = judgesGraphql
                ? List.of(groups.size())
                : List.of(Alike.shape(endpoint), group.first().binary(), group.inBase());
        Route route = routes.get(key);
        if (route == null) {
            route = new Route(group, new Denials());
            routes.put(key, route);
            Glob path = Glob.selector(endpoint.path());
            routesByPath.add(path.prefix(), path.suffix(), route);
        }
        for (Grant grant : group.grants()) {
            route.denials().add(grant);
        }
    }

    String host() {
        return first.host();
    }

    boolean isWildcard() {
        return first.isWildcard();
    }

    List<Alike> groups() {
        return groups;
    }

    /** For each executable, its first inspected group and its first other one. */
    Collection<Alike> byProgram() {
        return byProgram.values();
    }

    /** The routes whose path may take a request to {@code endpoint}. */
    List<Route> routesNear(Endpoint endpoint) {
        Glob path = Glob.selector(endpoint.path());
        return routesByPath.candidates(path.prefix(), path.suffix());
    }
}
