package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The values of {@code allow} and {@code deny}, whose form depends on the protocol. */
public final class Clauses {
    private static final String GLOB_CHARACTERS = "*?[]{}";

    private Clauses() {}

    /**
     * The clause that matches this method and path and nothing else, whatever characters the path holds.
     *
     * @param path as it is sent, without the query; its percent escapes are kept
     */
    public static String literal(String method, String path) {
        return method + ":" + HttpClause.canonicalPattern(Percent.encode(path, "/%-._~!$&'()+,;=:@"));
    }

    /** The clauses that together stand for an entry of a policy. Parsing them shows whether they say all of it. */
    public static List<String> of(Entry entry) {
        if (entry.isGraphql()) {
            return List.of(entry.operationType()
                    + (entry.operationName().isEmpty() ? "" : ":" + entry.operationName())
                    + (entry.fields().isEmpty() ? "" : "{" + String.join(",", entry.fields()) + "}"));
        }
        if (!entry.tool().isEmpty()) {
            return entry.tool().stream()
                    .map(tool -> McpMethods.TOOLS_CALL + ":" + tool)
                    .toList();
        }
        return List.of(entry.path().isEmpty() ? entry.method() : HttpClause.format(entry));
    }

    /** The entries of one attribute, without repeats. */
    static List<Entry> parse(String key, Protocol protocol, Check check) {
        Set<Entry> entries = new LinkedHashSet<>();
        for (String clause : check.directive.values(key)) {
            Optional<Entry> entry = Check.isPrintable(clause) ? parse(clause, protocol) : Optional.empty();
            if (entry.isPresent() && hasBrokenGlob(entry.get())) {
                check.error(
                        DeclarationTag.BAD_CLAUSE,
                        "`" + clause + "` holds a broken pattern, which matches nothing",
                        "close each `[` and `{`; in a path, write `%5B` and `%7B` for the characters themselves");
            } else if (entry.isPresent()) {
                entries.add(entry.get());
            } else {
                check.error(
                        DeclarationTag.BAD_CLAUSE,
                        "`" + clause + "` is not a valid `" + key + "` for `" + protocol.keyword() + "`",
                        help(clause, protocol));
            }
        }
        return List.copyOf(entries);
    }

    private static boolean hasBrokenGlob(Entry entry) {
        List<String> dotted = new ArrayList<>(entry.tool());
        for (List<String> values : entry.query().values()) {
            dotted.addAll(values);
        }
        boolean broken = Glob.path(entry.path()).soundness() == Glob.Soundness.BROKEN;
        for (String glob : dotted) {
            broken |= Glob.dotted(glob).soundness() == Glob.Soundness.BROKEN;
        }
        return broken;
    }

    private static Optional<Entry> parse(String clause, Protocol protocol) {
        return switch (protocol) {
            case GRAPHQL -> graphql(clause);
            case WEBSOCKET -> graphql(clause).or(() -> HttpClause.parse(clause));
            case MCP -> mcp(clause);
            case JSON_RPC ->
                clause.equals("*") || isMethodName(clause)
                        ? Optional.of(Entry.rpc(clause, List.of()))
                        : Optional.empty();
            default -> HttpClause.parse(clause);
        };
    }

    /** {@code type[:Name][{field,field}]}. */
    private static Optional<Entry> graphql(String clause) {
        int brace = clause.endsWith("}") ? clause.indexOf('{') : -1;
        String[] head = (brace < 0 ? clause : clause.substring(0, brace).strip()).split(":", 2);
        boolean valid = Entry.OPERATION_TYPES.contains(head[0]) && (head.length == 1 || isGraphqlName(head[1]));
        List<String> fields = new ArrayList<>();
        if (brace >= 0) {
            for (String field : clause.substring(brace + 1, clause.length() - 1).split(",", -1)) {
                fields.add(field.strip());
                valid &= isGraphqlName(field.strip());
            }
        }
        return valid ? Optional.of(Entry.graphql(head[0], head.length == 1 ? "" : head[1], fields)) : Optional.empty();
    }

    private static boolean isGraphqlName(String glob) {
        return Check.isMadeOf(glob, "_*?") && !Check.isDigit(glob.charAt(0));
    }

    /** {@code method}, or {@code tools/call:tool}. */
    private static Optional<Entry> mcp(String clause) {
        String[] parts = clause.split(":", 2);
        if (parts.length == 1) {
            return isMethodName(clause) ? Optional.of(Entry.rpc(clause, List.of())) : Optional.empty();
        }
        // A comma outside braces is in no tool's name: it would be a list that matches nothing.
        String others = "_.-!" + GLOB_CHARACTERS + (parts[1].contains("{") ? "," : "");
        return parts[0].equals(McpMethods.TOOLS_CALL) && Check.isMadeOf(parts[1], others)
                ? Optional.of(Entry.rpc(parts[0], List.of(parts[1])))
                : Optional.empty();
    }

    private static boolean isMethodName(String name) {
        return !name.isBlank()
                && !name.contains(":/")
                && name.chars().noneMatch(c -> c == ',' || GLOB_CHARACTERS.indexOf(c) >= 0);
    }

    private static String help(String clause, Protocol protocol) {
        if (protocol == Protocol.REST && graphql(clause).isPresent()) {
            return "add `protocol=graphql`";
        }
        if (protocol == Protocol.REST && clause.startsWith("tools/")) {
            return "add `protocol=mcp`";
        }
        String form = switch (protocol) {
            case GRAPHQL -> "`query`, `mutation` or `subscription`, then perhaps `:Name` and `{field,field}`";
            case MCP -> "one method's exact name, or `tools/call:` and one tool";
            case JSON_RPC -> "one method's exact name, or `*`";
            default -> "`METHOD:/path` with the method in capitals, then perhaps `?name=value&name=value`";
        };
        return "write " + form + ", as in " + example(protocol);
    }

    static String example(Protocol protocol) {
        return switch (protocol) {
            case GRAPHQL -> "`allow=query{viewer}`";
            case MCP -> "`allow=tools/call:search`";
            case JSON_RPC -> "`allow=eth_call`";
            default -> "`allow=GET:/v1/**`";
        };
    }
}
