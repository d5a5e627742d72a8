package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.text.LowerCase;
import io.github.openshell4j.core.text.Utf8Order;

/** An endpoint's host, in lower case, and one of its ports. */
record Destination(String host, int port) implements Comparable<Destination> {

    static Destination of(Endpoint endpoint, int port) {
        return new Destination(LowerCase.of(endpoint.host()), port);
    }

    /** The host for an index that knows only stars: one with any other sign of a glob may overlap everything. */
    String pattern() {
        return host.isBlank() || host.chars().anyMatch(c -> "?[{\\".indexOf(c) >= 0) ? "**" : host;
    }

    @Override
    public int compareTo(Destination other) {
        int byHost = Utf8Order.INSTANCE.compare(host, other.host);
        return byHost != 0 ? byHost : Integer.compare(port, other.port);
    }

    @Override
    public String toString() {
        return (host.isBlank() ? "(any host)" : host) + ":" + port;
    }
}
