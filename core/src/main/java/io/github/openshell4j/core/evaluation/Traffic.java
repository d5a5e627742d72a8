package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.List;
import java.util.Map;

/** What is sent over a connection. */
public sealed interface Traffic {
    /** Traffic without an HTTP request. */
    enum Stream implements Traffic {
        /** Only the connection. */
        CONNECTION,
        /** Bytes that are not HTTP. */
        RAW,
        /** TLS whose content the proxy does not read. */
        OPAQUE_TLS
    }

    /**
     * An HTTP request.
     *
     * @param path as sent, without the query
     * @param query the decoded values of each parameter
     * @param mcpVersion the {@code MCP-Protocol-Version} header, or empty if there is none
     */
    record Http(
            String method,
            String path,
            Map<String, List<String>> query,
            Payload payload,
            long bodyBytes,
            String mcpVersion)
            implements Traffic {
        public Http {
            query = Utf8Order.sorted(query);
        }

        public static Http of(String method, String path) {
            return new Http(method, path, Map.of(), Payload.Signal.NONE, 0, McpOptions.DEFAULT_REVISION);
        }

        public Http withQuery(Map<String, List<String>> query) {
            return new Http(method, path, query, payload, bodyBytes, mcpVersion);
        }

        public Http carrying(Payload payload) {
            return new Http(method, path, query, payload, bodyBytes, mcpVersion);
        }
    }
}
