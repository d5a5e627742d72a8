package io.github.openshell4j.core.declaration;

import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_HOST;
import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_NAME;
import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_PATH;
import static io.github.openshell4j.core.declaration.DeclarationTag.IGNORED_ATTRIBUTE;
import static io.github.openshell4j.core.declaration.DeclarationTag.INCOMPATIBLE_ATTRIBUTES;
import static io.github.openshell4j.core.declaration.DeclarationTag.MISSING_PORT;

import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.EndpointBuilder;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.validation.EntryFlaw;
import io.github.openshell4j.core.validation.Validator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns an {@code egress} directive into the endpoint that it asks for. */
final class EgressCheck {
    private static final Protocol[] PROTOCOLS = {
        Protocol.REST, Protocol.WEBSOCKET, Protocol.GRAPHQL, Protocol.MCP, Protocol.JSON_RPC, Protocol.TCP
    };

    private final Check check;
    private final Directive directive;

    private EgressCheck(Check check) {
        this.check = check;
        this.directive = check.directive;
    }

    static Declaration.Egress run(Check check) {
        return new EgressCheck(check).egress();
    }

    private Declaration.Egress egress() {
        EndpointBuilder endpoint = destination().allowedIps(Hosts.allowedIps(check));
        check.requireReason("an egress");
        boolean tlsSkip = !check.choice("tls", "skip").isEmpty();
        Protocol protocol = directive.has("protocol")
                ? check.keyword("protocol", PROTOCOLS)
                : limitsRequests() ? Protocol.REST : null;
        endpoint.tlsSkip(tlsSkip).protocol(protocol);
        Access access = check.keyword("access", Access.values());
        Enforcement enforcement = check.keyword("enforce", Enforcement.values());
        boolean encodedSlash =
                check.choice("allow_encoded_slash", "true", "false").equals("true");
        if (protocol != null && protocol != Protocol.TCP) {
            if (tlsSkip) {
                incompatible(
                        "with `tls=skip` OpenShell cannot see requests, so it cannot limit them",
                        "remove `tls=skip`, or else `protocol`, `access`, `allow` and `deny`");
            }
            inspect(
                    endpoint.enforcement(enforcement)
                            .allowEncodedSlash(encodedSlash)
                            .path(selector()),
                    protocol,
                    access);
        } else if (protocol != null || !directive.has("protocol")) {
            leaveUninspected();
        }
        if (directive.has("mcp_versions") && protocol != Protocol.MCP) {
            incompatible("`mcp_versions` is only for MCP", "add `protocol=mcp`, or remove it");
        }
        String binary = directive.has("bin") ? check.binary(directive.value("bin")) : "";
        return new Declaration.Egress(directive, endpoint.build(), binary, rule());
    }

    private EndpointBuilder destination() {
        String target = directive.words().get(0);
        int colon = target.lastIndexOf(':');
        if (target.contains("://")) {
            check.error(
                    BAD_HOST,
                    "`" + target + "` is a URL, not a host",
                    "name only the host and port; the method and path go in `allow`, as in `GET:/v1/**`");
        } else if (colon < 0 || target.endsWith("]")) {
            check.error(MISSING_PORT, "`" + target + "` has no port", "write `" + target + ":443` for HTTPS");
        } else {
            return Endpoint.builder(
                    Hosts.check(target.substring(0, colon), check), Hosts.ports(target.substring(colon + 1), check));
        }
        return Endpoint.builder(target, List.of());
    }

    private boolean limitsRequests() {
        return directive.has("access") || directive.has("allow") || directive.has("deny");
    }

    private void inspect(EndpointBuilder endpoint, Protocol protocol, @Nullable Access access) {
        if (directive.has("access") && directive.has("allow")) {
            incompatible(
                    "`access` and `allow` exclude each other", "keep the preset, or list every request in `allow`");
        } else if (!directive.has("access") && !directive.has("allow")) {
            incompatible(
                    "nothing is allowed on this `" + protocol.keyword() + "` endpoint",
                    "add " + Clauses.example(protocol)
                            + (protocol == Protocol.JSON_RPC ? "" : ", or an `access` preset"));
        }
        List<Entry> allow = Clauses.parse("allow", protocol, check);
        List<Entry> deny = Clauses.parse("deny", protocol, check);
        endpoint.deny(deny);
        for (Entry entry : deny) {
            Optional<EntryFlaw> flaw =
                    EntryFlaw.missesAll(entry, protocol, HttpClause.canonicalPattern(directive.value("path")));
            if (flaw.isPresent()) {
                check.error(
                        DeclarationTag.DENIES_NOTHING,
                        "this `deny` would have no effect: " + flaw.get().message(),
                        flaw.get().help());
            }
        }
        for (Entry entry : allow) {
            if (CanonicalPath.hasEncodedSlash(entry.path())
                    && !directive.value("allow_encoded_slash").equals("true")) {
                check.warning(
                        DeclarationTag.ENCODED_SLASH,
                        "`" + entry.path() + "` can never match, because OpenShell refuses paths with `%2F`",
                        "add `allow_encoded_slash=true`");
            }
        }
        if (protocol == Protocol.JSON_RPC && access != null) {
            incompatible("JSON-RPC has no `access` presets", "name each method with " + Clauses.example(protocol));
        }
        if (protocol == Protocol.MCP) {
            McpGrant.apply(endpoint, access, allow, check);
        } else {
            endpoint.access(access).allow(allow);
        }
    }

    private void leaveUninspected() {
        if (limitsRequests()) {
            incompatible(
                    "a `tcp` endpoint has no requests to limit",
                    "remove `access`, `allow` and `deny`, or `protocol=tcp`");
        }
        for (String key : List.of("path", "allow_encoded_slash")) {
            if (directive.has(key)) {
                incompatible(
                        "`" + key + "` works only where requests are inspected",
                        "add `access` or `allow`, or remove it");
            }
        }
        if (directive.has("enforce")) {
            check.warning(
                    IGNORED_ATTRIBUTE,
                    "`enforce` does nothing here, because no request is inspected",
                    "add `access` or `allow` to limit requests, or remove `enforce`");
        }
    }

    private String selector() {
        String path = directive.value("path");
        if (directive.has("path") && !((path.startsWith("/") || path.equals("**")) && Check.isPrintable(path))) {
            check.error(
                    BAD_PATH, "`" + path + "` is not the path of an endpoint", "start it with `/`, as in `/graphql`");
        }
        // OpenShell routes by one reading of this pattern and applies entries by another; here they would differ.
        String fixedPart = path.endsWith("/**") ? path.substring(0, path.length() - 3) : "";
        if (path.contains("{") || path.contains("\\") || !Glob.path(fixedPart).isLiteral()) {
            check.error(
                    BAD_PATH, "OpenShell cannot route by `" + path + "`", "use a plain path, or one followed by `/**`");
        }
        return HttpClause.canonicalPattern(path);
    }

    private String rule() {
        String rule = check.name("rule");
        if (rule.startsWith(Validator.PROVIDER_RULE_PREFIX)) {
            check.error(
                    BAD_NAME, "the rule name `" + rule + "` is reserved", "`_provider_…` is for OpenShell's own rules");
        }
        return rule;
    }

    private void incompatible(String message, String help) {
        check.error(INCOMPATIBLE_ATTRIBUTES, message, help);
    }
}
