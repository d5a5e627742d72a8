package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.core.declaration.Clauses;
import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An attempt in the words of a directive. This is where a log's text becomes policy, so only text that can stand for
 * nothing but itself gets through.
 *
 * @param clauses the values of {@code allow} that let it pass, and nothing else
 */
record Wish(Protocol protocol, List<String> clauses, Traffic traffic) {
    private static final Pattern METHOD = Pattern.compile("[A-Z]{1,32}");
    private static final Pattern CALLS = Pattern.compile("rule_methods=([\\w./,-]+) tools=([\\w.,-]+)");
    private static final Pattern HOST = Pattern.compile("[a-z0-9_][a-z0-9._-]*");
    private static final Pattern BINARY = Pattern.compile("/[\\p{L}\\p{N} /._+@:,=~-]*[\\p{L}\\p{N}_+]");

    static boolean isPlainHost(String host) {
        return HOST.matcher(host).matches() || IpAddress.parse(host).isPresent();
    }

    static boolean isPlainBinary(String binary) {
        return BINARY.matcher(binary).matches();
    }

    /** Empty if no directive can safely say it. */
    static Optional<Wish> of(Attempt attempt) {
        return switch (attempt.engine()) {
            case "l7-mcp" -> rpc(Protocol.MCP, attempt);
            case "l7-jsonrpc" -> rpc(Protocol.JSON_RPC, attempt);
            case "l7-graphql", "l7-websocket" -> Optional.empty();
            default -> rest(attempt);
        };
    }

    /** Why {@link #of} gives nothing. */
    static String obstacle(Attempt attempt) {
        if (attempt.engine().startsWith("l7-") || attempt.method().isEmpty()) {
            return "the log does not say exactly enough what was sent";
        }
        return attempt.path().contains("[CREDENTIAL]")
                ? "the log hides the credential in its path"
                : "its method or path is malformed, or would be read as a pattern";
    }

    private static Optional<Wish> rest(Attempt attempt) {
        if (!METHOD.matcher(attempt.method()).matches() || attempt.path().contains("[CREDENTIAL]")) {
            return Optional.empty();
        }
        return CanonicalPath.of(attempt.path())
                .filter(path -> !path.contains("*"))
                .map(path -> new Wish(
                        Protocol.REST,
                        List.of(Clauses.literal(attempt.method(), path)),
                        Traffic.Http.of(attempt.method(), attempt.path())));
    }

    /** The tools are listed in the order of the {@code tools/call} messages that name them. */
    private static Optional<Wish> rpc(Protocol protocol, Attempt attempt) {
        Matcher calls = CALLS.matcher(attempt.calls());
        if (!calls.matches() || calls.group(1).equals("-")) {
            return Optional.empty();
        }
        Deque<String> tools = new ArrayDeque<>(
                calls.group(2).equals("-") ? List.of() : List.of(calls.group(2).split(",", -1)));
        Set<String> clauses = new LinkedHashSet<>();
        List<RpcMessage> messages = new ArrayList<>();
        for (String method : calls.group(1).split(",", -1)) {
            boolean namesTool = protocol == Protocol.MCP && method.equals(McpMethods.TOOLS_CALL);
            String tool = namesTool && !tools.isEmpty() ? tools.pop() : "";
            if (method.isEmpty() || (namesTool && tool.isEmpty())) {
                return Optional.empty();
            }
            clauses.add(namesTool ? method + ":" + tool : method);
            messages.add(new RpcMessage.Call(method, tool));
        }
        // Only the oldest revision of MCP has batches.
        String revision = messages.size() > 1 ? McpMethods.FIRST_REVISION : McpOptions.DEFAULT_REVISION;
        Traffic traffic =
                new Traffic.Http(attempt.method(), attempt.path(), Map.of(), new Payload.Rpc(messages), 0, revision);
        return tools.isEmpty() ? Optional.of(new Wish(protocol, List.copyOf(clauses), traffic)) : Optional.empty();
    }
}
