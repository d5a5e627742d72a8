package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.Keyword;
import java.util.Locale;

/** What the sandbox does with a request. */
public enum Outcome implements Keyword {
    ALLOW,
    /** It breaks the rules, is logged, and passes. */
    AUDIT,
    /** No rule covers this binary, host and port. */
    DENY_CONNECTION,
    /** The address, or a control-plane port, is refused. */
    DENY_ADDRESS,
    /** Several endpoints inspect the connection and none selects the path. */
    DENY_ROUTE,
    /** The path, body, upgrade or MCP revision is refused before any rule. */
    DENY_MALFORMED,
    /** It breaks the rules, and they are enforced. */
    DENY_RULE;

    public boolean isAllowed() {
        return this == ALLOW || this == AUDIT;
    }

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', ':');
    }
}
