package io.github.openshell4j.prover;

import static io.github.openshell4j.prover.Yaml.REST;
import static io.github.openshell4j.prover.Yaml.check;
import static io.github.openshell4j.prover.Yaml.endpoints;
import static io.github.openshell4j.prover.Yaml.get;
import static io.github.openshell4j.prover.Yaml.maximum;
import static io.github.openshell4j.prover.Yaml.policy;
import static io.github.openshell4j.prover.Yaml.summary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionsTest {
    private final Prover prover = Prover.create();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read_write: [/data], read_only: [/data/key]  | read_write: [/x], read_only: [/data]  | 2: write /data
            read_only: [/proc/1/root]                    | read_only: [/proc]                    | unresolved_filesystem_path
            read_only: [/dev/stdin, /x]                  | read_only: [/dev]                     | 2: read /x
            read_only: [/proc/self/./root/]              | read_only: [/proc/self/root]          | within
            read_only: [/proc/self]                      | read_only: [/proc]                    | within paths_not_symlinks
            read_write: [/a/b]                           | read_write: [/a], read_only: [/a/b]   | within paths_not_symlinks
            read_only: [/a]                              | read_only: []                         | 2: read /a
            read_only: []                                | read_only: []                         | within
            """)
    void comparesPaths(String candidate, String maximum, String expected) {
        assertThat(summary(check(files(candidate), files(maximum)))).isEqualTo(expected);
    }

    @Test
    void confiningAnUnconfinedPolicyIsNarrower() {
        assertThat(prover.compare(policy(files("")), policy(files("read_only: [/a]")))
                        .relation())
                .isEqualTo(Comparison.Relation.NARROWER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read_write: [/etc/app]                   | 2: write /etc/app
            read_write: [/etcetera], read_only: [/]  | within paths_not_symlinks
            read_only: [/]                           | within
            include_workdir: true                    | unresolved_workdir
            read_write: [/proc/self/root]            | unresolved_filesystem_path
            read_only: []                            | 2: use any file, since a policy without paths confines nothing
            """)
    void provesThatNothingUnderAPathIsWritable(String paths, String expected) {
        assertThat(summary(prover.checkNeverGrants(policy(files(paths)), Forbidden.writeUnder("/etc/"))))
                .isEqualTo(expected);
    }

    @Test
    void aWritableAncestorOrABaselinePathGrantsWhatIsBelowIt() {
        assertThat(summary(
                        prover.checkNeverGrants(policy(files("read_write: [/srv]")), Forbidden.readUnder("/srv/keys"))))
                .isEqualTo("2: read /srv/keys");
        assertThat(summary(prover.checkNeverGrants(policy(endpoints("")), Forbidden.writeUnder("/tmp/x"))))
                .isEqualTo("0: write /tmp/x");
    }

    @Test
    void provesThatAMethodIsNeverGranted() {
        Forbidden delete = Forbidden.host("A.example.com").method("delete");

        assertThat(summary(prover.checkNeverGrants(
                        policy(endpoints(REST + ", access: read-write", "host: b.example.com")), delete)))
                .isEqualTo("within");
        assertThat(summary(prover.checkNeverGrants(policy(endpoints("host: '*.example.com'")), delete)))
                .isEqualTo("3: DELETE a.example.com:443/");
        assertThat(summary(prover.checkNeverGrants(
                        policy(endpoints("")), Forbidden.host("**").port(80))))
                .isEqualTo("within");
    }

    @Test
    void aHostlessEndpointGrantsOnlyTheLiteralsInItsRanges() {
        SourcedPolicy hostless = policy(endpoints("host: '', allowed_ips: [10.0.0.0/8]"));

        assertThat(summary(prover.checkNeverGrants(hostless, Forbidden.host("192.168.0.1"))))
                .isEqualTo("within");
        assertThat(summary(prover.checkNeverGrants(hostless, Forbidden.host("10.1.2.3"))))
                .isEqualTo("3: connect to 10.1.2.3:443");
    }

    @Test
    void graphqlModeLetsControlMessagesThroughEvenWithoutAnOperation() {
        String socket = "protocol: websocket, enforcement: enforce, access: read-only";
        SourcedPolicy graphql = policy(endpoints(socket + ", deny_rules: [{operation_type: mutation}]"));

        assertThat(summary(prover.checkNoNewAccess(graphql, policy(endpoints(socket)))))
                .contains("connection_init");
    }

    @Test
    void aForbiddenWebsocketTextMeansTheMessages() {
        Forbidden text = Forbidden.host("**").method("WEBSOCKET_TEXT");
        String socket = "protocol: websocket, enforcement: enforce, access: ";

        assertThat(prover.checkNeverGrants(policy(endpoints(socket + "read-only")), text))
                .isInstanceOf(Verdict.Within.class);
        assertThat(prover.checkNeverGrants(policy(endpoints(socket + "read-write")), text))
                .isInstanceOf(Verdict.Exceeds.class);
    }

    @Test
    void refusesAPatternThatEveryPolicyWouldPass() {
        Stream.<Runnable>of(
                        () -> Forbidden.host("https://a.example.com"),
                        () -> Forbidden.host("a.example.com:443"),
                        () -> Forbidden.host("a.example.com").method("PUT,DELETE"),
                        () -> Forbidden.host("a.example.com").path("admin"),
                        () -> Forbidden.host("a.example.com").path("/a["),
                        () -> Forbidden.host("*"),
                        () -> Forbidden.host("{a,b}.example.com"),
                        () -> Forbidden.host("a.example.com,b.example.com"),
                        () -> Forbidden.host("a.example.com").path("/users/{id}"),
                        () -> Forbidden.host("a.example.com").path("/my files/**"),
                        () -> Forbidden.host("a.example.com").path("/a//b"),
                        () -> Forbidden.host("a.example.com").path("/a?force=true"),
                        () -> Forbidden.writeUnder("etc"),
                        () -> Forbidden.writeUnder("/etc/**"))
                .forEach(pattern -> assertThatThrownBy(pattern::run).isInstanceOf(IllegalArgumentException.class));
    }

    @Test
    void listsEachGrantThatNeedsReviewWithItsOwnReason() {
        String marked = "{allow: {method: GET, path: %s, review: {required: true, reason: %s}}}";
        Maximum maximum = maximum(endpoints(REST + ", rules: [{allow: {method: GET, path: /open}}, "
                + marked.formatted("/a", "first") + ", " + marked.formatted("/b", "second") + "]"));

        Verdict verdict =
                prover.checkWithinAutoEligibleMaximum(policy(endpoints(get("/open", "/a", "/b", "/c"))), maximum);

        assertThat(verdict.violations())
                .extracting(Violation::reviewReasons)
                .containsExactly(List.of("first"), List.of("second"), List.of());
    }

    @Test
    void aMarkedEndpointStillInspectsAndAMarkedExactHostAloneOpensPrivateAddresses() {
        String review = "review: {required: true, reason: r}";

        assertThat(summary(prover.checkWithinAutoEligibleMaximum(
                        policy(endpoints(get("/a"))), maximum(endpoints("", get("/a") + ", " + review)))))
                .isEqualTo("3: GET a.example.com:443/a");
        assertThat(summary(prover.checkWithinAutoEligibleMaximum(
                        policy(endpoints("")), maximum(endpoints("host: '*.example.com'", review)))))
                .isEqualTo("3: connect to a.example.com:443 at 10.0.0.1");
    }

    @Test
    void advisesOnlyOfNewUninspectedAccessToAProvidersHost() {
        String provider = endpoints(get("/a")).replace("r0", "_provider_a").replace("curl", "gh");
        SourcedPolicy before = policy(provider);
        SourcedPolicy after =
                policy(provider + endpoints("", "host: b.example.com").replace("network_policies:\n", ""));

        assertThat(summary(prover.checkCredentialHostsInspected(before, after, List.of())))
                .isEqualTo("4: send raw bytes to a.example.com:443");
        assertThat(summary(prover.checkCredentialHostsInspected(after, after, List.of())))
                .isEqualTo("within");
    }

    @Test
    void decidesEveryPairOfOtherPeoplesPolicies() throws IOException {
        Map<String, SourcedPolicy> policies = new TreeMap<>();
        try (Stream<Path> files = Files.list(Cases.corpus("policies"))) {
            files.filter(file -> !file.toString().endsWith(".md"))
                    .filter(file ->
                            PolicyReader.diagnose(file, "", false).stream().noneMatch(Diagnostic::isError))
                    .forEach(file ->
                            policies.put(file.getFileName().toString(), PolicyReader.read(file, file.toString())));
        }

        assertThat(policies).hasSizeGreaterThan(10);
        policies.forEach((name, candidate) -> policies.forEach((other, maximum) -> {
            // Without the other sections, a path cannot settle the pair before the network is looked at.
            Verdict verdict = prover.stoppingAtFirstViolation()
                    .checkWithinMaximum(network(candidate), Maximum.of(network(maximum)));
            assertThat(verdict)
                    .as("%s in %s", name, other)
                    .isNotInstanceOf(name.equals(other) ? Verdict.Exceeds.class : Verdict.Undecided.class);
            assertThat(prover.stoppingAtFirstViolation().checkWithinMaximum(candidate, Maximum.of(maximum)))
                    .as("%s in %s", name, other)
                    .isNotInstanceOf(Verdict.Undecided.class);
        }));
    }

    private static SourcedPolicy network(SourcedPolicy whole) {
        return SourcedPolicy.of(Policy.EMPTY.withRules(whole.policy().rules()));
    }

    private static String files(String fields) {
        return "filesystem_policy: {" + fields + "}\n";
    }
}
