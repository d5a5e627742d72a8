package io.github.openshell4j.annotations;

/** A preset of allowed requests. */
public enum Access {
    /** No preset. */
    UNSET,
    /** GET, HEAD and OPTIONS; GraphQL queries; opening a WebSocket. */
    READ_ONLY,
    /** Also POST, PUT and PATCH, but not DELETE; GraphQL mutations; WebSocket text messages. */
    READ_WRITE,
    /** Every request, and every MCP tool. */
    FULL
}
