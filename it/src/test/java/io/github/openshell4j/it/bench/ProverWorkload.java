package io.github.openshell4j.it.bench;

import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.EndpointBuilder;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A seeded pair of policies whose verdict holds by construction: an exceeding pair is the contained pair with one rule
 * of the candidate, the needle, widened.
 *
 * @param size the number of rules in each policy
 */
record ProverWorkload(Family family, int size, boolean within) {
    private static final List<String> WORDS =
            List.of("repos issues items builds teams files jobs runs notes pages".split(" "));
    private static final String CURL = "/usr/bin/curl";

    /** The first six are what the baseline covers. */
    enum Family {
        /** Equal selectors and longer literal prefixes: comparing text is enough. */
        PLAIN,
        /** Host, binary and path globs are each narrower than the maximum's. */
        NARROW,
        /** No single rule of the maximum covers a grant: methods, depths and address ranges are split. */
        UNION,
        /** Broad grants; the candidate's deny rules have to cover the maximum's. */
        DENY,
        /** One host and floating patterns: a product of all the automata has about 2^n states. */
        GLOBS,
        /** One host and floating patterns, and every grant needs two patterns of the maximum to cover it. */
        TANGLE,
        /** An MCP server for each rule, with tool globs and denied tools. */
        MCP,
        /** One MCP server with a tool glob for each rule. */
        TOOLS,
        /** A GraphQL endpoint for each rule, with field sets, names and denied fields. */
        GRAPHQL,
        /** Ten rules to a host, each with matchers for two query parameters. */
        QUERY;

        boolean hasBaseline() {
            return compareTo(TANGLE) <= 0;
        }
    }

    record Pair(Policy maximum, Policy candidate) {}

    private record Rules(NetworkRule maximum, NetworkRule candidate) {}

    Pair generate(long seed) {
        Random random = new Random((seed + "/" + family + "/" + size).hashCode());
        int needleAt = random.nextInt(size);
        Map<String, NetworkRule> maximum = new HashMap<>();
        Map<String, NetworkRule> candidate = new HashMap<>();
        for (int i = 0; i < size; i++) {
            List<String> words = new ArrayList<>(WORDS);
            Collections.shuffle(words, random);
            Rules rules = rules(i, words, random.nextInt(size), !within && i == needleAt);
            maximum.put("r%04d".formatted(i), rules.maximum);
            candidate.put("r%04d".formatted(i), rules.candidate);
        }
        Policy files = Policy.EMPTY.withFilesystem(new FilesystemPolicy(false, List.of("/usr", "/etc"), List.of()));
        return new Pair(files.withRules(maximum), files.withRules(candidate));
    }

    @Override
    public String toString() {
        return family.name().toLowerCase(Locale.ROOT) + "-" + size + "-" + (within ? "within" : "exceeds");
    }

    private Rules rules(int i, List<String> words, int other, boolean needle) {
        String a = words.get(0);
        String b = words.get(1);
        String c = words.get(2);
        String host = "svc" + i + ".example.com";
        return switch (family) {
            case PLAIN ->
                pair(
                        rest(host).allow(http("GET /" + a + "/**", "POST /" + b + "/**")),
                        rest(host)
                                .allow(http(
                                        "GET /" + a + "/" + c + "/*", (needle ? "PUT /" : "POST /") + b + "/" + c)));
            case NARROW ->
                new Rules(
                        rule(
                                rest("*." + host).allow(http("GET /v*/" + a + "/*/" + b + "/**", "* /v*/" + c + "/*")),
                                "/opt/tool" + i % 7 + "/**"),
                        rule(
                                rest("api-*." + host)
                                        .allow(http(
                                                "GET /v1/" + a + "/team-*/" + b + "/*.json",
                                                "POST /v2/" + c + (needle ? "/**" : "/job-*"))),
                                "/opt/tool" + i % 7 + "/bin/*"));
            case UNION -> union(i, needle);
            case DENY ->
                pair(
                        rest(host)
                                .access(Access.FULL)
                                .deny(http("* /" + a + "/*/admin/**", "DELETE /**", "POST /" + b + "/*/keys")),
                        rest(host)
                                .access(Access.READ_WRITE)
                                .deny(http(
                                        "* /" + a + "/*/adm*/" + (needle ? "*" : "**"),
                                        "POST /" + b + "/**",
                                        "PUT /" + c + "/*")));
            case GLOBS -> globs(i, other, needle);
            case TANGLE ->
                pair(
                        rest("api.example.com").allow(http("GET /**/t" + i + "/*", "GET /**/t" + i + "/*/**")),
                        rest("api.example.com").allow(http("GET /" + a + "/**/t" + i + (needle ? "*/**" : "/**"))));
            case MCP ->
                pair(
                        mcp(host, "get_*", "list_" + a + "*").deny(List.of(tools("*_secret*"))),
                        mcp(host, "get_" + b + "*", needle ? "list_*" : "list_" + a)
                                .deny(List.of(tools("*secret*"))));
            case TOOLS ->
                pair(
                        mcp("mcp.example.com", "t" + i + "_*"),
                        mcp("mcp.example.com", "t" + i + (needle ? "*" : "_" + a + "*")));
            case GRAPHQL ->
                pair(
                        graphql(
                                        host,
                                        Entry.graphql("query", "", List.of(a + "*", b, "viewer")),
                                        Entry.graphql("mutation", "Edit*", List.of("*" + c)))
                                .deny(List.of(Entry.graphql("mutation", "", List.of("delete*")))),
                        graphql(
                                host,
                                Entry.graphql("query", "Get*", List.of(a + "By*", b)),
                                Entry.graphql("mutation", "EditOne*", List.of((needle ? "*" : "add*") + c))));
            case QUERY ->
                pair(
                        search(i, Map.of("org", List.of(a + "-*", b), "v", List.of("1.*", "2.*"))),
                        search(i, Map.of("org", List.of(a + "-eu*", b), "v", List.of(needle ? "1.**" : "1.2*"))));
        };
    }

