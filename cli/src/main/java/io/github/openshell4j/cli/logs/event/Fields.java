package io.github.openshell4j.cli.logs.event;

import io.github.openshell4j.cli.logs.event.Event.Action;
import io.github.openshell4j.core.text.LowerCase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of one line as either format spells them, and the one place that makes an event of them. */
final class Fields {
    private static final int MAX_NAME = 255;
    private static final int MAX_PATH = 4096;
    private static final int MAX_REASON = 1024;

    boolean http;
    boolean failure;
    String action = "";
    String host = "";
    int port;
    String binary = "";
    /** Paths joined by arrows, as OpenShell puts them into the parent's name. */
    String ancestors = "";

    String method = "";
    String target = "";
    String rule = "";
    String engine = "";
    String reason = "";

    LogLine toLine() {
        Action outcome = outcome();
        if (outcome == null) {
            return LogLine.Unrelated.INSTANCE;
        }
        if (host.isEmpty()) {
            return outcome == Action.DENIED
                    ? new LogLine.Unreadable("a denial without a destination")
                    : LogLine.Unrelated.INSTANCE;
        }
        if (port < 0 || port > 65535) {
            return new LogLine.Unreadable("the port is not a number from 1 to 65535");
        }
        String path = http ? path() : "";
        if (host.length() > MAX_NAME
                || method.length() > MAX_NAME
                || rule.length() > MAX_NAME
                || engine.length() > MAX_NAME
                || binary.length() > MAX_PATH
                || path.length() > MAX_PATH) {
            return new LogLine.Unreadable("a name or path is longer than OpenShell allows");
        }
        boolean bracketed = host.length() > 2 && host.startsWith("[") && host.endsWith("]");
        return new Event(
                outcome,
                LowerCase.of(bracketed ? host.substring(1, host.length() - 1) : host),
                port,
                binary.startsWith("/") ? binary : "",
                ancestorPaths(),
                http && method.isEmpty() ? "UNKNOWN" : method,
                path,
                rule.equals("-") ? "" : rule,
                engine,
                reason.length() > MAX_REASON ? reason.substring(0, MAX_REASON) : reason);
    }

    private @Nullable Action outcome() {
        if (action.equalsIgnoreCase("denied") || action.equalsIgnoreCase("blocked")) {
            return reason.equals("policy_dns_ineligible") ? Action.LOOKUP_REFUSED : Action.DENIED;
        }
        if (failure) {
            return Action.FAILED;
        }
        if (action.equalsIgnoreCase("allowed")) {
            return isAudit() ? Action.AUDITED : Action.ALLOWED;
        }
        return null;
    }

    /** The decision is the message's second word, ahead of any text that the client chose. */
    private boolean isAudit() {
        int second = reason.indexOf(' ') + 1;
        return reason.startsWith("audit ", second) || reason.startsWith("decision=audit ", second);
    }

    private String path() {
        int end = 0;
        while (end < target.length() && target.charAt(end) != '?' && target.charAt(end) != '#') {
            end++;
        }
        return end == 0 ? "/" : target.substring(0, end);
    }

    private List<String> ancestorPaths() {
        if (ancestors.indexOf('/') < 0) {
            return List.of();
        }
        List<String> paths = new ArrayList<>();
        for (int from = 0; from < ancestors.length(); ) {
            int arrow = ancestors.indexOf(" -> ", from);
            int end = arrow < 0 ? ancestors.length() : arrow;
            if (ancestors.startsWith("/", from) && end <= MAX_PATH) {
                paths.add(ancestors.substring(from, end));
            }
            from = end + 4;
        }
        return List.copyOf(paths);
    }
}
