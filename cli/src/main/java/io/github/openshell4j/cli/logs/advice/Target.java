package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.event.Event;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.Comparator;

/**
 * Where a process tried to go.
 *
 * @param binary empty if the log does not say
 * @param port 0 if the log does not say
 */
public record Target(String binary, String host, int port) implements Comparable<Target> {
    private static final Comparator<Target> ORDER = Comparator.comparing(Target::binary, Utf8Order.INSTANCE)
            .thenComparing(Target::host, Utf8Order.INSTANCE)
            .thenComparingInt(Target::port);

    static Target of(Event event) {
        return new Target(event.binary(), event.host(), event.port());
    }

    /** The host and port alone. */
    static Target destinationOf(Event event) {
        return new Target("", event.host(), event.port());
    }

    public String hostAndPort() {
        return port == 0 ? host : host + ":" + port;
    }

    @Override
    public int compareTo(Target other) {
        return ORDER.compare(this, other);
    }
}
