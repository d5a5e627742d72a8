package io.github.openshell4j.core.format;

import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.GraphqlOptions;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.yaml.YamlWriter;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes an endpoint, of a policy or of a provider's profile. */
public final class EndpointWriter {
    private EndpointWriter() {}

    /** Writes it as the next item of a list. */
    public static void write(Endpoint endpoint, YamlWriter out) {
        out.beginItem().fieldIfSet("host", endpoint.host());
        if (endpoint.ports().size() == 1) {
            out.field("port", endpoint.ports().get(0));
        } else {
            out.fieldIfSet("ports", endpoint.ports());
        }
        out.fieldIfSet("allowed_ips", endpoint.allowedIps()).fieldIfSet("path", endpoint.path());
        keyword("protocol", endpoint.protocol(), out);
        if (endpoint.tlsSkip()) {
            out.word("tls", "skip");
        }
        keyword("enforcement", endpoint.enforcement(), out);
        keyword("access", endpoint.access(), out);
        out.fieldIfSet("allow_encoded_slash", endpoint.allowEncodedSlash());
        graphql(endpoint.graphql(), out);
        if (endpoint.jsonRpcMaxBodyBytes() != 0) {
            out.begin("json_rpc")
                    .field("max_body_bytes", endpoint.jsonRpcMaxBodyBytes())
                    .end();
        }
        if (endpoint.mcp() != null) {
            mcp(endpoint.mcp(), out);
        }
        credentials(endpoint.credentials(), out);
        entries(endpoint, out);
        out.end();
    }

    private static void keyword(String key, @Nullable Keyword value, YamlWriter out) {
        if (value != null) {
            out.word(key, value.keyword());
        }
    }

    private static void graphql(GraphqlOptions graphql, YamlWriter out) {
        if (graphql.allowRegistered()) {
            out.word("persisted_queries", "allow_registered");
        }
        if (!graphql.registry().isEmpty()) {
            out.begin("graphql_persisted_queries");
            graphql.registry()
                    .forEach((id, operation) -> out.begin(id)
                            .fieldIfSet("operation_type", operation.type())
                            .fieldIfSet("operation_name", operation.name())
                            .fieldIfSet("fields", operation.fields())
                            .end());
            out.end();
        }
        out.fieldIfSet("graphql_max_body_bytes", graphql.maxBodyBytes());
    }

    private static void mcp(McpOptions mcp, YamlWriter out) {
        out.begin("mcp");
        if (!mcp.versions().equals(McpOptions.DEFAULT.versions())) {
            out.field("versions", mcp.versions());
        }
        out.fieldIfSet("max_body_bytes", mcp.maxBodyBytes());
        if (!mcp.strictToolNames()) {
            out.field("strict_tool_names", false);
        }
        out.fieldIfSet("allow_all_known_mcp_methods", mcp.allowAllKnownMethods())
                .end();
    }

    private static void credentials(Credentials credentials, YamlWriter out) {
        if (!credentials.boundProvider().isEmpty()) {
            out.begin("credential_binding")
                    .field("provider", credentials.boundProvider())
                    .end();
        }
        out.fieldIfSet("request_body_credential_rewrite", credentials.requestBodyRewrite())
                .fieldIfSet("websocket_credential_rewrite", credentials.websocketRewrite())
                .fieldIfSet("allow_uninspected_credentials", credentials.allowUninspected())
                .fieldIfSet("credential_signing", credentials.signing())
                .fieldIfSet("signing_service", credentials.signingService())
                .fieldIfSet("signing_region", credentials.signingRegion());
    }

    private static void entries(Endpoint endpoint, YamlWriter out) {
        if (!endpoint.allow().isEmpty()) {
            out.begin("rules");
            for (Entry entry : endpoint.allow()) {
                entry(entry, out.beginItem().begin("allow"));
                out.end().end();
            }
            out.end();
        }
        if (!endpoint.deny().isEmpty()) {
            out.begin("deny_rules");
            for (Entry entry : endpoint.deny()) {
                entry(entry, out.beginItem());
                out.end();
            }
            out.end();
        }
    }

    private static void entry(Entry entry, YamlWriter out) {
        out.fieldIfSet("method", entry.method()).fieldIfSet("path", entry.path());
        if (!entry.query().isEmpty()) {
            out.begin("query");
            for (Map.Entry<String, List<String>> parameter : entry.query().entrySet()) {
                out.field(parameter.getKey(), matcher(parameter.getValue()));
            }
            out.end();
        }
        out.fieldIfSet("operation_type", entry.operationType())
                .fieldIfSet("operation_name", entry.operationName())
                .fieldIfSet("fields", entry.fields());
        if (!entry.tool().isEmpty()) {
            out.field("tool", matcher(entry.tool()));
        }
        out.fieldIfSet("command", entry.command());
    }

    private static Object matcher(List<String> globs) {
        return globs.size() == 1 && !globs.get(0).isEmpty() ? globs.get(0) : Map.of("any", globs);
    }
}
