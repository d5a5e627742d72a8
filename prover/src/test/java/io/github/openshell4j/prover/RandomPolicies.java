package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.EndpointBuilder;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.GraphqlOptions;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Role;
import io.github.openshell4j.core.validation.Validator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Families of small valid policies over the alphabets of {@link Universe}. The members of a family differ by a few
 * edits, so that many pairs are within each other for reasons that are not obvious.
 */
final class RandomPolicies {
    private static final List<String> HOSTS = List.of(
            "a.x.com", "A.x.com", "b.x.com", "*.x.com", "**.x.com", "a*.x.com", "*.*.com", "10.0.0.1", "10.0.0.*", "");
    private static final List<List<Integer>> PORTS =
            List.of(List.of(443), List.of(443, 80), List.of(6443), List.of(443, 6443));
    private static final List<List<String>> RANGES = List.of(
            List.of("10.0.0.0/8"),
            List.of("10.0.0.0/9"),
            List.of("10.0.0.0/9", "10.128.0.0/9"),
            List.of("8.8.8.0/24"),
            List.of("fd00::/8"));
    private static final List<List<String>> BINARIES = List.of(
            List.of("/bin/a"),
            List.of("/bin/b"),
            List.of("/bin/a", "/bin/b"),
            List.of("/bin/*"),
            List.of("/**"),
            List.of("/**/a"),
            List.of());
    private static final List<String> SELECTORS = List.of("/a/**", "/a", "/a/*", "/*", "/**", "/b", "/a/b");
    private static final List<String> METHODS =
            List.of("GET", "GET", "get", "HEAD", "POST", "DELETE", "*", "*", "WEBSOCKET_TEXT");
    private static final List<String> PATHS = List.of(
            "/**",
            "/**",
            "**",
            "/a",
            "/a/**",
            "/a/*",
            "/*",
            "/*/b",
            "/**/b",
            "/a*",
            "/a/**/b",
            "/{a,b}",
            "/[ab]/**",
            "/?",
            "/a/*/**",
            "/a%2Fb");
    private static final List<List<String>> MATCHERS = List.of(
            List.of("a"), List.of("b"), List.of("a", "b"), List.of("*"), List.of("a*"), List.of("**"), List.of("a.*"));
    private static final List<List<String>> MCP_METHODS = List.of(
            List.of("tools/*", "tools/x", "tools/list"),
            List.of("tools/call", "initialize", "ping"),
            List.of("tools/*", "tasks/get", "initialize", "x"));
    private static final List<Protocol> PARSED = List.of(
            Protocol.REST, Protocol.MCP, Protocol.GRAPHQL, Protocol.WEBSOCKET, Protocol.REST, Protocol.JSON_RPC);
    private static final List<Credentials> CREDENTIALS = List.of(
            new Credentials("p", false, false, false, "", "", ""),
            new Credentials("q", false, false, true, "", "", ""),
            new Credentials("", true, false, false, "", "", ""),
            new Credentials("", false, true, true, "", "", ""),
            new Credentials("", false, false, false, "sigv4", "s3", ""));
    private static final List<Map<String, Operation>> REGISTRIES = List.of(
            Map.of("h", new Operation("query", "a", List.of("a"))),
            Map.of("h", new Operation("mutation", "", List.of("a", "b"))),
            Map.of("h", new Operation("query", "", List.of()), "i", new Operation("query", "b", List.of("b"))));

    private record Rule(Endpoint endpoint, List<String> binaries) {}

    private final Random random;
    private final List<Optional<Protocol>> protocols = new ArrayList<>();
    /** Out of 10, how often a family strays from its one host, port and binary. */
    private final int spread;
    // A family draws from few values, or its members would rarely meet.
    private final List<String> methods;
    private final List<String> paths;
    private final List<List<String>> matchers;
    private final List<String> mcpMethods;
    private final int queryChance;

    RandomPolicies(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        spread = pick(List.of(0, 1, 3, 7));
        methods = few(METHODS, 3);
        paths = few(PATHS, pick(List.of(2, 4, 12)));
        matchers = few(MATCHERS, 4);
        mcpMethods = pick(MCP_METHODS);
        queryChance = pick(List.of(1, 2, 8));
        protocols.add(Optional.of(PARSED.get(Math.floorMod(seed, PARSED.size()))));
        for (int count = pick(List.of(0, 0, 1, 1, 2)); count > 0; count--) {
            protocols.add(
                    chance(3)
                            ? pick(List.of(
                                    Optional.empty(),
                                    Optional.empty(),
                                    Optional.of(Protocol.TCP),
                                    Optional.of(Protocol.SQL)))
                            : Optional.of(pick(PARSED)));
        }
    }

