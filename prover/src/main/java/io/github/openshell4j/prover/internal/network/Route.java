package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.prover.internal.logic.Formula;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The settings that an inspected endpoint brings to the requests that are routed to it. */
record Route(
        Protocol protocol,
        boolean passesEverything,
        boolean allowsEncodedSlash,
        long maxBodyBytes,
        boolean parsesMessagesAsGraphql,
        List<String> revisions,
        boolean strictToolNames,
        Credentials credentials) {

    static Route of(Endpoint endpoint) {
        return new Route(
                Objects.requireNonNull(endpoint.protocol()),
                passesEverything(endpoint),
                endpoint.allowEncodedSlash(),
                endpoint.maxBodyBytes(),
                endpoint.isGraphqlOverWebsocket(),
                endpoint.mcpOrDefault().versions(),
                endpoint.mcpOrDefault().strictToolNames(),
                endpoint.credentials());
    }

    /** Whether requests that are routed to the endpoint pass whatever the entries say. */
    static boolean passesEverything(Endpoint endpoint) {
        return !endpoint.isEnforced() || endpoint.protocol() == Protocol.SQL;
    }

    /** Whether the protocol can parse the request, and then a WebSocket's message. */
    Formula parses(Vocabulary words) {
        Formula slash =
                allowsEncodedSlash ? Formula.TRUE : words.hasEncodedSlash().not();
        return slash.and(
                switch (protocol) {
                    case REST, SQL, TCP -> Formula.TRUE;
                    case WEBSOCKET ->
                        methodIs("GET", words)
                                .and(words.kind.isAnyOf(
                                        parsesMessagesAsGraphql
                                                ? List.of(Kind.UPGRADE, Kind.TEXT_OPERATION, Kind.TEXT_CONTROL)
                                                : List.of(
                                                        Kind.UPGRADE,
                                                        Kind.TEXT,
                                                        Kind.TEXT_OPERATION,
                                                        Kind.TEXT_CONTROL)));
                    case GRAPHQL ->
                        Formula.all(
                                words.is(Kind.GRAPHQL),
                                words.methodIsLike("GET", "POST"),
                                words.bodyIsAtMost(maxBodyBytes));
                    case JSON_RPC -> parsesRpc(words.is(Kind.RPC_CALL), words);
                    case MCP ->
                        parsesRpc(words.kind.isAnyOf(List.of(Kind.RPC_CALL, Kind.RPC_RESPONSE)), words)
                                .and(fitsRevision(words));
                });
    }

    private Formula parsesRpc(Formula messages, Vocabulary words) {
        return messages.or(words.is(Kind.EVENT_STREAM).and(methodIs("GET", words)))
                .and(words.bodyIsAtMost(maxBodyBytes));
    }

    private Formula fitsRevision(Vocabulary words) {
        Formula call = words.is(Kind.RPC_CALL);
        Formula single = words.batchSize.is(1).or(words.is(Kind.EVENT_STREAM));
        List<String> negotiable = Objects.requireNonNull(McpMethods.REVISIONS.get(McpMethods.INITIALIZE));
        Formula negotiates = Formula.all(
                Formula.of(!Collections.disjoint(negotiable, revisions)),
                call,
                single,
                words.rpcMethodIsAnyOf(List.of(McpMethods.INITIALIZE)),
                words.revision.isAnyOf(negotiable));
        List<Formula> methodExists = new ArrayList<>();
        for (String revision : McpOptions.REVISIONS) {
            methodExists.add(words.revision
                    .is(revision)
                    .implies(
                            words.rpcMethodIsAnyOf(methodsMissingFrom(revision)).not()));
        }
        Formula strictName = words.tool
                .isIn(words.language(Grammar.STRICT_TOOL_CHARACTERS))
                .and(words.tool.isIn(words.language(Grammar.STRICT_TOOL_LENGTH)));
        Formula namesATool = call.and(words.rpcMethodIsAnyOf(List.of(McpMethods.TOOLS_CALL)));
        return Formula.all(
                words.revision.isAnyOf(revisions).or(negotiates),
                single.or(words.revision.is(McpMethods.FIRST_REVISION).and(words.batchSize.is(2))),
                words.revision.is(McpMethods.STATELESS_REVISION).implies(call.and(methodIs("POST", words))),
                call.implies(Formula.all(methodExists)),
                strictToolNames ? namesATool.implies(strictName) : Formula.TRUE);
    }

    private static List<String> methodsMissingFrom(String revision) {
        List<String> missing = new ArrayList<>();
        for (Map.Entry<String, List<String>> method : McpMethods.REVISIONS.entrySet()) {
            if (!method.getValue().contains(revision)) {
                missing.add(method.getKey());
            }
        }
        return missing;
    }

    private static Formula methodIs(String name, Vocabulary words) {
        return words.methodIsLike(name, name);
    }
}
