package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.prover.internal.automata.Language;
import io.github.openshell4j.prover.internal.logic.Formula;
import java.util.ArrayList;
import java.util.List;

/** Encodes the entries of a {@code json-rpc} or {@code mcp} endpoint. */
final class RpcEntries {
    private static final List<String> KNOWN_METHODS = List.copyOf(McpMethods.REVISIONS.keySet());

    private final Vocabulary words;
    private final Placed placed;
    private final Endpoint endpoint;
    private final Reading reading;
    private final boolean mcp;

    RpcEntries(Vocabulary words, Placed placed, Reading reading) {
        this.words = words;
        this.placed = placed;
        this.endpoint = placed.endpoint;
        this.reading = reading;
        this.mcp = endpoint.protocol() == Protocol.MCP;
    }

    Entries encode() {
        if (!reading.isRpc()) {
            return Entries.of(List.of(), Formula.FALSE, List.of());
        }
        Formula call = words.methodIsExactly("POST").and(words.is(Kind.RPC_CALL));
        Formula response = words.methodIsExactly("POST").and(words.is(Kind.RPC_RESPONSE));
        List<Entry> grants = endpoint.grants();
        List<Formula> allows = new ArrayList<>();
        for (int i = 0; i < grants.size(); i++) {
            Entry entry = grants.get(i);
            allows.add(Formula.all(Formula.of(placed.grants(i)), call, matchesCall(entry), mayAllow(entry)));
        }
        List<Formula> denies = new ArrayList<>();
        for (Entry entry : endpoint.deny()) {
            denies.add(call.and(matchesCall(entry)));
        }
        if (!mcp) {
            denies.add(response);
            return Entries.of(allows, Formula.FALSE, denies);
        }
        Formula stream = words.methodIsExactly("GET").and(words.is(Kind.EVENT_STREAM));
        Formula unlisted = Formula.any(response, stream, call.and(allowsAllKnown()));
        return Entries.of(allows, unlisted.and(Formula.of(placed.grants())), denies);
    }

    /** An MCP extension is allowed only by an entry that spells it out. */
    private Formula mayAllow(Entry entry) {
        return !mcp || KNOWN_METHODS.contains(entry.method())
                ? Formula.TRUE
                : words.rpcMethodIsAnyOf(KNOWN_METHODS).or(methodIs(entry.method()));
    }

    private Formula allowsAllKnown() {
        if (!endpoint.mcpOrDefault().allowAllKnownMethods()) {
            return Formula.FALSE;
        }
        boolean namesTools =
                endpoint.allow().stream().anyMatch(entry -> !entry.tool().isEmpty());
        return words.rpcMethodIsAnyOf(KNOWN_METHODS)
                .and(namesTools ? methodIs(McpMethods.TOOLS_CALL).not() : Formula.TRUE);
    }

    private Formula matchesCall(Entry entry) {
        if (!mcp) {
            return entry.method().equals("*") ? Formula.TRUE : methodIs(entry.method());
        }
        if (entry.tool().isEmpty()) {
            return methodMatches(entry.method().isEmpty() ? "*" : entry.method());
        }
        Language tools = words.dotted(entry.tool());
        return Formula.all(
                Formula.of(reading.form() == Reading.Form.MCP),
                methodIs(McpMethods.TOOLS_CALL),
                entry.method().isEmpty() ? Formula.TRUE : methodMatches(entry.method()),
                words.tool.isIn(tools),
                tools.contains("") ? words.tool.isIn(words.language(Grammar.NOT_EMPTY)) : Formula.TRUE);
    }

    private Formula methodMatches(String glob) {
        return Glob.dotted(glob).isLiteral() ? methodIs(glob) : words.rpcMethod.isIn(words.dotted(List.of(glob)));
    }

    private Formula methodIs(String method) {
        return words.rpcMethodIsAnyOf(List.of(method));
    }
}
