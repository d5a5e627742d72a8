package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.event.Event;
import io.github.openshell4j.core.evaluation.Request.Caller;
import java.util.Comparator;

/**
 * One request that the rules refuse, however often it was sent.
 *
 * @param caller the process, from the event or else from the connection that it came over; its binary may be empty
 * @param calls the part of the log's message that names JSON-RPC methods and tools or GraphQL operations
 */
record Attempt(Target target, Caller caller, String method, String path, String engine, String calls) {
    static final Comparator<Attempt> ORDER =
            Comparator.comparing(Attempt::method).thenComparing(Attempt::path).thenComparing(Attempt::calls);

    static Attempt of(Event event, Caller caller) {
        return new Attempt(Target.of(event), caller, event.method(), event.path(), event.engine(), calls(event));
    }

    private static String calls(Event event) {
        if (!event.engine().startsWith("l7-")) {
            return "";
        }
        String reason = event.reason();
        int start = reason.indexOf(event.engine().equals("l7-graphql") ? " graphql_ops=" : " rule_methods=");
        int end = reason.indexOf(" http_method=", start);
        end = end < 0 ? reason.indexOf(" reason=", start) : end;
        return start < 0 || end < 0 ? "" : reason.substring(start + 1, end);
    }

    /** For notes. */
    String describe() {
        return method.isEmpty() ? "a message" : "`" + (calls.isEmpty() ? method + " " + path : calls) + "`";
    }
}
