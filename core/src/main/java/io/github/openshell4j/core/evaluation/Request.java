package io.github.openshell4j.core.evaluation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something a process tries to do on the network. Nothing here is ever resolved or contacted.
 *
 * @param ip what {@code host} resolves to; empty for the host itself if it is an address, else some public address
 * @param credential a use of secrets that the request relies on
 * @param skippedMiddleware the key of a middleware stage that the request gets past without its verdict, or empty
 */
public record Request(
        Caller caller,
        String host,
        int port,
        String ip,
        Traffic traffic,
        @Nullable CredentialUse credential,
        String skippedMiddleware) {
    /** A bare connection. */
    public static Request connect(String binary, String host, int port) {
        return new Request(new Caller(binary, List.of(), false), host, port, "", Traffic.Stream.CONNECTION, null, "");
    }

    /** An HTTP request without a query or a body. */
    public static Request http(String binary, String host, int port, String method, String path) {
        return connect(binary, host, port).sending(Traffic.Http.of(method, path));
    }

    public Request sending(Traffic traffic) {
        return new Request(caller, host, port, ip, traffic, credential, skippedMiddleware);
    }

    public Request from(Caller caller) {
        return new Request(caller, host, port, ip, traffic, credential, skippedMiddleware);
    }

    public Request resolvingTo(String ip) {
        return new Request(caller, host, port, ip, traffic, credential, skippedMiddleware);
    }

    /** One line for people. It holds users' text as it is, so escape it before printing. */
    @Override
    public String toString() {
        return RequestText.of(this);
    }

    /**
     * The process that connects.
     *
     * @param ancestors the executables of its ancestors, nearest first
     * @param identityOff whether the deployment has turned binary checks off, so that every rule applies
     */
    public record Caller(String binary, List<String> ancestors, boolean identityOff) {
        public Caller {
            ancestors = List.copyOf(ancestors);
        }
    }

    /**
     * One thing the proxy does with secrets.
     *
     * @param field the endpoint field that permits it
     * @param value which provider or signing setting; empty for a flag
     */
    public record CredentialUse(String field, String value) {}
}
