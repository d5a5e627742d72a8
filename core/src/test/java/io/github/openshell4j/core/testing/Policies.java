package io.github.openshell4j.core.testing;

import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Credentials;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.EndpointBuilder;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.GraphqlOptions;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Middleware;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.Protocol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Random policies. The same seed gives the same policies. */
public final class Policies {
    private static final List<String> AWKWARD = List.of(
            "\"",
            "'",
            "\\",
            "\\n",
            "\n",
            "\r\n",
            "\t",
            " ",
            "  ",
            "#",
            " # ",
            ": ",
            "- ",
            "? ",
            "*",
            "&a",
            "!",
            "|",
            ">",
            "%",
            "@",
            "`",
            ",",
            "[",
            "]",
            "{",
            "}",
            "~",
            "<<",
            "---",
            "...",
            "null",
            "true",
            "No",
            "1500",
            "0x1F",
            "1e3",
            ".inf",
            "2025-06-18",
            "\0",
            "\033[31m",
            "\u007f",
            "\u0085",
            "\u00a0",
            "\u2028",
            "\u2029",
            "\u202e",
            "\ufeff",
            "\uffff",
            "é",
            "日本",
            "😀",
            "\uDB40\uDC41",
            "\nnetwork_policies: {}\n",
            "a",
            "k".repeat(600));
    private static final List<String> HOSTS = List.of(
            "a.example.com",
            "A.Example.com",
            "b.example.com",
            "x.a.example.com",
            "*.example.com",
            "**.example.com",
            "a*.example.com",
            "*a.example.com",
            "*.a.example.com",
            "x.*.example.com",
            "*.*.com",
            "a.example.org");
    private static final List<String> PATHS =
            List.of("**", "/**", "/a", "/b", "/a/**", "/b/**", "/a/*", "/*/a", "/**/b");

    private final Random random;

    public Policies(long seed) {
        this.random = new Random(seed);
    }

    /** Text that is likely to break a writer: quotes, line ends, comment signs, control characters. Never empty. */
    public String awkwardText() {
        return String.join("", some(1, 4, i -> pick(AWKWARD)));
    }

    /** A policy with awkward text in every field that takes text. It has the schema's shape, but is rarely valid. */
    public Policy awkward() {
        return new Policy(
                maybe(new FilesystemPolicy(flip(), texts(), texts())),
                maybe(pick(List.of(Landlock.values()))),
                new ProcessPolicy(text(), text()),
                keyed(() -> new NetworkRule(text(), some(0, 2, i -> awkwardEndpoint()), texts())),
                keyed(() -> new Middleware(
                        text(), text(), random.nextInt(), keyed(() -> anyValue(3)), flip(), texts(), texts())));
    }

    /** An endpoint that is valid by itself, from so few hosts, ports and paths that two often overlap. */
    public Endpoint endpoint() {
        Protocol protocol = rarely() ? null : rarely() ? pick(List.of(Protocol.values())) : Protocol.REST;
        EndpointBuilder endpoint = Endpoint.builder(
                        pick(HOSTS), pick(List.of(List.of(443), List.of(80, 443), List.of(80))))
                .protocol(protocol)
                .tlsSkip(protocol == null && rarely());
        if (random.nextInt(16) == 0) {
            endpoint.allowedIps(List.of("10.0.0.0/8"));
            if (protocol != Protocol.MCP && protocol != Protocol.TCP && flip()) {
                endpoint.host("");
            }
        }
        if (protocol == null || protocol == Protocol.TCP) {
            return endpoint.build();
        }
        return endpoint.enforcement(protocol == Protocol.SQL || flip() ? Enforcement.AUDIT : Enforcement.ENFORCE)
                .path(flip() ? "" : pick(PATHS))
                .allow(some(1, 2, i -> entry(protocol)))
                .deny(some(0, 1, i -> entry(protocol)))
                .build();
    }

    private Entry entry(Protocol protocol) {
        return switch (protocol) {
            case GRAPHQL -> Entry.graphql(pick(Entry.OPERATION_TYPES), "", some(0, 2, i -> pick(List.of("a", "b*"))));
            case JSON_RPC -> Entry.rpc(pick(List.of("*", "get", "put")), List.of());
            case MCP -> Entry.rpc("tools/call", List.of(pick(List.of("read", "write", "r*"))));
            default -> Entry.http(pick(List.of("GET", "POST", "*")), pick(PATHS));
        };
    }

    private Endpoint awkwardEndpoint() {
        return new Endpoint(
                text(),
                some(0, 3, i -> 1 + random.nextInt(65_535)),
                texts(),
                flip(),
                maybe(pick(List.of(Protocol.values()))),
                maybe(pick(List.of(Enforcement.values()))),
                text(),
                maybe(pick(List.of(Access.values()))),
                some(0, 2, i -> awkwardEntry()),
                some(0, 2, i -> awkwardEntry()),
                flip(),
                new GraphqlOptions(flip(), keyed(() -> new Operation(text(), text(), texts())), limit()),
                limit(),
                maybe(flip() ? McpOptions.DEFAULT : new McpOptions(texts(), limit(), flip(), flip())),
                new Credentials(text(), flip(), flip(), flip(), text(), text(), text()));
    }

    private Entry awkwardEntry() {
        return rarely()
                ? Entry.http("", "")
                : new Entry(
                        text(), text(), keyed(() -> some(1, 2, i -> text())), text(), text(), texts(), texts(), text());
    }

    private Object anyValue(int depth) {
        return switch (random.nextInt(depth == 0 ? 5 : 7)) {
            case 0 -> null;
            case 1 -> flip();
            case 2 -> random.nextLong();
            case 3 -> pick(List.of(0.5, -0.0, 1e300, 3.0, Double.NaN, Double.NEGATIVE_INFINITY));
            case 4 -> text();
            case 5 -> some(0, 2, i -> anyValue(depth - 1));
            default -> keyed(() -> anyValue(depth - 1));
        };
    }

    private String text() {
        return flip() ? "" : awkwardText();
    }

    private List<String> texts() {
        return some(0, 2, i -> text());
    }

    private long limit() {
        return pick(List.of(0L, 1L, 0xFFFF_FFFFL));
    }

    private <T> Map<String, T> keyed(Supplier<T> values) {
        Map<String, T> map = new LinkedHashMap<>();
        some(0, 2, i -> text()).forEach(key -> map.put(key, values.get()));
        return map;
    }

    private <T> List<T> some(int min, int max, IntFunction<T> item) {
        return IntStream.range(0, min + random.nextInt(max - min + 1))
                .mapToObj(item)
                .toList();
    }

    private <T> T maybe(T value) {
        return flip() ? value : null;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean flip() {
        return random.nextBoolean();
    }

    private boolean rarely() {
        return random.nextInt(4) == 0;
    }
}
