package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Protocol;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The rules for one endpoint by itself. */
final class EndpointChecks {
    private static final List<String> SIGNING_MODES = List.of("sigv4", "sigv4:body", "sigv4:no_body");

    private final Site site;
    private final Endpoint endpoint;
    private final Findings findings;

    private EndpointChecks(Site site, Findings findings) {
        this.site = site;
        this.endpoint = site.endpoint();
        this.findings = findings;
    }

    static void check(Site site, Findings findings) {
        EndpointChecks checks = new EndpointChecks(site, findings);
        checks.host();
        checks.ports();
        checks.mcpOptions();
        if (site.endpoint().protocol() == Protocol.TCP) {
            checks.tcp();
        } else {
            checks.path();
            checks.grants();
            checks.signing();
            EntryChecks.check(site, findings);
        }
    }

    private void host() {
        Protocol protocol = endpoint.protocol();
        if (endpoint.isHostless()) {
            if (protocol == Protocol.MCP || protocol == Protocol.TCP) {
                lacks("host", PolicyTag.INVALID_HOST, site.protocol() + " needs a `host`", "");
            } else if (endpoint.allowedIps().isEmpty()) {
                lacks("host", PolicyTag.INVALID_HOST, "the endpoint has no `host`", "add `host`, or `allowed_ips`");
            }
            return;
        }
        if (!PatternLimits.checkHost(endpoint.host(), field("host"), findings)) {
            return;
        }
        Optional<String> wildcard = HostSyntax.wildcardProblem(endpoint.host());
        Optional<String> name =
                protocol == Protocol.TCP ? HostSyntax.dnsNameProblem(endpoint.host()) : Optional.empty();
        if (wildcard.isPresent()) {
            findings.error(
                    field("host"),
                    PolicyTag.INVALID_HOST,
                    "the host " + site.host() + " " + wildcard.get(),
                    "use a form such as `*.example.com`, `api-*.example.com` or `**.example.com`");
        } else if (name.isPresent()) {
            findings.error(
                    field("host"),
                    PolicyTag.INVALID_HOST,
                    "the host " + site.host() + " " + name.get() + ", but `protocol: tcp` needs a DNS name",
                    "name the host; `allowed_ips` can hold it to an address");
        }
    }

    private void ports() {
        if (endpoint.ports().isEmpty()) {
            lacks("port", PolicyTag.INVALID_PORT, site.host() + " has no port", "add one, such as `port: 443`");
        }
        for (int i = 0; i < endpoint.ports().size(); i++) {
            if (endpoint.ports().get(i) == 0) {
                findings.error(field("ports").index(i), PolicyTag.INVALID_PORT, "a port cannot be 0", "");
            }
        }
    }

    private void path() {
        String path = endpoint.path();
        if (!path.isEmpty() && !path.startsWith("/") && !path.equals("**")) {
            invalid("path", "the path `" + path + "` does not start with `/`", "write `/" + path + "`");
        }
        PatternLimits.check(path, field("path"), findings);
    }

    private void tcp() {
        Credentials credentials = endpoint.credentials();
        notForTcp("enforcement", endpoint.enforcement() != null);
        notForTcp("path", !endpoint.path().isEmpty());
        notForTcp("access", endpoint.access() != null);
        notForTcp("rules", !endpoint.allow().isEmpty());
        notForTcp("deny_rules", !endpoint.deny().isEmpty());
        notForTcp("allow_encoded_slash", endpoint.allowEncodedSlash());
        notForTcp("persisted_queries", endpoint.graphql().allowRegistered());
        notForTcp("graphql_persisted_queries", !endpoint.graphql().registry().isEmpty());
        notForTcp("graphql_max_body_bytes", endpoint.graphql().maxBodyBytes() != 0);
        notForTcp("json_rpc", endpoint.jsonRpcMaxBodyBytes() != 0);
        notForTcp("credential_binding", !credentials.boundProvider().isEmpty());
        notForTcp("request_body_credential_rewrite", credentials.requestBodyRewrite());
        notForTcp("websocket_credential_rewrite", credentials.websocketRewrite());
        notForTcp("credential_signing", !credentials.signing().isEmpty());
        notForTcp("signing_service", !credentials.signingService().isEmpty());
        notForTcp("signing_region", !credentials.signingRegion().isEmpty());
    }

