package io.github.openshell4j.core.validation;

import static io.github.openshell4j.core.evaluation.McpMethods.TOOLS_CALL;

import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Protocol;
import java.util.List;
import java.util.Map;

/** The rules for an endpoint's allow and deny entries, which depend on its protocol. */
final class EntryChecks {

    private final Site site;
    private final Endpoint endpoint;
    private final Findings findings;
    private final boolean allowsAll;
    private final boolean isGraphqlOverWebsocket;
    private boolean allowsNamedTools;

    private EntryChecks(Site site, Findings findings) {
        this.site = site;
        this.endpoint = site.endpoint();
        this.findings = findings;
        this.allowsAll = endpoint.mcpOrDefault().allowAllKnownMethods();
        this.isGraphqlOverWebsocket = endpoint.isGraphqlOverWebsocket();
    }

    static void check(Site site, Findings findings) {
        EntryChecks checks = new EntryChecks(site, findings);
        checks.allowList();
        for (Site.Placed placed : site.entries()) {
            checks.entry(placed.entry(), placed.field(), placed.allows());
        }
        for (Map.Entry<String, Operation> item :
                site.endpoint().graphql().registry().entrySet()) {
            FieldPath field = site.field().key("graphql_persisted_queries").key(item.getKey());
            checks.operation(item.getValue().type(), item.getValue().fields(), field);
        }
    }

    private void allowList() {
        boolean selectsSomething = endpoint.allow().isEmpty() || allowsAll;
        for (Entry entry : endpoint.allow()) {
            String selectors =
                    entry.method() + entry.path() + entry.command() + entry.operationType() + entry.operationName();
            selectsSomething |= !selectors.isEmpty() || !entry.tool().isEmpty();
            allowsNamedTools |= !entry.tool().isEmpty();
        }
        if (!selectsSomething) {
            lacks(site.field().key("rules"), "no entry of `rules` allows anything", "give one a `method` and a `path`");
        }
    }

    private void entry(Entry entry, FieldPath field, boolean allows) {
        if (!withinLimits(entry, field)) {
            return;
        }
        Protocol protocol = endpoint.protocol();
        if (protocol != Protocol.MCP && !entry.tool().isEmpty()) {
            lacks(field.key("tool"), "a tool matcher needs `protocol: mcp`", "set the protocol, or remove the matcher");
        }
        if (protocol == Protocol.GRAPHQL) {
            operation(entry.operationType(), entry.fields(), field);
        } else if (protocol == Protocol.WEBSOCKET) {
            websocket(entry, field, allows);
        } else if (endpoint.isRpc()) {
            notHere(!entry.path().isEmpty(), field, "path", "to select a path, set `path` on the endpoint");
            notHere(!entry.query().isEmpty(), field, "query", "remove it");
            if (protocol == Protocol.MCP) {
                mcp(entry, field, allows);
            } else {
                jsonRpc(entry.method(), field);
            }
        }
    }

    private boolean withinLimits(Entry entry, FieldPath field) {
        PatternLimits.check(entry.path(), field.key("path"), findings);
        if (entry.isGraphql() || !entry.tool().isEmpty()) {
            PatternLimits.check(entry.operationName(), field.key("operation_name"), findings);
            PatternLimits.checkAll(entry.fields(), field.key("fields"), findings);
            PatternLimits.checkAll(entry.tool(), field.key("tool"), findings);
        }
        for (Map.Entry<String, List<String>> parameter : entry.query().entrySet()) {
            FieldPath matcher = field.key("query").key(parameter.getKey());
            if (parameter.getValue().isEmpty()) {
                invalid(matcher, "a matcher cannot be empty", "write `\"**\"` to match any value");
            }
            PatternLimits.checkAll(parameter.getValue(), matcher, findings);
        }
        return PatternLimits.check(entry.method(), field.key("method"), findings);
    }

