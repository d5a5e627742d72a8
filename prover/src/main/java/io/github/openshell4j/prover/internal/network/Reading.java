package io.github.openshell4j.prover.internal.network;

/**
 * How a route presents a request to the entries.
 *
 * @param operations how many GraphQL operations it has parsed
 */
record Reading(Form form, int operations) {
    static final Reading HTTP = new Reading(Form.HTTP, 0);

    enum Form {
        /** A request, or the upgrade that opens a WebSocket. */
        HTTP,
        /** A text message, under the method {@code WEBSOCKET_TEXT}. */
        TEXT,
        /** RPC messages or an event stream, without tool names. */
        JSON_RPC,
        /** The same, with tool names. */
        MCP
    }

    boolean isRpc() {
        return form == Form.JSON_RPC || form == Form.MCP;
    }
}
