package io.github.openshell4j.core.policy;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds an {@link Endpoint}; whatever is not set is absent. */
public final class EndpointBuilder {
    private String host = "";
    private List<Integer> ports = List.of();
    private List<String> allowedIps = List.of();
    private boolean tlsSkip;
    private @Nullable Protocol protocol;
    private @Nullable Enforcement enforcement;
    private String path = "";
    private @Nullable Access access;
    private List<Entry> allow = List.of();
    private List<Entry> deny = List.of();
    private boolean allowEncodedSlash;
    private GraphqlOptions graphql = GraphqlOptions.DEFAULT;
    private long jsonRpcMaxBodyBytes;
    private @Nullable McpOptions mcp;
    private Credentials credentials = Credentials.NONE;

    EndpointBuilder() {}

    public EndpointBuilder host(String host) {
        this.host = host;
        return this;
    }

    public EndpointBuilder ports(List<Integer> ports) {
        this.ports = ports;
        return this;
    }

    public EndpointBuilder allowedIps(List<String> allowedIps) {
        this.allowedIps = allowedIps;
        return this;
    }

    public EndpointBuilder tlsSkip(boolean tlsSkip) {
        this.tlsSkip = tlsSkip;
        return this;
    }

    public EndpointBuilder protocol(@Nullable Protocol protocol) {
        this.protocol = protocol;
        return this;
    }

    public EndpointBuilder enforcement(@Nullable Enforcement enforcement) {
        this.enforcement = enforcement;
        return this;
    }

    public EndpointBuilder path(String path) {
        this.path = path;
        return this;
    }

    public EndpointBuilder access(@Nullable Access access) {
        this.access = access;
        return this;
    }

    public EndpointBuilder allow(List<Entry> allow) {
        this.allow = allow;
        return this;
    }

    public EndpointBuilder deny(List<Entry> deny) {
        this.deny = deny;
        return this;
    }

    public EndpointBuilder allowEncodedSlash(boolean allowEncodedSlash) {
        this.allowEncodedSlash = allowEncodedSlash;
        return this;
    }

    public EndpointBuilder graphql(GraphqlOptions graphql) {
        this.graphql = graphql;
        return this;
    }

    public EndpointBuilder jsonRpcMaxBodyBytes(long jsonRpcMaxBodyBytes) {
        this.jsonRpcMaxBodyBytes = jsonRpcMaxBodyBytes;
        return this;
    }

    public EndpointBuilder mcp(@Nullable McpOptions mcp) {
        this.mcp = mcp;
        return this;
    }

    public EndpointBuilder credentials(Credentials credentials) {
        this.credentials = credentials;
        return this;
    }

    public Endpoint build() {
        return new Endpoint(
                host,
                ports,
                allowedIps,
                tlsSkip,
                protocol,
                enforcement,
                path,
                access,
                allow,
                deny,
                allowEncodedSlash,
                graphql,
                jsonRpcMaxBodyBytes,
                mcp,
                credentials);
    }
}