    List<Policy> family(int size) {
        List<List<Rule>> members = new ArrayList<>();
        while (members.size() < size) {
            List<Rule> rules = members.isEmpty() ? new ArrayList<>(List.of(rule())) : new ArrayList<>(pick(members));
            for (int edits = 1 + random.nextInt(members.isEmpty() ? 4 : 2); edits > 0; edits--) {
                edit(rules);
            }
            if (!members.contains(rules)
                    && Validator.errors(SourcedPolicy.of(policy(rules)), Role.AUTHORED, Set.of())
                            .isEmpty()) {
                members.add(rules);
                if (members.size() == 1) {
                    Stream.of("*", "?")
                            .map(wildcard -> withWildcard(rules, wildcard))
                            .filter(twin -> !members.contains(twin))
                            .forEachOrdered(members::add);
                }
            }
        }
        return members.stream().map(RandomPolicies::policy).toList();
    }

    /** Some endpoints and allow entries of a policy, marked for review. */
    Map<FieldPath, String> marks(Policy policy) {
        Map<FieldPath, String> marks = new LinkedHashMap<>();
        policy.rules().forEach((key, rule) -> {
            Endpoint endpoint = rule.endpoints().get(0);
            if (chance(2)) {
                marks.put(FieldPath.endpoint(key, 0), key);
            }
            for (int i = 0; i < endpoint.allow().size(); i++) {
                if (endpoint.isEnforced() && chance(2)) {
                    marks.put(FieldPath.endpoint(key, 0).key("rules").index(i), key + "/" + i);
                }
            }
        });
        return marks;
    }

    private static Policy policy(List<Rule> rules) {
        Map<String, NetworkRule> byKey = new HashMap<>();
        for (Rule rule : rules) {
            byKey.put("r" + byKey.size(), new NetworkRule("", List.of(rule.endpoint), rule.binaries));
        }
        return Policy.EMPTY.withRules(byKey);
    }

    private void edit(List<Rule> rules) {
        int at = random.nextInt(rules.size());
        Rule old = rules.get(at);
        switch (random.nextInt(8)) {
            case 0, 1 -> rules.add(at, rule());
            case 2 -> rules.add(at, vary(vary(old)));
            case 3 -> {
                if (rules.size() > 1) {
                    rules.remove(at);
                }
            }
            default -> rules.set(at, vary(old));
        }
    }

    private Rule vary(Rule rule) {
        Endpoint old = rule.endpoint;
        Rule other = rule(old.protocol());
        Endpoint fresh = other.endpoint;
        EndpointBuilder next = old.toBuilder();
        switch (random.nextInt(20)) {
            case 0 -> next.host(fresh.host()).ports(fresh.ports());
            case 1 -> next.allowedIps(fresh.allowedIps()).tlsSkip(fresh.tlsSkip());
            case 2 -> next.enforcement(fresh.enforcement()).allowEncodedSlash(fresh.allowEncodedSlash());
            case 3 -> next.path(fresh.path());
            case 4 -> next.credentials(fresh.credentials());
            case 5, 6 ->
                next.graphql(fresh.graphql()).mcp(fresh.mcp()).jsonRpcMaxBodyBytes(fresh.jsonRpcMaxBodyBytes());
            case 7 -> next.access(fresh.access()).allow(fresh.allow());
            case 8, 9, 10 -> next.allow(change(old.allow(), old.protocol()));
            case 11, 12, 13 -> next.deny(change(old.deny(), old.protocol()));
            case 14 -> next = rule().endpoint.toBuilder().host(old.host()).path(old.path());
            case 15 -> next = Endpoint.builder(old.host(), old.ports()).allowedIps(old.allowedIps());
            case 16 -> next.enforcement(null);
            case 17, 18 ->
                next = Endpoint.builder(old.host(), old.ports())
                        .path(old.path())
                        .allowedIps(old.allowedIps())
                        .protocol(Protocol.REST)
                        .enforcement(Enforcement.ENFORCE)
                        .allow(List.of(Entry.http(pick(List.of("POST", "POST", "GET")), "/**", Map.of())));
            default -> {
                return new Rule(old, other.binaries);
            }
        }
        return new Rule(next.build(), rule.binaries);
    }

    /** Patterns that differ in one wildcard are where a shortcut for inclusion would go wrong. */
    private static List<Rule> withWildcard(List<Rule> rules, String wildcard) {
        UnaryOperator<Entry> respell = entry -> entry.path().contains("/")
                ? Entry.http(entry.method(), entry.path().replaceAll("\\*+", wildcard), entry.query())
                : entry;
        return rules.stream()
                .map(rule -> new Rule(
                        rule.endpoint.toBuilder()
                                .allow(rule.endpoint.allow().stream()
                                        .map(respell)
                                        .toList())
                                .build(),
                        rule.binaries))
                .toList();
    }

