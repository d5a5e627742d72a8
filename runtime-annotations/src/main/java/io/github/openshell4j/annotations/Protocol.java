package io.github.openshell4j.annotations;

/** What is spoken to a host. */
public enum Protocol {
    /** REST if requests are limited, and otherwise not inspected. */
    UNSET,
    /** HTTP requests, judged by method, path and query. */
    REST,
    /** A WebSocket, judged by its upgrade and its text messages. */
    WEBSOCKET,
    /** GraphQL over HTTP, judged by operation and root fields. */
    GRAPHQL,
    /** The Model Context Protocol over HTTP, judged by method and tool. */
    MCP,
    /** JSON-RPC 2.0 over HTTP, judged by method. */
    JSON_RPC,
    /** Anything that is not HTTP, such as JDBC, Redis or Kafka. It is never inspected. */
    TCP
}