    private void operation(String type, List<String> fields, FieldPath field) {
        if (type.isEmpty()) {
            lacks(field, "a GraphQL operation needs `operation_type`", Spelling.suggest(type, Entry.OPERATION_TYPES));
        } else if (!Entry.OPERATION_TYPES.contains(type)) {
            invalid(
                    field.key("operation_type"),
                    "unknown value `" + type + "` for `operation_type`",
                    Spelling.suggest(type, Entry.OPERATION_TYPES));
        }
        if (fields.contains("")) {
            invalid(field.key("fields").index(fields.indexOf("")), "a GraphQL field cannot be empty", "remove it");
        }
    }

    private void websocket(Entry entry, FieldPath field, boolean allows) {
        if (entry.isGraphql()) {
            operation(entry.operationType(), entry.fields(), field);
            if (!entry.method().isEmpty()
                    || !entry.path().isEmpty()
                    || !entry.query().isEmpty()) {
                invalid(
                        field,
                        "a WebSocket entry cannot mix GraphQL fields with `method`, `path` or `query`",
                        "write one entry for the upgrade and one for the operation");
            }
        } else if (allows && isGraphqlOverWebsocket && entry.method().equalsIgnoreCase(Entry.WEBSOCKET_TEXT)) {
            invalid(
                    field.key("method"),
                    "`WEBSOCKET_TEXT` cannot be allowed where messages are judged as GraphQL",
                    "allow messages by `operation_type`");
        }
    }

    private void jsonRpc(String method, FieldPath field) {
        if (method.isEmpty()) {
            lacks(field, "a JSON-RPC entry needs `method`", "name the method, or write `\"*\"` for all");
        } else if (!method.equals("*") && PatternLimits.hasGlobCharacters(method)) {
            invalid(
                    field.key("method"),
                    "the JSON-RPC method `" + method + "` cannot be a glob",
                    "list each method, or write `\"*\"` for all");
        }
    }

    private void mcp(Entry entry, FieldPath field, boolean allows) {
        String method = entry.method();
        if (method.isEmpty() && !allowsAll) {
            lacks(field, "an MCP entry needs `method`", "name one, such as `method: " + TOOLS_CALL + "`");
        } else if (PatternLimits.hasGlobCharacters(method) && !method.startsWith("tools/")) {
            invalid(
                    field.key("method"),
                    "the MCP method `" + method + "` cannot be a glob: only those under `tools/` can",
                    "list each method, or set `mcp: {allow_all_known_mcp_methods: true}`");
        } else if (!entry.tool().isEmpty()) {
            toolMatcher(entry, field);
        } else if (allowsNamedTools
                && (method.isEmpty() ? allows : Glob.dotted(method).matches(TOOLS_CALL))) {
            lacks(
                    field,
                    "this entry " + (allows ? "allows" : "denies") + " every tool, but another allows tools by name",
                    "add `tool` to this entry, or remove one of the two");
        }
    }

    private void toolMatcher(Entry entry, FieldPath field) {
        if (!entry.method().isEmpty() && !entry.method().equals(TOOLS_CALL)) {
            invalid(
                    field.key("method"),
                    "a tool matcher needs `method: " + TOOLS_CALL + "`, not `" + entry.method() + "`",
                    "");
        }
        if (!endpoint.mcpOrDefault().strictToolNames()
                && PatternLimits.hasGlobCharacters(String.join("", entry.tool()))) {
            invalid(
                    field.key("tool"),
                    "a tool glob needs `strict_tool_names`",
                    "name each tool, or remove `strict_tool_names: false`");
        }
    }

    private void notHere(boolean isSet, FieldPath entry, String key, String help) {
        if (isSet) {
            invalid(entry.key(key), "an entry under " + site.protocol() + " cannot have `" + key + "`", help);
        }
    }

    private void invalid(FieldPath field, String message, String help) {
        findings.error(field, PolicyTag.INVALID_ENTRY, message, help);
    }

    private void lacks(FieldPath field, String message, String help) {
        findings.lacks(site.field(), field, PolicyTag.INVALID_ENTRY, message, help);
    }
}