    private List<Entry> change(List<Entry> entries, @Nullable Protocol protocol) {
        List<Entry> changed = new ArrayList<>(entries);
        if (!changed.isEmpty() && chance(6)) {
            changed.remove(random.nextInt(changed.size()));
        }
        if (changed.size() == entries.size() || chance(5)) {
            changed.add(entry(protocol));
        }
        return changed;
    }

    private Rule rule() {
        return rule(pick(protocols).orElse(null));
    }

    private Rule rule(@Nullable Protocol protocol) {
        EndpointBuilder endpoint = Endpoint.builder(stray(HOSTS), stray(PORTS))
                .protocol(protocol)
                .allowedIps(chance(spread) && chance(5) ? pick(RANGES) : List.of())
                .tlsSkip(chance(1) && chance(2));
        if (protocol != Protocol.TCP) {
            endpoint.credentials(chance(1) ? pick(CREDENTIALS) : Credentials.NONE)
                    .path(chance(protocols.size() > 1 ? 6 : 2) ? pick(SELECTORS) : "");
            if (protocol != null || chance(3)) {
                inspect(endpoint, protocol);
            }
        }
        return new Rule(endpoint.build(), stray(BINARIES));
    }

    private void inspect(EndpointBuilder endpoint, @Nullable Protocol protocol) {
        endpoint.enforcement(protocol == Protocol.SQL || chance(1) ? null : Enforcement.ENFORCE)
                .allowEncodedSlash(chance(1));
        if (protocol != Protocol.JSON_RPC && protocol != Protocol.MCP && chance(3)) {
            endpoint.access(pick(List.of(Access.values())));
        } else {
            endpoint.allow(entries(protocol));
        }
        endpoint.deny(protocol != null && chance(4) ? entries(protocol) : List.of());
        long limit = chance(1) ? 100 : 0;
        if (protocol == Protocol.GRAPHQL || (protocol == Protocol.WEBSOCKET && chance(2))) {
            endpoint.graphql(new GraphqlOptions(chance(3), chance(4) ? pick(REGISTRIES) : Map.of(), limit));
        } else if (protocol == Protocol.JSON_RPC) {
            endpoint.jsonRpcMaxBodyBytes(limit);
        } else if (protocol == Protocol.MCP && chance(6)) {
            List<String> revisions = new ArrayList<>(McpOptions.REVISIONS);
            revisions.removeIf(revision -> chance(5));
            endpoint.mcp(
                    new McpOptions(chance(5) ? McpOptions.DEFAULT.versions() : revisions, limit, chance(8), chance(3)));
        }
    }

    /** Now and then a list that is long enough for the solver to read it lazily. */
    private List<Entry> entries(@Nullable Protocol protocol) {
        int count = chance(1) ? pick(List.of(9, 12, 12, 60)) : 1 + random.nextInt(2);
        return Stream.generate(() -> entry(protocol)).limit(count).toList();
    }

    private Entry entry(@Nullable Protocol protocol) {
        if (protocol == Protocol.JSON_RPC) {
            return Entry.rpc(pick(List.of("*", "x", "tools/call", "tools/list", "initialize")), List.of());
        }
        if (protocol == Protocol.MCP) {
            return chance(mcpMethods.contains("tools/*") ? 1 : 6)
                    ? Entry.rpc(chance(8) ? "tools/call" : "", pick(matchers))
                    : Entry.rpc(pick(mcpMethods), List.of());
        }
        boolean mayNameOperations = protocol == Protocol.WEBSOCKET || protocols.contains(Optional.of(Protocol.GRAPHQL));
        if (protocol == Protocol.GRAPHQL || (mayNameOperations && chance(3))) {
            return Entry.graphql(
                    pick(List.of("query", "query", "mutation", "subscription")),
                    chance(3) ? pick(List.of("a", "a*", "*")) : "",
                    chance(6) ? pick(matchers) : List.of());
        }
        return Entry.http(
                pick(methods),
                pick(paths),
                chance(queryChance) ? Map.of(chance(8) ? "k" : "l", pick(matchers)) : Map.of());
    }

    private <T> List<T> few(List<T> values, int count) {
        return Stream.generate(() -> pick(values)).limit(count).toList();
    }

    private <T> T stray(List<T> values) {
        return chance(spread) ? pick(values) : values.get(0);
    }

    private <T> T pick(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private boolean chance(int outOfTen) {
        return random.nextInt(10) < outOfTen;
    }
}
