package io.github.openshell4j.core.format;

import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.GraphqlOptions;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.validation.PolicyTag;
import io.github.openshell4j.core.yaml.Field;
import io.github.openshell4j.core.yaml.YamlTag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an endpoint, of a policy or of a provider's profile. */
public final class EndpointReader {
    private static final long MAX_BODY_LIMIT = 0xFFFF_FFFFL;
    private static final int MAX_PORT = 65_535;
    private static final List<String> FIELDS = List.of(
            "host",
            "port",
            "ports",
            "allowed_ips",
            "tls",
            "protocol",
            "enforcement",
            "path",
            "access",
            "rules",
            "deny_rules",
            "allow_encoded_slash",
            "persisted_queries",
            "graphql_persisted_queries",
            "graphql_max_body_bytes",
            "json_rpc",
            "mcp",
            "credential_binding",
            "request_body_credential_rewrite",
            "websocket_credential_rewrite",
            "allow_uninspected_credentials",
            "credential_signing",
            "signing_service",
            "signing_region");
    private static final List<String> FIELDS_IN_MAXIMUM = MaximumFields.with(FIELDS, "review");
    private static final List<String> FIELDS_IN_PROFILE = MaximumFields.with(FIELDS, "json_rpc_max_body_bytes");
    private static final Map<String, String> ADVICE = Map.of(
            "binaries", "move it out one level, beside `endpoints`",
            "method", "put it in an entry: `rules: [{allow: {method: GET, path: /v1/**}}]`",
            "allow", "put it under `rules`, as `- allow:`",
            "deny", "did you mean `deny_rules`?",
            "enforce", "did you mean `enforcement: enforce`?",
            "review", MaximumFields.REVIEW_ADVICE);

    private EndpointReader() {}

    static Endpoint inPolicy(Field endpoint, @Nullable MaximumFields maximum) {
        endpoint.allowOnly(maximum == null ? FIELDS : FIELDS_IN_MAXIMUM, ADVICE);
        Field binding = endpoint.get("credential_binding");
        binding.allowOnly(List.of("provider"));
        Endpoint result = read(
                endpoint, binding.require("provider").string(), maximum == null ? FileKind.POLICY : FileKind.MAXIMUM);
        if (maximum != null) {
            maximum.readReviews(endpoint, result);
        }
        return result;
    }

    /** A profile's endpoint: it needs a host, binds no provider, and has its own spelling of the RPC body limit. */
    public static Endpoint inProfile(Field endpoint) {
        endpoint.allowOnly(FIELDS_IN_PROFILE, ADVICE);
        endpoint.require("host");
        if (endpoint.has("credential_binding")) {
            endpoint.rejectKey(
                    "credential_binding",
                    YamlTag.UNKNOWN_FIELD,
                    "a profile's endpoint cannot have `credential_binding`",
                    "remove it");
        }
        Endpoint result = read(endpoint, "", FileKind.PROFILE);
        long limit = endpoint.get("json_rpc_max_body_bytes").integer(0, MAX_BODY_LIMIT);
        if (limit == 0) {
            return result;
        }
        return result.protocol() == Protocol.MCP
                ? result.toBuilder()
                        .mcp(result.mcpOrDefault().withMaxBodyBytes(limit))
                        .build()
                : result.toBuilder().jsonRpcMaxBodyBytes(limit).build();
    }

    private static Endpoint read(Field endpoint, String boundProvider, FileKind kind) {
        Protocol protocol = endpoint.get("protocol").keywordInAnyCase(Protocol.values());
        Field jsonRpc = endpoint.get("json_rpc");
        jsonRpc.allowOnly(List.of("max_body_bytes"));
        return new Endpoint(
                endpoint.get("host").string(),
                ports(endpoint),
                endpoint.get("allowed_ips").strings(),
                skipsTls(endpoint.get("tls")),
                protocol,
                endpoint.get("enforcement").keyword(Enforcement.values()),
                endpoint.get("path").string(),
                endpoint.get("access").keyword(Access.values()),
                EntryReader.allowed(endpoint.get("rules"), kind),
                EntryReader.denied(endpoint.get("deny_rules"), kind),
                endpoint.get("allow_encoded_slash").bool(false),
                graphql(endpoint, protocol),
                jsonRpc.get("max_body_bytes").integer(0, MAX_BODY_LIMIT),
                mcp(endpoint.get("mcp")),
                credentials(endpoint, boundProvider));
    }

    private static List<Integer> ports(Field endpoint) {
        int single = (int) endpoint.get("port").integer(0, MAX_PORT);
        List<Integer> ports = new ArrayList<>();
        for (Field port : endpoint.get("ports").items()) {
            ports.add((int) port.integer(0, MAX_PORT));
        }
        return ports.isEmpty() && single != 0 ? List.of(single) : ports;
    }

    private static boolean skipsTls(Field tls) {
        if (tls.is("terminate") || tls.is("passthrough")) {
            String setting = "`tls: " + tls.string() + "`";
            tls.reject(
                    PolicyTag.REMOVED_SETTING,
                    setting + " was removed in OpenShell 0.1.0",
                    "delete " + setting + ": the proxy terminates TLS by itself, so nothing else changes");
            return false;
        }
        return tls.oneOf(List.of("skip")).equals("skip");
    }

    private static GraphqlOptions graphql(Field endpoint, @Nullable Protocol protocol) {
        Field mode = endpoint.get("persisted_queries");
        if (protocol == Protocol.TCP && mode.is("deny")) { // the model cannot tell this from an absent field
            mode.reject(PolicyTag.INVALID_ENDPOINT, "a `tcp` endpoint cannot have `persisted_queries`", "remove it");
        }
        Field registry = endpoint.get("graphql_persisted_queries");
        Map<String, Operation> operations = new HashMap<>();
        for (String id : registry.keys()) {
            Field operation = registry.get(id);
            operation.allowOnly(List.of("operation_type", "operation_name", "fields"));
            operations.put(
                    id,
                    new Operation(
                            operation.get("operation_type").string(),
                            operation.get("operation_name").string(),
                            operation.get("fields").strings()));
        }
        return new GraphqlOptions(
                mode.oneOf(List.of("deny", "allow_registered")).equals("allow_registered"),
                operations,
                endpoint.get("graphql_max_body_bytes").integer(0, MAX_BODY_LIMIT));
    }

    private static @Nullable McpOptions mcp(Field mcp) {
        if (!mcp.isPresent()) {
            return null;
        }
        mcp.allowOnly(List.of("versions", "max_body_bytes", "strict_tool_names", "allow_all_known_mcp_methods"));
        return new McpOptions(
                mcp.has("versions") ? mcp.get("versions").strings() : McpOptions.DEFAULT.versions(),
                mcp.get("max_body_bytes").integer(0, MAX_BODY_LIMIT),
                mcp.get("strict_tool_names").bool(true),
                mcp.get("allow_all_known_mcp_methods").bool(false));
    }

    private static Credentials credentials(Field endpoint, String boundProvider) {
        return new Credentials(
                boundProvider,
                endpoint.get("request_body_credential_rewrite").bool(false),
                endpoint.get("websocket_credential_rewrite").bool(false),
                endpoint.get("allow_uninspected_credentials").bool(false),
                endpoint.get("credential_signing").string(),
                endpoint.get("signing_service").string(),
                endpoint.get("signing_region").string());
    }
}
