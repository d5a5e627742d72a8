package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.evaluation.Payload.GraphqlCall;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Protocol;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What one endpoint says about one subject. Each answer is the field that says it. */
final class EndpointRules {
    private final Globs globs;
    private final Match match;
    private final Endpoint endpoint;
    private final Subject subject;

    EndpointRules(Globs globs, Match match, Subject subject) {
        this.globs = globs;
        this.match = match;
        this.endpoint = match.endpoint();
        this.subject = subject;
    }

    Optional<FieldPath> allowedBy() {
        if (!match.grants()) {
            return Optional.empty();
        }
        return endpoint.isRpc()
                ? rpcAllowedBy()
                : allowEntry(entry -> matchesHttp(entry, true)).or(() -> operationsAllowedBy(match.withheld()));
    }

    Optional<FieldPath> deniedBy() {
        if (endpoint.isRpc()) {
            return rpcDeniedBy();
        }
        Optional<FieldPath> entry = denyEntry(deny -> matchesHttp(deny, false)
                || subject.operations().stream().anyMatch(call -> matchesOperation(deny, call, false)));
        boolean deniesWhatItDoesNotAllow = !subject.operations().isEmpty()
                && (endpoint.protocol() == Protocol.GRAPHQL || endpoint.protocol() == Protocol.WEBSOCKET);
        return entry.isEmpty()
                        && deniesWhatItDoesNotAllow
                        && operationsAllowedBy(Set.of()).isEmpty()
                ? Optional.of(match.field())
                : entry;
    }

    private boolean matchesHttp(Entry entry, boolean allow) {
        return !entry.method().isEmpty()
                && !entry.path().isEmpty()
                && matchesMethod(entry.method())
                && globs.path(entry.path(), subject.path())
                && entry.query().entrySet().stream()
                        .allMatch(parameter -> matchesValues(
                                parameter.getValue(),
                                subject.query().getOrDefault(parameter.getKey(), List.of()),
                                allow));
    }

    private boolean matchesMethod(String method) {
        return method.equals("*")
                || method.equalsIgnoreCase(subject.method())
                || (method.equalsIgnoreCase("GET") && subject.method().equalsIgnoreCase("HEAD"));
    }

    /** To allow, a matcher needs values and must match them all; to deny, it must match one. */
    private boolean matchesValues(List<String> matcher, List<String> values, boolean allow) {
        Predicate<String> matches = value -> globs.anyDotted(matcher, value);
        return allow
                ? !values.isEmpty() && values.stream().allMatch(matches)
                : values.stream().anyMatch(matches);
    }

    private Optional<FieldPath> operationsAllowedBy(Set<FieldPath> withheld) {
        Optional<FieldPath> allowedBy = Optional.empty();
        for (GraphqlCall call : subject.operations()) {
            allowedBy = allowEntry(withheld, entry -> matchesOperation(entry, call, true));
            if (allowedBy.isEmpty()
                    || (call instanceof GraphqlCall.Persisted
                            && !endpoint.graphql().allowRegistered())) {
                return Optional.empty();
            }
        }
        return allowedBy;
    }

    private boolean matchesOperation(Entry entry, GraphqlCall call, boolean allow) {
        Operation operation = call instanceof GraphqlCall.Persisted persisted
                ? endpoint.graphql().registry().get(persisted.id())
                : ((GraphqlCall.Inline) call).operation();
        return operation != null
                && (entry.operationType().equals("*") || entry.operationType().equalsIgnoreCase(operation.type()))
                && (entry.operationName().isEmpty() || globs.dotted(entry.operationName(), operation.name()))
                && (entry.fields().isEmpty() || matchesValues(entry.fields(), operation.fields(), allow));
    }

    private Optional<FieldPath> rpcAllowedBy() {
        boolean mcp = endpoint.protocol() == Protocol.MCP;
        boolean post = subject.method().equals("POST");
        if (post && subject.message() instanceof RpcMessage.Call call) {
            if (mcp && McpMethods.isExtension(call.method())) {
                return allowEntry(entry -> entry.method().equals(call.method()) && matchesCall(entry, call));
            }
            return mcp && allowsAllKnown(call)
                    ? Optional.of(match.field().key("mcp"))
                    : allowEntry(entry -> matchesCall(entry, call));
        }
        boolean needsNoEntry = post
                ? subject.message() instanceof RpcMessage.Response
                : subject.stream() && subject.method().equals("GET");
        return mcp && needsNoEntry ? Optional.of(match.field()) : Optional.empty();
    }

    private boolean allowsAllKnown(RpcMessage.Call call) {
        return endpoint.mcpOrDefault().allowAllKnownMethods()
                && !(call.method().equals(McpMethods.TOOLS_CALL)
                        && endpoint.allow().stream()
                                .anyMatch(entry -> !entry.tool().isEmpty()));
    }

    private Optional<FieldPath> rpcDeniedBy() {
        if (!subject.method().equals("POST") || subject.message() == null) {
            return Optional.empty();
        }
        if (subject.message() instanceof RpcMessage.Call call) {
            return denyEntry(entry -> matchesCall(entry, call));
        }
        return endpoint.protocol() == Protocol.JSON_RPC ? Optional.of(match.field()) : Optional.empty();
    }

    private boolean matchesCall(Entry entry, RpcMessage.Call call) {
        if (endpoint.protocol() == Protocol.JSON_RPC) {
            return entry.method().equals("*") || entry.method().equals(call.method());
        }
        String implied = entry.tool().isEmpty() ? "*" : McpMethods.TOOLS_CALL;
        return globs.dotted(entry.method().isEmpty() ? implied : entry.method(), call.method())
                && (entry.tool().isEmpty() || (!call.tool().isEmpty() && globs.anyDotted(entry.tool(), call.tool())));
    }

    private Optional<FieldPath> allowEntry(Predicate<Entry> matches) {
        return allowEntry(match.withheld(), matches);
    }

    private Optional<FieldPath> allowEntry(Set<FieldPath> withheld, Predicate<Entry> matches) {
        Optional<FieldPath> entry = first(endpoint.grants(), "rules", withheld, matches);
        return endpoint.access() == null
                ? entry
                : entry.map(unused -> match.field().key("access"));
    }

    private Optional<FieldPath> denyEntry(Predicate<Entry> matches) {
        return first(endpoint.deny(), "deny_rules", Set.of(), matches);
    }

    private Optional<FieldPath> first(
            List<Entry> entries, String key, Set<FieldPath> withheld, Predicate<Entry> matches) {
        for (int i = 0; i < entries.size(); i++) {
            if (matches.test(entries.get(i))
                    && !withheld.contains(match.field().key(key).index(i))) {
                return Optional.of(match.field().key(key).index(i));
            }
        }
        return Optional.empty();
    }
}
