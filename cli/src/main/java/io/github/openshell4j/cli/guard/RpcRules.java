package io.github.openshell4j.cli.guard;

import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Protocol;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The JSON-RPC methods and MCP tools that Guard lets through. */
record RpcRules(List<String> methods, List<String> allowedTools, List<String> deniedTools) {
    static final RpcRules GUARD_DEFAULT =
            new RpcRules(List.of(McpMethods.INITIALIZE, "tools/list", McpMethods.TOOLS_CALL), List.of(), List.of());

    private static final Pattern METHOD = Pattern.compile("[\\w./-]{1,64}");
    private static final Pattern TOOL = Pattern.compile("[\\w.-]{1,128}");

    /** Converts an MCP or JSON-RPC endpoint. */
    static RpcRules of(Endpoint endpoint, FieldPath field, Report report) {
        boolean mcp = endpoint.protocol() == Protocol.MCP;
        Set<String> methods = mcp ? new TreeSet<>() : new LinkedHashSet<>();
        Set<String> allowed = new TreeSet<>();
        Set<String> denied = new TreeSet<>();
        for (int i = 0; i < endpoint.allow().size(); i++) {
            Entry entry = endpoint.allow().get(i);
            FieldPath at = field.key("rules").index(i).key("allow");
            if (isMethod(entry.method(), mcp, at.key("method"), report) && hasTools(entry, at, report)) {
                methods.add(entry.method());
                allowed.addAll(entry.tool());
                report.converted(at, "l7.mcp.allowed_methods" + (entry.tool().isEmpty() ? "" : ", allowed_tools"));
            }
        }
        for (int i = 0; mcp && i < endpoint.deny().size(); i++) {
            Entry entry = endpoint.deny().get(i);
            FieldPath at = field.key("deny_rules").index(i);
            if (report.require(entry.method().equals(McpMethods.TOOLS_CALL), at, "Guard can deny only tools")
                    && hasTools(entry, at, report)
                    && report.require(
                            Collections.disjoint(entry.tool(), methods),
                            at,
                            "Guard would also deny the method of this name")) {
                denied.addAll(entry.tool());
                report.converted(at, "l7.mcp.denied_tools");
            }
        }
        allowed.removeAll(denied);
        report.requireAtMost(GuardPolicy.MAX_LIST_ITEMS, methods, field.key("rules"), "methods");
        report.requireAtMost(GuardPolicy.MAX_LIST_ITEMS, allowed, field.key("rules"), "allowed tools");
        report.requireAtMost(GuardPolicy.MAX_LIST_ITEMS, denied, field.key("deny_rules"), "denied tools");
        return new RpcRules(List.copyOf(methods), List.copyOf(allowed), List.copyOf(denied));
    }

    private static boolean isMethod(String method, boolean mcp, FieldPath field, Report report) {
        boolean callable = !mcp
                || McpMethods.REVISIONS
                        .getOrDefault(method, McpOptions.REVISIONS)
                        .contains(McpOptions.DEFAULT_REVISION);
        return report.require(METHOD.matcher(method).matches(), field, "Guard needs a whole method name, not a glob")
                && report.require(
                        callable,
                        field,
                        "OpenShell refuses this method under its default MCP revision, and Guard would not");
    }

    private static boolean hasTools(Entry entry, FieldPath field, Report report) {
        return report.require(
                        !entry.method().equals(McpMethods.TOOLS_CALL)
                                || !entry.tool().isEmpty(),
                        field,
                        "Guard needs the name of each tool")
                && report.require(
                        entry.tool().stream().allMatch(TOOL.asMatchPredicate()),
                        field.key("tool"),
                        "Guard matches whole tool names, not globs");
    }
}
