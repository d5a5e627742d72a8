package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an HTTP request means to the protocols that OpenShell can parse. */
public sealed interface Payload {
    /** Whether the request is a WebSocket handshake, alone or with a message after it. */
    default boolean isWebsocket() {
        return this == Signal.WEBSOCKET_UPGRADE || this == Signal.WEBSOCKET_CONTROL || this instanceof WebsocketText;
    }

    /** A payload that has no parts. */
    enum Signal implements Payload {
        /** Nothing that any protocol but REST can parse. */
        NONE,
        /** No body, and a client that accepts {@code text/event-stream}. */
        EVENT_STREAM,
        /** A WebSocket handshake. */
        WEBSOCKET_UPGRADE,
        /** A handshake and then a control message of GraphQL over WebSocket, such as {@code connection_init}. */
        WEBSOCKET_CONTROL
    }

    /** One or more GraphQL operations. */
    record Graphql(List<GraphqlCall> calls) implements Payload {
        public Graphql {
            calls = List.copyOf(calls);
        }
    }

    /** One JSON-RPC message, or a batch of several. */
    record Rpc(List<RpcMessage> messages) implements Payload {
        public Rpc {
            messages = List.copyOf(messages);
        }
    }

    /** A WebSocket handshake and then one text message, which holds a GraphQL operation or else arbitrary text. */
    record WebsocketText(@Nullable GraphqlCall call) implements Payload {}

    /** A GraphQL operation, sent in full or by its id. */
    sealed interface GraphqlCall {
        /** An operation sent in full. */
        record Inline(Operation operation) implements GraphqlCall {}

        /** Only the id or hash of an operation. */
        record Persisted(String id) implements GraphqlCall {}
    }

    /** A JSON-RPC message from the client. */
    sealed interface RpcMessage {
        /**
         * A request or notification.
         *
         * @param tool the tool that a {@code tools/call} names, or empty
         */
        record Call(String method, String tool) implements RpcMessage {}

        /** An answer to a request from the server. */
        record Response() implements RpcMessage {}
    }
}
