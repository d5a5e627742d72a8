package io.github.openshell4j.prover;

import static io.github.openshell4j.prover.Yaml.REST;
import static io.github.openshell4j.prover.Yaml.check;
import static io.github.openshell4j.prover.Yaml.endpoints;
import static io.github.openshell4j.prover.Yaml.get;
import static io.github.openshell4j.prover.Yaml.summary;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.net.IpRange;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Corners that random policies rarely reach. */
class NetworkTest {
    private static final String FULL = REST + ", access: full";

    @Test
    void reportsEveryOffendingGrantAndNoOther() {
        Verdict verdict =
                check(endpoints(get("/a/x"), get("/b"), "host: b.example.com", get("/c/*")), endpoints(get("/a/**")));

        assertThat(summary(verdict).lines())
                .containsExactlyInAnyOrder(
                        "4: GET a.example.com:443/b",
                        "5: connect to b.example.com:443",
                        "6: GET a.example.com:443/c/a");
        assertThat(verdict)
                .isInstanceOfSatisfying(
                        Verdict.Exceeds.class,
                        exceeds -> assertThat(exceeds.complete()).isTrue());
    }

    @Test
    void blamesTheEndpointThatAuditsAndNotItsNeighbour() {
        String candidate =
                endpoints(get("/a"), "protocol: rest, path: /b/**, rules: [{allow: {method: GET, path: /a}}]");

        assertThat(summary(check(candidate, endpoints(get("/a"))))).isEqualTo("4: GET a.example.com:443/b");
    }

    @Test
    void anEndpointThatTakesOverTheRouteRemovesAuthority() {
        String maximum = endpoints(FULL, "protocol: graphql, enforcement: enforce, path: /graphql, access: full");

        assertThat(summary(check(endpoints(FULL), maximum))).isEqualTo("3: GET a.example.com:443/graphql");
    }

