package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.event.Event;
import io.github.openshell4j.core.evaluation.Request.Caller;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The connections that one log has lately allowed. They name the process, which requests and failures do not. */
final class Connections {
    private static final int REMEMBERED = 1024;

    /** How many lines after a connection a failure that names only a stand-in address is still taken for its. */
    private static final int WINDOW = 10;

    private static final class Connection {
        final Event opened;
        final long line;
        boolean carriedRequests;

        Connection(Event opened, long line) {
            this.opened = opened;
            this.line = line;
        }
    }

    private record Route(String host, int port, String rule) {}

    private final Map<Target, Connection> byDestination = new Recent<>(REMEMBERED);
    private final Map<Route, Event> byRule = new Recent<>(REMEMBERED);
    private final Deque<Connection> latest = new ArrayDeque<>();

    static Caller caller(Event event) {
        return new Caller(event.binary(), event.ancestors(), false);
    }

    void allowed(Event event, long line) {
        if (event.isRequest() || event.engine().startsWith("l7")) {
            carried(event);
            return;
        }
        Connection connection = new Connection(event, line);
        byDestination.put(Target.destinationOf(event), connection);
        byRule.put(new Route(event.host(), event.port(), event.rule()), event);
        latest.addFirst(connection);
        if (latest.size() > WINDOW) {
            latest.removeLast();
        }
    }

    /** The process behind a refused request: its own, or that of the latest connection under the same rule. */
    Caller callerOf(Event request) {
        carried(request);
        return caller(
                request.binary().isEmpty()
                        ? byRule.getOrDefault(new Route(request.host(), request.port(), request.rule()), request)
                        : request);
    }

    /** The connection that a failure ended before any request came over it, which is how a refused certificate looks. */
    @Nullable
    Event justOpened(Event failure, long line) {
        Connection connection = byDestination.get(Target.destinationOf(failure));
        if (Obstacle.isSynthetic(failure.host())) {
            connection = latest.stream()
                    .filter(recent -> line - recent.line <= WINDOW
                            && recent.opened.port() == failure.port()
                            && !recent.carriedRequests)
                    .findFirst()
                    .orElse(null);
        }
        return connection == null || connection.carriedRequests ? null : connection.opened;
    }

    private void carried(Event request) {
        Connection connection = byDestination.get(Target.destinationOf(request));
        if (connection != null) {
            connection.carriedRequests = true;
        }
    }
}
