package io.github.openshell4j.core.policy;

import io.github.openshell4j.core.text.LowerCase;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A destination, and what may be sent to it.
 *
 * @param host a name, an address or a glob; empty for any host that resolves into {@code allowedIps}
 * @param ports the list if one is written, or else the single port
 * @param enforcement absent means audit
 * @param allow the entries of {@code rules}
 * @param deny the entries of {@code deny_rules}
 * @param jsonRpcMaxBodyBytes 0 for the default
 */
public record Endpoint(
        String host,
        List<Integer> ports,
        List<String> allowedIps,
        boolean tlsSkip,
        @Nullable Protocol protocol,
        @Nullable Enforcement enforcement,
        String path,
        @Nullable Access access,
        List<Entry> allow,
        List<Entry> deny,
        boolean allowEncodedSlash,
        GraphqlOptions graphql,
        long jsonRpcMaxBodyBytes,
        @Nullable McpOptions mcp,
        Credentials credentials) {
    public static final long DEFAULT_MAX_BODY_BYTES = 65_536;

    public Endpoint {
        ports = List.copyOf(ports);
        allowedIps = List.copyOf(allowedIps);
        allow = List.copyOf(allow);
        deny = List.copyOf(deny);
        // OpenShell keeps one limit for both RPC protocols, and takes it from `json_rpc` if there is no `mcp` map.
        if (protocol == Protocol.MCP && mcp == null && jsonRpcMaxBodyBytes != 0) {
            mcp = McpOptions.DEFAULT.withMaxBodyBytes(jsonRpcMaxBodyBytes);
            jsonRpcMaxBodyBytes = 0;
        }
    }

    public static EndpointBuilder builder(String host, List<Integer> ports) {
        return new EndpointBuilder().host(host).ports(ports);
    }

    public EndpointBuilder toBuilder() {
        return builder(host, ports)
                .allowedIps(allowedIps)
                .tlsSkip(tlsSkip)
                .protocol(protocol)
                .enforcement(enforcement)
                .path(path)
                .access(access)
                .allow(allow)
                .deny(deny)
                .allowEncodedSlash(allowEncodedSlash)
                .graphql(graphql)
                .jsonRpcMaxBodyBytes(jsonRpcMaxBodyBytes)
                .mcp(mcp)
                .credentials(credentials);
    }

    public boolean isHostless() {
        return host.isBlank();
    }

    /** The host in lower case, or the pattern for every host if there is none. */
    public String hostPattern() {
        return isHostless() ? "**" : LowerCase.of(host);
    }

    /** {@code host:port,port}, as an {@code egress} spells it. */
    public String hostAndPorts() {
        StringJoiner text = new StringJoiner(",", host + ":", "");
        for (int port : ports) {
            text.add(Integer.toString(port));
        }
        return text.toString();
    }

    /** Whether the protocol is one whose requests the proxy parses. */
    public boolean isInspected() {
        return protocol != null && protocol != Protocol.TCP;
    }

    public boolean isEnforced() {
        return enforcement == Enforcement.ENFORCE;
    }

    public boolean isRpc() {
        return protocol == Protocol.JSON_RPC || protocol == Protocol.MCP;
    }

    /** Whether this is a WebSocket endpoint whose messages are judged as GraphQL operations. */
    public boolean isGraphqlOverWebsocket() {
        return protocol == Protocol.WEBSOCKET
                && (graphql.allowRegistered()
                        || !graphql.registry().isEmpty()
                        || Stream.concat(allow.stream(), deny.stream()).anyMatch(Entry::isGraphql));
    }

    /** The allow entries, with a preset spelt out. */
    public List<Entry> grants() {
        return access == null ? allow : access.entries(protocol);
    }

    public McpOptions mcpOrDefault() {
        return mcp == null ? McpOptions.DEFAULT : mcp;
    }

    /** The largest body that the proxy parses for this protocol. */
    public long maxBodyBytes() {
        long written = protocol == Protocol.MCP
                ? mcpOrDefault().maxBodyBytes()
                : protocol == Protocol.JSON_RPC ? jsonRpcMaxBodyBytes : graphql.maxBodyBytes();
        return written == 0 ? DEFAULT_MAX_BODY_BYTES : written;
    }
}