    @Test
    void anExactHostBesideAWildcardClosesControlPlanePorts() {
        String wildcard = "host: '*.example.com', ports: [6443]";

        assertThat(summary(check(endpoints(wildcard), endpoints(wildcard, "ports: [6443]"))))
                .isEqualTo("3: connect to a.example.com:6443");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"10.0.0.* | 10.0.0.0", "*10.0.0.1] | [10.0.0.1]", "{*.x.y,fd00::}a | fd00::a"})
    void aWildcardReachesThePrivateLiteralsThatItMatches(String pattern, String literal) {
        String publicRanges = IntStream.range(0, 256)
                .filter(first -> first != 0 && first != 10 && first != 127 && first != 169)
                .mapToObj(first -> first + ".0.0.0/8")
                .collect(Collectors.joining(", "));
        String host = "host: '" + pattern + "'";
        String others = ", 0.0.0.1, 0.0.0.2/31, 0.0.0.4/30" + halves(0L, 8, 29) + halves(169L << 24 | 254L << 16, 8, 16)
                + ", '::2/127'"
                + IntStream.range(2, 127)
                        .mapToObj(bit -> ", '"
                                + new IpRange(new IpAddress(true, BigInteger.ONE.shiftLeft(bit)), 128 - bit) + "'")
                        .collect(Collectors.joining())
                + ", '8000::/2', 'c000::/3', 'e000::/4', 'f000::/5', 'f800::/6', 'fe00::/9', 'fec0::/10', 'ff00::/8'";

        assertThat(summary(check(endpoints(host), endpoints(host + ", allowed_ips: [" + publicRanges + others + "]"))))
                .startsWith("3: connect to ")
                .contains(literal);
    }

    /** The ranges that fill a block of length {@code outer} around one of length {@code inner}. */
    private static String halves(long address, int outer, int inner) {
        return IntStream.rangeClosed(outer + 1, inner)
                .mapToObj(length -> ", "
                        + new IpRange(
                                new IpAddress(false, BigInteger.valueOf(address ^ (1L << (32 - length)))), length))
                .collect(Collectors.joining());
    }

    @Test
    void aBatchMayNeedTwoEndpointsThatCannotShareIt() {
        String route = "protocol: graphql, enforcement: enforce, path: /g/**, access: read-only";
        String rule = "rules: [{allow: {operation_type: query, fields: [%s]}}]";
        String both =
                "rules: [{allow: {operation_type: query, fields: [a]}}, {allow: {operation_type: query, fields: [b]}}]";

        assertThat(summary(check(endpoints(route, both), endpoints(route, rule.formatted("a"), rule.formatted("b")))))
                .contains("(query { a }, query { b })");
    }

    @Test
    void aToolNameCanBeTooLongForAStrictMaximum() {
        String mcp =
                "protocol: mcp, enforcement: enforce, rules: [{allow: {method: tools/call, tool: %s}}], mcp: {strict_tool_names: %s}";

        assertThat(check(endpoints(mcp.formatted("a".repeat(128), false)), endpoints(mcp.formatted("'a*'", true))))
                .isInstanceOf(Verdict.Within.class);
        assertThat(check(endpoints(mcp.formatted("a".repeat(129), false)), endpoints(mcp.formatted("'a*'", true))))
                .isInstanceOf(Verdict.Exceeds.class);
    }

    @Test
    void aBinaryThatTheMaximumAlsoNamesExactlyNeedsNoAssumption() {
        String glob = endpoints("").replace("/usr/bin/curl", "'/usr/bin/*'");

        assertThat(summary(check(endpoints(""), glob))).isEqualTo("within binaries_not_symlinks");
        assertThat(summary(check(endpoints(""), glob.replace("}]}\n", "}, {path: /usr/bin/curl}]}\n"))))
                .isEqualTo("within");
    }

    @Test
    void findsTheOneBinaryAmongManyThatNoGlobCovers() {
        IntFunction<String> binaries = missing -> IntStream.range(0, 40)
                .filter(i -> i != missing)
                .mapToObj(i -> "{path: '/opt/t" + i + "/*'}")
                .collect(Collectors.joining(", "));
        String candidate = endpoints("")
                .replace("{path: /usr/bin/curl}", binaries.apply(-1).replace("*", "x*"));
        String maximum = endpoints("").replace("{path: /usr/bin/curl}", "%s");

        assertThat(summary(check(candidate, maximum.formatted(binaries.apply(-1)))))
                .isEqualTo("within");
        for (int missing : List.of(0, 17, 39)) {
            assertThat(summary(check(candidate, maximum.formatted(binaries.apply(missing)))))
                    .endsWith("by /opt/t" + missing + "/x");
        }
    }

    @Test
    void anAncestorBringsItsDenials() {
        String git = endpoints(FULL, get("/x") + ", deny_rules: [{method: '*', path: /admin}]")
                .replaceFirst("(r1.*)curl", "$1git");
        String lenient = endpoints(FULL, get("/x")).replaceFirst("(r1.*)curl", "$1git");

        assertThat(((Verdict.Exceeds) check(lenient, git)).witness().describe()).contains("/admin by ", " under ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "path: '/[!a]'",
                "path: '/a['",
                "path: '/a\\*'",
                "allowed_ips: [0.0.0.0/0]",
                "allowed_ips: [nonsense]",
                "host: '*.[!a].com'"
            })
    void whatIsUncertainIsUnsupportedOnEitherSideUnlessAnotherHostHasAWitness(String setting) {
        String odd = endpoints(FULL + ", " + setting);

        assertThat(summary(check(odd, odd))).isEqualTo("unsupported_policy_shape");
        assertThat(summary(check(endpoints(FULL), odd))).isEqualTo("unsupported_policy_shape");
        assertThat(check(endpoints(FULL + ", " + setting, "ports: [80]"), odd))
                .isInstanceOfSatisfying(
                        Verdict.Exceeds.class,
                        exceeds -> assertThat(exceeds.complete()).isFalse());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x 1 a, y 2 b           | x 1 a, y 2 b           | within
            p 5 a, q 6 b           | x 1 a, y 2 b           | within
            x 2 a, y 1 b           | x 1 a, y 2 b           | unsupported_policy_shape
            x 1 a config: {k: 1}   | x 1 a config: {k: 2}   | unsupported_policy_shape
            x 1 a                  | x 1 a on_error: fail_open | within
            x 1 a                  | x 1 a, y 2 b on_error: fail_open | 3: GET a.example.com:443/, unchecked by middleware y
            x 1 c                  | x 1 a                  | 3: GET a.example.com:443/, unchecked by middleware x
            """)
    void comparesStagesByWhatTheyDo(String candidate, String maximum, String expected) {
        assertThat(summary(check(endpoints(FULL) + stages(candidate), endpoints(FULL) + stages(maximum))))
                .isEqualTo(expected);
    }

    @Test
    void findsTheOneHostThatAStageExcludes() {
        String wildcard = endpoints("host: '*.example.com', " + FULL);
        String excluding = stages("x 1 a").replace("include:", "exclude: ['b?.example.com'], include:");

        assertThat(summary(check(wildcard + excluding, wildcard + stages("x 1 a"))))
                .isEqualTo("3: GET ba.example.com:443/, unchecked by middleware x");
    }

    /** Stages written as {@code KEY ORDER IMPLEMENTATION [FIELD]}. */
    private static String stages(String list) {
        return Stream.of(list.split(", "))
                .map(stage -> (stage + " ").split(" ", 4))
                .map(part -> "  %s: {order: %s, middleware: %s, endpoints: {include: ['*.example.com']}, %s}\n"
                        .formatted((Object[]) part))
                .collect(Collectors.joining("", "network_middlewares:\n", ""));
    }
}
