package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.text.LowerCase;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The settings on which two overlapping endpoints must agree, after defaults, each as a message shows it. */
final class Settings {
    /** The one setting on which OpenShell may or may not insist. */
    static final String MCP_VERSIONS = "mcp.versions";

    private final Map<String, String> values = new LinkedHashMap<>();

    private Settings() {}

    /** What applies to the whole connection, whatever the path. */
    static Settings ofConnection(Endpoint endpoint) {
        Set<String> addresses = new TreeSet<>();
        for (String range : endpoint.allowedIps()) {
            addresses.add(LowerCase.of(range.strip()));
        }
        return new Settings()
                .with("tls", endpoint.tlsSkip() ? "skip" : "")
                .with("protocol", endpoint.protocol() == Protocol.TCP ? "tcp" : "not tcp")
                .with("allowed_ips", addresses.isEmpty() ? "" : addresses);
    }

    /** What applies to a request, or null if the endpoint says nothing about requests. */
    static @Nullable Settings ofRequests(Endpoint endpoint) {
        Credentials credentials = endpoint.credentials();
        Protocol protocol = endpoint.isInspected() ? endpoint.protocol() : null;
        if (protocol == null
                && endpoint.allowedIps().isEmpty()
                && !endpoint.tlsSkip()
                && credentials.boundProvider().isEmpty()) {
            return null;
        }
        boolean parsesBodies = endpoint.isRpc() || protocol == Protocol.GRAPHQL;
        McpOptions mcp = protocol == Protocol.MCP ? endpoint.mcpOrDefault() : McpOptions.DEFAULT;
        return new Settings()
                .with("protocol", protocol == null ? "" : protocol.keyword())
                .with("enforcement", endpoint.isEnforced() ? "enforce" : "audit")
                .with("allow_encoded_slash", endpoint.allowEncodedSlash())
                .with("request_body_credential_rewrite", credentials.requestBodyRewrite())
                .with("websocket_credential_rewrite", credentials.websocketRewrite())
                .with("credential_signing", credentials.signing())
                .with("signing_service", credentials.signingService())
                .with("signing_region", credentials.signingRegion())
                .with("credential_binding", credentials.boundProvider())
                .with("max_body_bytes", parsesBodies ? endpoint.maxBodyBytes() : 0)
                .with("GraphQL over WebSocket", endpoint.isGraphqlOverWebsocket())
                .with("mcp.strict_tool_names", mcp.strictToolNames())
                .with(MCP_VERSIONS, new TreeSet<>(mcp.versions()));
    }

    private Settings with(String name, Object value) {
        values.put(name, value.toString());
        return this;
    }

    /** The name of the first setting that differs from {@code other}, which must not be equal. */
    String firstDifference(Settings other) {
        for (Map.Entry<String, String> setting : values.entrySet()) {
            if (!setting.getValue().equals(other.values.get(setting.getKey()))) {
                return setting.getKey();
            }
        }
        throw new IllegalArgumentException("the settings are equal");
    }

    String show(String name) {
        String value = values.getOrDefault(name, "");
        return value.isEmpty() ? "unset" : "`" + value + "`";
    }

    /** Equal for equal settings. */
    String fingerprint() {
        StringBuilder text = new StringBuilder();
        for (String value : values.values()) {
            text.append(value.length()).append(':').append(value);
        }
        return text.toString();
    }
}
