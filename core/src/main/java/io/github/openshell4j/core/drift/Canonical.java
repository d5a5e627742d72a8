package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.GraphqlOptions;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Middleware;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.text.LowerCase;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values that are equal whenever two parts of a policy differ only in how they are written. */
final class Canonical {
    private Canonical() {}

    /** What some callers may send to one destination. */
    record Shape(Set<String> callers, Endpoint settings, Set<Entry> allow, Set<Entry> deny) {}

    /** The shapes of the grants of one destination, with the number of times that each one counts. */
    static Map<Shape, Integer> of(List<Grant> grants) {
        Map<Shape, Integer> shapes = new HashMap<>();
        for (Grant grant : grants) {
            Endpoint endpoint = grant.endpoint();
            Endpoint settings = settings(endpoint);
            Set<Entry> allow = entries(endpoint.grants(), endpoint);
            Set<Entry> deny = entries(endpoint.deny(), endpoint);
            if (endpoint.isInspected() && !endpoint.path().isEmpty()) {
                // A lone endpoint is the route whatever its path, so even a second copy changes what is allowed.
                shapes.merge(new Shape(Set.copyOf(grant.callers()), settings, allow, deny), 1, Integer::sum);
            } else {
                for (String caller : grant.callers()) {
                    split(new Shape(Set.of(caller), settings, allow, deny)).forEach(shape -> shapes.put(shape, 1));
                }
            }
        }
        return shapes;
    }

    static Middleware of(Middleware stage) {
        return new Middleware(
                stage.implementation(),
                "",
                stage.order(),
                stage.config(),
                stage.failOpen(),
                hosts(stage.include()),
                hosts(stage.exclude()));
    }

    /** The endpoint without its destination and entries, and with its defaults spelt out. */
    static Endpoint settings(Endpoint endpoint) {
        GraphqlOptions graphql = endpoint.graphql();
        Map<String, Operation> registry = new HashMap<>();
        graphql.registry()
                .forEach((id, op) -> registry.put(id, new Operation(op.type(), op.name(), sorted(op.fields()))));
        McpOptions mcp = endpoint.mcpOrDefault();
        return endpoint.toBuilder()
                .host("")
                .ports(List.of())
                .access(null)
                .allow(List.of())
                .deny(List.of())
                .allowedIps(
                        hosts(endpoint.allowedIps().stream().map(String::strip).toList()))
                .enforcement(endpoint.isEnforced() ? Enforcement.ENFORCE : Enforcement.AUDIT)
                .graphql(new GraphqlOptions(graphql.allowRegistered(), registry, limit(graphql.maxBodyBytes())))
                .jsonRpcMaxBodyBytes(limit(endpoint.jsonRpcMaxBodyBytes()))
                .mcp(new McpOptions(
                        sorted(mcp.versions()),
                        limit(mcp.maxBodyBytes()),
                        mcp.strictToolNames(),
                        mcp.allowAllKnownMethods()))
                .build();
    }

    static Entry entry(Entry entry, Endpoint endpoint) {
        Map<String, List<String>> query = new HashMap<>();
        entry.query().forEach((name, globs) -> query.put(name, sorted(globs)));
        return new Entry(
                endpoint.isRpc() ? entry.method() : entry.method().toUpperCase(Locale.ROOT),
                entry.path(),
                query,
                entry.operationType(),
                entry.operationName(),
                sorted(entry.fields()),
                sorted(entry.tool()),
                entry.command());
    }

    /** REST entries add up whichever endpoint holds them. Others do not: overlapping GraphQL endpoints intersect. */
    private static List<Shape> split(Shape shape) {
        if (shape.settings.protocol() != Protocol.REST) {
            return List.of(shape);
        }
        return Stream.concat(
                        shape.allow.stream()
                                .map(entry -> new Shape(shape.callers, shape.settings, Set.of(entry), Set.of())),
                        shape.deny.stream()
                                .map(entry -> new Shape(shape.callers, shape.settings, Set.of(), Set.of(entry))))
                .toList();
    }

    private static Set<Entry> entries(List<Entry> entries, Endpoint endpoint) {
        return entries.stream().map(entry -> entry(entry, endpoint)).collect(Collectors.toSet());
    }

    private static long limit(long written) {
        return written == 0 ? Endpoint.DEFAULT_MAX_BODY_BYTES : written;
    }

    private static List<String> hosts(List<String> hosts) {
        return sorted(hosts.stream().map(LowerCase::of).toList());
    }

    private static List<String> sorted(List<String> items) {
        return List.copyOf(new TreeSet<>(items));
    }
}
