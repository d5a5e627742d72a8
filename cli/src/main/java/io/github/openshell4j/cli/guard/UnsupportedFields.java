package io.github.openshell4j.cli.guard;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Protocol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The fields of an endpoint for which Guard has nothing at all. */
final class UnsupportedFields {
    /** Refused even at their default values: whoever wrote them relies on them. */
    private static final List<String> WHEN_WRITTEN = List.of(
            "allowed_ips",
            "path",
            "credential_binding",
            "credential_signing",
            "signing_service",
            "signing_region",
            "mcp",
            "json_rpc",
            "persisted_queries",
            "graphql_persisted_queries",
            "graphql_max_body_bytes");

    private UnsupportedFields() {}

    static void refuse(Endpoint endpoint, FieldPath field, Origins origins, Report report) {
        Predicate<String> written = key -> !origins.exactly(field.key(key)).isEmpty();
        Map<String, Boolean> present = new LinkedHashMap<>();
        WHEN_WRITTEN.forEach(key -> present.put(key, written.test(key)));
        present.put("request_body_credential_rewrite", endpoint.credentials().requestBodyRewrite());
        present.put("websocket_credential_rewrite", endpoint.credentials().websocketRewrite());
        present.put("allow_uninspected_credentials", endpoint.credentials().allowUninspected());
        present.put("allow_encoded_slash", endpoint.allowEncodedSlash());
        present.put(
                "deny_rules",
                endpoint.protocol() != Protocol.MCP && !endpoint.deny().isEmpty());
        present.forEach(
                (key, isPresent) -> report.require(!isPresent, field.key(key), "Guard has nothing like `" + key + "`"));
        report.require(
                !written.test("port") || !written.test("ports"),
                field.key("ports"),
                "OpenShell ignores `port` beside `ports`; write one of them");
    }
}
