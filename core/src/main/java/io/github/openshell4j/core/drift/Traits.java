package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the grants of one destination say, as short phrases for each binary. These explain a change and never decide one. */
final class Traits {
    private record Trait(String caller, String phrase) {}

    private record Cause(String rule, List<Origin> origins) {}

    private final Map<Trait, Cause> traits = new LinkedHashMap<>();

    private Traits() {}

    static Traits of(List<Grant> grants) {
        Traits all = new Traits();
        for (Grant grant : grants) {
            Endpoint endpoint = grant.endpoint();
            String scope = endpoint.path().isEmpty() ? "" : " at " + endpoint.path();
            for (String setting : settings(Canonical.settings(endpoint))) {
                all.add(grant, setting + scope, grant.origins());
            }
            if (endpoint.access() != null) {
                all.add(grant, endpoint.access().keyword() + scope, grant.origins());
            }
            for (int i = 0; i < endpoint.allow().size(); i++) {
                all.add(
                        grant,
                        "allow " + phrase(Canonical.entry(endpoint.allow().get(i), endpoint)) + scope,
                        grant.origins("rules", i));
            }
            for (int i = 0; i < endpoint.deny().size(); i++) {
                all.add(
                        grant,
                        "deny " + phrase(Canonical.entry(endpoint.deny().get(i), endpoint)) + scope,
                        grant.origins("deny_rules", i));
            }
        }
        return all;
    }

    Traits without(Traits others) {
        Traits rest = new Traits();
        rest.traits.putAll(traits);
        rest.traits.keySet().removeAll(others.traits.keySet());
        return rest;
    }

    boolean isEmpty() {
        return traits.isEmpty();
    }

    /** The key of the rule that holds the first trait. */
    String rule() {
        return traits.values().iterator().next().rule();
    }

    List<Origin> origins() {
        return traits.values().stream()
                .flatMap(cause -> cause.origins().stream())
                .toList();
    }

    @Override
    public String toString() {
        Map<String, List<String>> phrasesByCaller = new LinkedHashMap<>();
        for (Trait trait : traits.keySet()) {
            phrasesByCaller
                    .computeIfAbsent(trait.caller(), unused -> new ArrayList<>())
                    .add(trait.phrase());
        }
        Map<List<String>, List<String>> callersByPhrases = new LinkedHashMap<>();
        phrasesByCaller.forEach((caller, phrases) -> callersByPhrases
                .computeIfAbsent(phrases, unused -> new ArrayList<>())
                .add(caller));
        return callersByPhrases.entrySet().stream()
                .map(group -> String.join(", ", group.getKey()) + " for " + String.join(" and ", group.getValue()))
                .collect(Collectors.joining("; "));
    }

    private void add(Grant grant, String phrase, List<Origin> origins) {
        for (String caller : grant.callers()) {
            traits.putIfAbsent(new Trait(caller, phrase), new Cause(grant.rule(), origins));
        }
    }

    private static List<String> settings(Endpoint endpoint) {
        Protocol protocol = endpoint.protocol();
        McpOptions mcp = endpoint.mcpOrDefault();
        Credentials credentials = endpoint.credentials();
        List<String> phrases = new ArrayList<>();
        phrases.add(protocol == null ? "uninspected traffic" : protocol.keyword());
        addIf(phrases, endpoint.isInspected() && !endpoint.isEnforced(), "audit only");
        addIf(phrases, !endpoint.isInspected() && endpoint.isEnforced(), "enforcement: enforce");
        addIf(phrases, endpoint.tlsSkip(), "tls: skip");
        endpoint.allowedIps().forEach(range -> phrases.add("allowed_ips " + range));
        addIf(phrases, endpoint.allowEncodedSlash(), "allow_encoded_slash");
        addIf(phrases, endpoint.graphql().allowRegistered(), "persisted_queries: allow_registered");
        endpoint.graphql()
                .registry()
                .forEach((id, op) -> phrases.add(
                        "persisted query " + id + " = " + phrase(Entry.graphql(op.type(), op.name(), op.fields()))));
        addLimit(phrases, "graphql_max_body_bytes", endpoint.graphql().maxBodyBytes());
        addLimit(phrases, "json_rpc.max_body_bytes", endpoint.jsonRpcMaxBodyBytes());
        addLimit(phrases, "mcp.max_body_bytes", mcp.maxBodyBytes());
        addIf(
                phrases,
                !mcp.versions().equals(McpOptions.DEFAULT.versions()),
                "revisions " + String.join(" ", mcp.versions()));
        addIf(phrases, !mcp.strictToolNames(), "strict_tool_names: false");
        addIf(phrases, mcp.allowAllKnownMethods(), "allow_all_known_mcp_methods");
        addIf(phrases, !credentials.boundProvider().isEmpty(), "credential_binding " + credentials.boundProvider());
        addIf(phrases, credentials.requestBodyRewrite(), "request_body_credential_rewrite");
        addIf(phrases, credentials.websocketRewrite(), "websocket_credential_rewrite");
        addIf(phrases, credentials.allowUninspected(), "allow_uninspected_credentials");
        String signing = words(credentials.signing(), credentials.signingService(), credentials.signingRegion());
        addIf(phrases, !signing.isEmpty(), "credential_signing " + signing);
        return phrases;
    }

    private static void addLimit(List<String> phrases, String field, long bytes) {
        addIf(phrases, bytes != Endpoint.DEFAULT_MAX_BODY_BYTES, field + ": " + bytes);
    }

    private static void addIf(List<String> phrases, boolean condition, String phrase) {
        if (condition) {
            phrases.add(phrase);
        }
    }

    private static String phrase(Entry entry) {
        String query = entry.query().entrySet().stream()
                .map(matcher -> matcher.getKey() + "=" + String.join("|", matcher.getValue()))
                .collect(Collectors.joining("&"));
        return words(
                entry.method(),
                query.isEmpty() ? entry.path() : entry.path() + "?" + query,
                entry.operationType(),
                entry.operationName(),
                entry.fields().isEmpty() ? "" : "{" + String.join(" ", entry.fields()) + "}",
                String.join("|", entry.tool()),
                entry.command());
    }

    private static String words(String... words) {
        return Stream.of(words).filter(word -> !word.isEmpty()).collect(Collectors.joining(" "));
    }
}