    private void notForTcp(String key, boolean isSet) {
        if (isSet) {
            invalid(
                    key,
                    "a `tcp` endpoint cannot have `" + key + "`",
                    "remove it, or use `protocol: rest` if the traffic is HTTP");
        }
    }

    private void grants() {
        boolean hasAccess = endpoint.access() != null;
        boolean hasRules = !endpoint.allow().isEmpty();
        boolean allowsAll =
                endpoint.protocol() == Protocol.MCP && endpoint.mcpOrDefault().allowAllKnownMethods();
        if (hasAccess && endpoint.isRpc()) {
            invalid("access", site.protocol() + " has no `access` presets", "list the methods under `rules`");
        } else if (hasAccess && hasRules) {
            invalid("access", "an endpoint cannot have both `access` and `rules`", "keep one of them");
        } else if (endpoint.isInspected() && !hasAccess && !hasRules && !allowsAll) {
            lacks(
                    "protocol",
                    PolicyTag.INCOMPLETE_ENDPOINT,
                    site.protocol() + " needs " + (endpoint.isRpc() ? "`rules`" : "`access` or `rules`"),
                    endpoint.isRpc() ? "list the methods to allow" : "add `access: read-only`, or list the requests");
        }
        if (!endpoint.deny().isEmpty() && !endpoint.isInspected()) {
            lacks(
                    "deny_rules",
                    PolicyTag.INCOMPLETE_ENDPOINT,
                    "`deny_rules` need a `protocol`",
                    "add `protocol: rest` and `enforcement: enforce`");
        }
        if (endpoint.protocol() == Protocol.SQL && endpoint.isEnforced()) {
            invalid("enforcement", "OpenShell cannot enforce `protocol: sql`", "use `enforcement: audit`");
        }
    }

    private void signing() {
        Credentials credentials = endpoint.credentials();
        if (credentials.signing().isEmpty()) {
            return;
        }
        if (!SIGNING_MODES.contains(credentials.signing())) {
            invalid(
                    "credential_signing",
                    "unknown value `" + credentials.signing() + "` for `credential_signing`",
                    Spelling.suggest(credentials.signing(), SIGNING_MODES));
        }
        if (credentials.signingService().isEmpty()) {
            lacks(
                    "credential_signing",
                    PolicyTag.INCOMPLETE_ENDPOINT,
                    "`credential_signing` needs `signing_service`",
                    "name the AWS service, such as `signing_service: bedrock`");
        }
        if (credentials.requestBodyRewrite()) {
            invalid(
                    "request_body_credential_rewrite",
                    "an endpoint cannot have both `credential_signing` and `request_body_credential_rewrite`",
                    "keep one of them");
        }
    }

    private void mcpOptions() {
        McpOptions mcp = endpoint.mcp();
        if (mcp == null) {
            return;
        }
        if (endpoint.protocol() != Protocol.MCP) {
            lacks(
                    "mcp",
                    PolicyTag.INVALID_ENDPOINT,
                    "`mcp` needs `protocol: mcp`",
                    "set the protocol, or remove `mcp`");
        }
        FieldPath versions = field("mcp").key("versions");
        if (mcp.versions().isEmpty()) {
            findings.error(
                    versions,
                    PolicyTag.INVALID_ENDPOINT,
                    "`versions` is empty",
                    "remove it to allow `" + McpOptions.DEFAULT_REVISION + "`");
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < mcp.versions().size(); i++) {
            String version = mcp.versions().get(i);
            if (!McpOptions.REVISIONS.contains(version)) {
                findings.error(
                        versions.index(i),
                        PolicyTag.INVALID_ENDPOINT,
                        "unknown MCP revision `" + version + "`",
                        "use one of `" + String.join("`, `", McpOptions.REVISIONS) + "`");
            } else if (!seen.add(version)) {
                findings.error(
                        versions.index(i),
                        PolicyTag.INVALID_ENDPOINT,
                        "the MCP revision `" + version + "` is repeated",
                        "list it once");
            }
        }
    }

    private FieldPath field(String key) {
        return site.field().key(key);
    }

    private void invalid(String key, String message, String help) {
        findings.error(field(key), PolicyTag.INVALID_ENDPOINT, message, help);
    }

    private void lacks(String key, PolicyTag tag, String message, String help) {
        findings.lacks(site.field(), field(key), tag, message, help);
    }
}
