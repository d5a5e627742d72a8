package io.github.openshell4j.prover.internal.network;

/** What is sent, the plainest first. */
enum Kind {
    CONNECTION,
    /** An HTTP request that no protocol but REST can parse. */
    PLAIN,
    RAW,
    OPAQUE_TLS,
    UPGRADE,
    /** An upgrade, then a text message that holds no GraphQL operation. */
    TEXT,
    /** An upgrade, then a text message that holds one. */
    TEXT_OPERATION,
    /** An upgrade, then a control message of GraphQL over WebSocket. */
    TEXT_CONTROL,
    GRAPHQL,
    RPC_CALL,
    RPC_RESPONSE,
    EVENT_STREAM
}
