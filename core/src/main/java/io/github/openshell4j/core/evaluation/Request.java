package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.policy.Credentials;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    /** What a name resolves to unless a request says otherwise. It is only text here, and never contacted. */
    public static final String SOME_PUBLIC_ADDRESS = "8.8.8.8";

    /** A bare connection. */
    public static Request connect(String binary, String host, int port) {
        return new Request(new Caller(binary, List.of(), false), host, port, "", Traffic.Stream.CONNECTION, null, "");
    }

    /** An HTTP request without a query or a body. */
    public static Request http(String binary, String host, int port, String method, String path) {
        return connect(binary, host, port).sending(Traffic.Http.of(method, path));
    }

    /** The address that the request goes to; empty if {@code ip} is not one. */
    public Optional<IpAddress> address() {
        return IpAddress.ofHost(host).or(() -> IpAddress.ofHost(ip.isEmpty() ? SOME_PUBLIC_ADDRESS : ip));
    }

    public Request sending(Traffic traffic) {
        return new Request(caller, host, port, ip, traffic, credential, skippedMiddleware);
    }

    public Request from(Caller caller) {
        return new Request(caller, host, port, ip, traffic, credential, skippedMiddleware);
    }

    public Request using(@Nullable CredentialUse credential) {
        return new Request(caller, host, port, ip, traffic, credential, skippedMiddleware);
    }

    public Request skipping(String middleware) {
        return new Request(caller, host, port, ip, traffic, credential, middleware);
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
     * @param value the provider, or {@code MODE/SERVICE/REGION} for signing; empty for a flag
     */
    public record CredentialUse(String field, String value) {
        private static final String BINDING = "credential_binding";
        private static final String UNINSPECTED = "allow_uninspected_credentials";

        /** Every use that an endpoint's settings permit. */
        public static List<CredentialUse> of(Credentials credentials) {
            List<CredentialUse> uses = new ArrayList<>();
            if (!credentials.boundProvider().isEmpty()) {
                uses.add(new CredentialUse(BINDING, credentials.boundProvider()));
            }
            if (credentials.requestBodyRewrite()) {
                uses.add(new CredentialUse("request_body_credential_rewrite", ""));
            }
            if (credentials.websocketRewrite()) {
                uses.add(new CredentialUse("websocket_credential_rewrite", ""));
            }
            if (credentials.allowUninspected()) {
                uses.add(new CredentialUse(UNINSPECTED, ""));
            }
            if (!credentials.signing().isEmpty()) {
                // A slash in the service is encoded, so that no two settings read alike.
                String service = URLEncoder.encode(credentials.signingService(), StandardCharsets.UTF_8);
                uses.add(new CredentialUse(
                        "credential_signing",
                        credentials.signing() + "/" + service + "/" + credentials.signingRegion()));
            }
            return uses;
        }

        /** Whether it can only be part of an HTTP request. */
        public boolean needsHttp() {
            return !field.equals(UNINSPECTED);
        }

        /** Whether the request's route must permit it, rather than any endpoint whose {@code path} selects it. */
        public boolean isSetByRoute() {
            return needsHttp() && !field.equals(BINDING);
        }
    }
}
