package io.github.openshell4j.cli.logs.event;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Parses OpenShell's one-line form, after any prefix:
 *
 * <pre>{@code
 * NET:OPEN [MED] DENIED /usr/bin/curl(64) -> example.org:443 [policy:- engine:opa] [reason:no matching policy]
 * HTTP:GET [INFO] ALLOWED GET http://example.org:443/a [policy:example engine:l7]
 * }</pre>
 */
final class Shorthand {
    private static final List<String> SEVERITIES = List.of("INFO]", "MED]", "LOW]", "HIGH]", "CRIT]", "FATAL]");
    private static final List<String> ACTIONS =
            List.of("ALLOWED", "DENIED", "BLOCKED", "OBSERVED", "MODIFIED", "OTHER", "UNKNOWN");
    private static final Pattern DEBUG_LOG = Pattern.compile("(^|[ \\[])(TRACE|DEBUG|INFO|WARN|ERROR)[ \\]]");
    private static final String ARROW = ") -> ";
    private static final LogLine MALFORMED = new LogLine.Unreadable("the event is cut short or malformed");

    private final String line;
    private final Fields fields = new Fields();
    private int at;

    private Shorthand(String line, int at) {
        this.line = line;
        this.at = at;
    }

    /** Only the first class and severity count: later ones are quoted text, such as a command line. */
    static LogLine parse(String line) {
        int tag = severityTag(line);
        if (tag >= 0) {
            String heading = heading(line, tag);
            return heading.startsWith("NET:") || heading.startsWith("HTTP:")
                    ? new Shorthand(line, line.indexOf(']', tag) + 2).event(heading)
                    : LogLine.Unrelated.INSTANCE;
        }
        boolean damaged = line.contains("NET:") || line.contains("HTTP:");
        return !damaged && DEBUG_LOG.matcher(line).find()
                ? LogLine.Unrelated.INSTANCE
                : new LogLine.Unreadable("neither OpenShell's shorthand nor OCSF");
    }

    /** Where the severity that follows a class, as in {@code NET:OPEN [MED]}, begins; or -1. */
    static int severityTag(String line) {
        for (int tag = line.indexOf(" ["); tag >= 0; tag = line.indexOf(" [", tag + 2)) {
            if (isSeverity(line, tag + 2) && isClass(heading(line, tag))) {
                return tag;
            }
        }
        return -1;
    }

    private static String heading(String line, int tag) {
        return line.substring(line.lastIndexOf(' ', tag - 1) + 1, tag);
    }

    private static boolean isSeverity(String line, int at) {
        for (String severity : SEVERITIES) {
            if (line.startsWith(severity, at)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isClass(String heading) {
        int end = 0;
        while (end < heading.length() && heading.charAt(end) >= 'A' && heading.charAt(end) <= 'Z') {
            end++;
        }
        return (end > 0 && heading.startsWith(":", end)) || heading.equals("EVENT");
    }

    private LogLine event(String heading) {
        fields.http = heading.startsWith("HTTP:");
        fields.failure = heading.equals("NET:FAIL");
        for (String action : ACTIONS) {
            if (line.startsWith(action, at) && wordEnd() == at + action.length()) {
                fields.action = word();
                break;
            }
        }
        if (fields.action.isEmpty() && !fields.failure) {
            boolean lostItsAction = fields.http
                    ? !line.startsWith(heading.substring("HTTP:".length()), at)
                    : heading.equals("NET:OPEN") && !atContext() && word().matches("[A-Z]*");
            return lostItsAction ? MALFORMED : LogLine.Unrelated.INSTANCE;
        }
        boolean read = fields.http ? request(heading.substring("HTTP:".length())) : connection();
        return read && context() ? fields.toLine() : MALFORMED;
    }

    private boolean connection() {
        if (atContext()) {
            return true;
        }
        int end = wordEnd();
        boolean destinationOnly = !line.startsWith("/", at) && (end == line.length() || line.startsWith(" [", end));
        if (!destinationOnly && !actor()) {
            return false;
        }
        String destination = word();
        int transport = destination.indexOf('/');
        authority(transport < 0 ? destination : destination.substring(0, transport), 0);
        return !fields.host.isEmpty();
    }

    private boolean request(String method) {
        if (!line.startsWith(method + " ", at) && !actor()) {
            return false;
        }
        fields.method = word();
        String url = word();
        int start = url.indexOf("://") + 3;
        if (start < 3) {
            return false;
        }
        int end = start;
        while (end < url.length() && "/?#".indexOf(url.charAt(end)) < 0) {
            end++;
        }
        authority(url.substring(start, end), url.startsWith("https:") ? 443 : 80);
        fields.target = url.substring(end);
        return !fields.host.isEmpty();
    }

    /** {@code binary(pid) -> }, where the path may hold spaces and brackets. */
    private boolean actor() {
        int arrow = line.indexOf(ARROW, at);
        int pid = line.lastIndexOf('(', arrow);
        if (pid < at) {
            return false;
        }
        fields.binary = line.substring(at, pid);
        at = arrow + ARROW.length();
        return true;
    }

    /** The port follows the last colon, because OpenShell prints IPv6 addresses without brackets. */
    private void authority(String text, int defaultPort) {
        int colon = text.endsWith("]") ? -1 : text.lastIndexOf(':');
        fields.host = colon < 0 ? text : text.substring(0, colon);
        try {
            fields.port = colon < 0 ? defaultPort : Integer.parseInt(text, colon + 1, text.length(), 10);
        } catch (NumberFormatException e) {
            fields.port = -1;
        }
    }

    /** The bracketed groups that end a line. A reason or message is the last of them, and is not escaped. */
    private boolean context() {
        if (at >= line.length()) {
            return true;
        }
        if (line.charAt(at) != '[' || !line.endsWith("]")) {
            return false;
        }
        if (line.startsWith("[policy:", at)) {
            int end = line.indexOf(']', at);
            int engine = line.lastIndexOf(" engine:", end);
            fields.rule = line.substring(at + "[policy:".length(), engine < at ? end : engine);
            fields.engine = engine < at ? "" : line.substring(engine + " engine:".length(), end);
            at = end + 1;
        }
        int message = line.indexOf("[msg:", at);
        int reason = line.indexOf("reason:", at);
        if (message >= 0 && (reason < 0 || message < reason)) {
            fields.reason = line.substring(message + "[msg:".length(), line.length() - 1);
        } else if (reason >= 0) {
            fields.reason = line.substring(reason + "reason:".length(), line.length() - 1);
        }
        return true;
    }

    private boolean atContext() {
        return line.startsWith("[policy:", at) || line.startsWith("[reason:", at) || line.startsWith("[msg:", at);
    }

    private int wordEnd() {
        int space = line.indexOf(' ', at);
        return space < 0 ? line.length() : space;
    }

    private String word() {
        int end = wordEnd();
        String word = at < end ? line.substring(at, end) : "";
        at = end + 1;
        return word;
    }
}