    private static Rules union(int i, boolean needle) {
        String host = "svc" + i / 2 + ".example.com";
        String net = "10." + i / 2 % 250;
        String a = WORDS.get(i / 2 % 10);
        EndpointBuilder maximum =
                rest(host).ports(List.of(443, 8443)).allowedIps(List.of(net + ".0.0/17", net + ".128.0/17"));
        EndpointBuilder candidate = rest(host).allowedIps(List.of(net + ".0.0/16"));
        if (i % 2 == 1) {
            return pair(
                    maximum.allow(http("POST /" + a + "/*/**")),
                    candidate.allow(http("POST /" + a + (needle ? "*/**" : "/**"))));
        }
        return pair(
                maximum.allow(http("GET /**", "OPTIONS /**", "POST /" + a + "/*")),
                candidate.access(Access.READ_ONLY).ports(needle ? List.of(443, 8443, 9443) : List.of(443, 8443)));
    }

    private static Rules globs(int i, int j, boolean needle) {
        boolean odd = i % 2 == 1;
        String inside = odd ? "/**/x" + i + "/**/*-a" + j + "-*" : "/**/x" + j + "/**/*-a" + i + "-*.json";
        String widened = odd ? "/**/x" + i + "*/**" : "/**/*-a" + i + "*";
        boolean blocked = i % 5 == 0;
        return pair(
                rest("api.example.com")
                        .allow(http(odd ? "GET /**/x" + i + "/**" : "GET /**/*-a" + i + "-*"))
                        .deny(blocked ? http("* /**/s" + i + "/**/key-*") : List.of()),
                rest("api.example.com")
                        .allow(http("GET " + (needle ? widened : inside)))
                        .deny(blocked ? http("* /**/s" + i + "/**") : List.of()));
    }

    private static EndpointBuilder search(int i, Map<String, List<String>> query) {
        return rest("svc" + i / 10 + ".example.com").allow(List.of(Entry.http("GET", "/search" + i + "/*", query)));
    }

    private static EndpointBuilder mcp(String host, String... tools) {
        return rest(host)
                .protocol(Protocol.MCP)
                .allow(List.of(Entry.rpc("initialize", List.of()), Entry.rpc("tools/list", List.of()), tools(tools)));
    }

    private static Entry tools(String... globs) {
        return Entry.rpc("tools/call", List.of(globs));
    }

    private static EndpointBuilder graphql(String host, Entry... allow) {
        return rest(host).protocol(Protocol.GRAPHQL).path("/graphql").allow(List.of(allow));
    }

    private static EndpointBuilder rest(String host) {
        return Endpoint.builder(host, List.of(443)).protocol(Protocol.REST).enforcement(Enforcement.ENFORCE);
    }

    private static List<Entry> http(String... lines) {
        return Stream.of(lines)
                .map(line -> line.split(" ", 2))
                .map(parts -> Entry.http(parts[0], parts[1]))
                .toList();
    }

    private static Rules pair(EndpointBuilder maximum, EndpointBuilder candidate) {
        return new Rules(rule(maximum, CURL), rule(candidate, CURL));
    }

    private static NetworkRule rule(EndpointBuilder endpoint, String binary) {
        return new NetworkRule("", List.of(endpoint.build()), List.of(binary));
    }
}
