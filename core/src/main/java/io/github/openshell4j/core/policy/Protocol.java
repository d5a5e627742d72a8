package io.github.openshell4j.core.policy;

import java.util.Locale;

/** What an endpoint speaks. */
public enum Protocol implements Keyword {
    REST,
    WEBSOCKET,
    GRAPHQL,
    JSON_RPC,
    MCP,
    SQL,
    TCP;

    @Override
    public String keyword() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
