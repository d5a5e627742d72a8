package io.github.openshell4j.cli.logs.event;

import java.util.List;

/**
 * Something the sandbox did with a connection or request. Every text is the log's, so none of it can be trusted. What
 * the log leaves out is empty, or 0 for the port.
 *
 * @param binary the absolute path of the process
 * @param ancestors the executables of its ancestors, nearest first; only OCSF has them
 * @param path without its query, which may hold secrets
 * @param rule the name of the policy rule that matched
 * @param engine the part of OpenShell that decided, such as {@code opa}, {@code l7-mcp} or {@code ssrf}
 */
public record Event(
        Action action,
        String host,
        int port,
        String binary,
        List<String> ancestors,
        String method,
        String path,
        String rule,
        String engine,
        String reason)
        implements LogLine {

    /** What became of it. */
    public enum Action {
        ALLOWED,
        /** It broke the rules, and passed because they are not enforced. */
        AUDITED,
        DENIED,
        /** The policy let it through, and it broke down. */
        FAILED,
        /** The name was not resolved. A denied connection, which says more, usually follows. */
        LOOKUP_REFUSED
    }

    /** Whether this is an HTTP request and not a bare connection. */
    public boolean isRequest() {
        return !method.isEmpty();
    }
}
