package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.policy.Endpoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Grants that differ only in their entries. Comparing these in place of single grants keeps a busy host quick. */
record Alike(List<Grant> grants, boolean inBase) {
    static List<Alike> group(List<Grant> grants, boolean inBase) {
        Map<List<Object>, Alike> groups = new LinkedHashMap<>();
        for (Grant grant : grants) {
            Endpoint endpoint = grant.endpoint();
            Endpoint shape = inBase ? endpoint : shape(endpoint);
            List<Object> key = List.of(shape, endpoint.isGraphqlOverWebsocket(), grant.binary(), grant.rule());
            groups.putIfAbsent(key, new Alike(new ArrayList<>(), inBase));
            groups.get(key).grants().add(grant);
        }
        return new ArrayList<>(groups.values());
    }

    /** The endpoint without its entries. */
    static Endpoint shape(Endpoint endpoint) {
        return endpoint.toBuilder()
                .access(null)
                .allow(List.of())
                .deny(List.of())
                .build();
    }

    Grant first() {
        return grants.get(0);
    }

    Endpoint endpoint() {
        return first().endpoint();
    }

    String host() {
        return endpoint().hostPattern();
    }

    boolean isWildcard() {
        return host().contains("*");
    }

    boolean mergesWith(Alike other) {
        return first().rule().equals(other.first().rule())
                && first().binary().equals(other.first().binary())
                && host().equals(other.host())
                && endpoint().path().equals(other.endpoint().path());
    }
}
