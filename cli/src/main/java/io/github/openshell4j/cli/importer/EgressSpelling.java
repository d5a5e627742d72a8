package io.github.openshell4j.cli.importer;

import io.github.openshell4j.core.declaration.Clauses;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.generation.RuleKeys;
import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.EndpointBuilder;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.text.LowerCase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Spells an endpoint as an {@code egress}, if one can say exactly that. */
final class EgressSpelling {
    private EgressSpelling() {}

    /** The directive, without a binary. It is found by writing one, checking it and comparing what that asks for. */
    static Optional<Directive> of(Endpoint written, String rule, String reason) {
        Endpoint endpoint = normal(written);
        Directive directive = spell(endpoint).with("reason", reason);
        if (!rule.equals(RuleKeys.slug(endpoint.host()))) {
            directive = directive.with("rule", rule);
        }
        boolean exact = Declarations.check(List.of(directive), new Diagnostics()).stream()
                .anyMatch(checked -> normal(((Declaration.Egress) checked).grant(Enforcement.ENFORCE))
                        .equals(endpoint));
        return exact ? Optional.of(directive) : Optional.empty();
    }

    private static Directive spell(Endpoint endpoint) {
        Directive directive = Directive.of(Verb.EGRESS, endpoint.hostAndPorts());
        Protocol protocol = endpoint.protocol();
        Access access = endpoint.mcpOrDefault().allowAllKnownMethods() ? Access.FULL : endpoint.access();
        directive = set(directive, "protocol", protocol == null || protocol == Protocol.REST ? "" : protocol.keyword());
        directive = set(directive, "access", access == null ? "" : access.keyword());
        directive = set(directive, "path", endpoint.path());
        directive = set(directive, "enforce", endpoint.enforcement() == Enforcement.AUDIT ? "audit" : "");
        directive = set(directive, "tls", endpoint.tlsSkip() ? "skip" : "");
        directive = set(directive, "allowed_ips", String.join(",", endpoint.allowedIps()));
        directive = set(directive, "allow_encoded_slash", endpoint.allowEncodedSlash() ? "true" : "");
        directive = set(
                directive,
                "mcp_versions",
                endpoint.mcp() == null ? "" : String.join(",", endpoint.mcp().versions()));
        return list(list(directive, "allow", endpoint.allow()), "deny", endpoint.deny());
    }

    private static Directive set(Directive directive, String key, String value) {
        return value.isEmpty() ? directive : directive.with(key, value);
    }

    private static Directive list(Directive directive, String key, List<Entry> entries) {
        return directive.with(
                key,
                entries.stream().flatMap(entry -> Clauses.of(entry).stream()).toList());
    }

    /** One spelling for endpoints that mean the same: without what has no effect, with defaults written, and sorted. */
    private static Endpoint normal(Endpoint endpoint) {
        EndpointBuilder normal = endpoint.toBuilder()
                .host(LowerCase.of(endpoint.host()))
                .ports(List.copyOf(new TreeSet<>(endpoint.ports())))
                .allowedIps(endpoint.allowedIps().stream()
                        .map(range -> LowerCase.of(range.strip()))
                        .distinct()
                        .sorted()
                        .toList())
                .allow(normal(endpoint.allow()))
                .deny(normal(endpoint.deny()));
        if (endpoint.tlsSkip() && !endpoint.isInspected()) {
            normal.access(null).allow(List.of());
        }
        if (endpoint.protocol() == Protocol.MCP) {
            McpOptions mcp = endpoint.mcpOrDefault();
            normal.mcp(new McpOptions(
                    mcp.versions().stream().sorted().toList(),
                    mcp.maxBodyBytes(),
                    mcp.strictToolNames(),
                    mcp.allowAllKnownMethods()));
        }
        return normal.enforcement(
                        !endpoint.isInspected()
                                ? null
                                : endpoint.isEnforced() ? Enforcement.ENFORCE : Enforcement.AUDIT)
                .build();
    }

    private static List<Entry> normal(List<Entry> entries) {
        return entries.stream()
                .flatMap(entry -> entry.tool().isEmpty() || !entry.equals(Entry.rpc(entry.method(), entry.tool()))
                        ? Stream.of(entry)
                        : entry.tool().stream().map(tool -> Entry.rpc(McpMethods.TOOLS_CALL, List.of(tool))))
                .distinct()
                .sorted(Comparator.comparing(Entry::path).thenComparing(Entry::toString))
                .toList();
    }
}
