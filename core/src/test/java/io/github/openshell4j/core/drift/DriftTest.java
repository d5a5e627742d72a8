package io.github.openshell4j.core.drift;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.drift.Change.Kind;
import io.github.openshell4j.core.drift.Change.Section;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DriftTest {
    private static final String REST = "host: a.test, port: 443, protocol: rest, enforcement: enforce, ";
    private static final String GET_A = "{allow: {method: GET, path: /a}}";
    private static final String GET_B = "{allow: {method: GET, path: /b}}";

    @Test
    void orderNamesAndGroupingAreNotDrift() {
        String committed = """
                filesystem_policy: {include_workdir: true, read_only: [/b, /a, /w], read_write: [/w]}
                landlock: {compatibility: best_effort}
                network_policies:
                  one:
                    name: logged
                    endpoints: [{host: A.Test, ports: [443, 80]}, {host: b.test, port: 22}]
                    binaries: [{path: /curl}, {path: /java}]
                """;
        String generated = """
                filesystem_policy: {include_workdir: true, read_only: [/a, /b], read_write: [/w]}
                network_policies:
                  x: {endpoints: [{host: a.test, port: 80}, {host: a.test, port: 443}], binaries: [{path: /java}]}
                  y: {endpoints: [{host: a.test, ports: [80, 443]}], binaries: [{path: /curl}]}
                  z: {endpoints: [{host: b.test, port: 22, enforcement: audit}], binaries: [{path: /java}, {path: /curl}]}
                """;
        assertThat(drift(committed.replace("\n", "\r\n"), generated).changes()).isEmpty();
    }

    @Test
    void restEntriesAddUpAcrossEndpointsAndPresetsAreSpeltOut() {
        assertThat(details(
                        rules(REST + "rules: [" + GET_B + "," + GET_A + "]"),
                        rules(REST + "rules: [" + GET_A + "]", REST + "rules: [" + GET_B + "]")))
                .isEmpty();
        String spelt = Stream.of("get", "HEAD", "OPTIONS")
                .map(method -> "{allow: {method: " + method + ", path: '**'}}")
                .collect(Collectors.joining(","));
        assertThat(details(rules(REST + "access: read-only"), rules(REST + "rules: [" + spelt + "]")))
                .isEmpty();
    }

    @Test
    void graphqlEndpointsDoNotAddUp() {
        String graphql = "host: a.test, port: 443, protocol: graphql, enforcement: enforce, rules: ";
        String query = "{allow: {operation_type: query}}";
        String mutation = "{allow: {operation_type: mutation}}";
        assertThat(details(
                        rules(graphql + "[" + query + "," + mutation + "]"),
                        rules(graphql + "[" + query + "]", graphql + "[" + mutation + "]")))
                .containsExactly("a.test:443 has the same entries and settings, grouped into different endpoints");
    }

    @Test
    void aSecondCopyOfARoutedEndpointIsDrift() {
        String audited = "host: a.test, port: 443, protocol: rest, path: /v1/**, access: full";
        assertThat(details(rules(audited), rules(audited, audited))).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            allow_encoded_slash: true                   | gains allow_encoded_slash
            allowed_ips: [10.0.0.0/8]                   | gains allowed_ips 10.0.0.0/8
            tls: skip                                   | gains tls: skip
            deny_rules: [{method: GET, path: /x}]       | gains deny GET /x
            credential_binding: {provider: p}           | gains credential_binding p
            request_body_credential_rewrite: true       | gains request_body_credential_rewrite
            websocket_credential_rewrite: true          | gains websocket_credential_rewrite
            allow_uninspected_credentials: true         | gains allow_uninspected_credentials
            credential_signing: sigv4, signing_service: s3 | gains credential_signing sigv4 s3
            graphql_max_body_bytes: 5                   | gains graphql_max_body_bytes: 5
            persisted_queries: allow_registered         | gains persisted_queries: allow_registered
            path: /v1/**                                | gains rest at /v1/**, full at /v1/**
            """)
    void everySettingCounts(String setting, String expected) {
        assertThat(details(rules(REST + "access: full"), rules(REST + "access: full, " + setting)))
                .singleElement()
                .asString()
                .startsWith("a.test:443 " + expected + " for /java");
    }

    @Test
    void aChangeCitesOnlyTheEntryThatCausesIt() {
        String generated = """
                network_policies:
                  api:
                    binaries: [{path: /java}]
                    endpoints:
                      - {host: a.test, port: 443, protocol: rest, enforcement: enforce, rules: [
                          {allow: {method: GET, path: /a}},
                          {allow: {method: POST, path: /b, query: {k: v}}}]}
                """;
        assertThat(drift(rules(REST + "rules: [" + GET_A + "]"), generated).changes())
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.kind()).isEqualTo(Kind.CHANGED);
                    assertThat(change.item()).isEqualTo("api");
                    assertThat(change.detail()).isEqualTo("a.test:443 gains allow POST /b?k=v for /java");
                    assertThat(change.origins())
                            .extracting(origin -> origin.location().fileAndLine())
                            .containsExactly("generated:8");
                });
    }

    @Test
    void aRuleWithoutBinariesOrEndpointsStillCounts() {
        assertThat(details("", "network_policies: {r: {endpoints: [{host: a.test, port: 1}]}}"))
                .containsExactly("a.test:1 uninspected traffic for no binary");
        assertThat(details("network_policies: {r: {}}", ""))
                .containsExactly("rule r, which has no endpoint but brings in the baseline paths");
    }

    @Test
    void onlyNetworkChangesApplyLive() {
        Drift drift = drift(
                "filesystem_policy: {read_only: [/old]}\nprocess: {run_as_user: sandbox}\n",
                "filesystem_policy: {include_workdir: true, read_write: [/new]}\n" + rules("host: a.test, port: 1"));
        assertThat(drift.changes())
                .extracting(change -> change.kind() + " " + change.section().applies() + " " + change.detail())
                .containsExactly(
                        "MISSING LIVE a.test:1 uninspected traffic for /java",
                        "CHANGED STARTUP include_workdir from false to true",
                        "EXTRA STARTUP read /old",
                        "MISSING STARTUP write /new",
                        "CHANGED STARTUP run_as_user from sandbox to unset");
    }

    @Test
    void sectionsAddedByHandAreUnmanagedUntilTheCodeGeneratesThem() {
        String byHand = """
                landlock: {compatibility: hard_requirement}
                network_middlewares: {m: {middleware: acme/scan, endpoints: {include: [a.test]}}}
                """;
        assertThat(drift(byHand, "").unmanaged()).containsExactly(Section.LANDLOCK, Section.MIDDLEWARES);
        assertThat(drift(byHand, "").managedChanges()).isEmpty();
        assertThat(drift(byHand, "").changes()).extracting(Change::kind).containsExactly(Kind.EXTRA, Kind.EXTRA);
        assertThat(drift("", byHand).managedChanges())
                .extracting(Change::kind)
                .containsExactly(Kind.MISSING, Kind.MISSING);
        assertThat(drift(byHand, byHand.replace("a.test", "b.test")).managedChanges())
                .extracting(Change::item)
                .containsExactly("m");
    }

    @Test
    void aChangeCanBeMadeAlone() {
        String committed = "filesystem_policy: {read_write: [/data]}\n" + rules("host: a.test, ports: [1, 2]");
        Drift drift = drift(
                committed,
                "filesystem_policy: {read_only: [/data]}\n" + rules("host: a.test, port: 2", "host: b.test, port: 3"));
        assertThat(drift.changes())
                .extracting(drift::isolate)
                .extracting(step ->
                        Drift.between(SourcedPolicy.of(step.before()), SourcedPolicy.of(step.after()))
                                .changes()
                                .stream()
                                .map(Change::detail)
                                .collect(Collectors.joining(" & ")))
                .containsExactly(
                        "a.test:1 uninspected traffic for /java",
                        "b.test:3 uninspected traffic for /java",
                        "read /data & write /data",
                        "read /data & write /data");
    }

    private static String rules(String... endpoints) {
        return IntStream.range(0, endpoints.length)
                .mapToObj(i -> "  r" + i + ": {binaries: [{path: /java}], endpoints: [{" + endpoints[i] + "}]}\n")
                .collect(Collectors.joining("", "network_policies:\n", ""));
    }

    private static List<String> details(String committed, String generated) {
        return drift(committed, generated).changes().stream()
                .map(Change::detail)
                .toList();
    }

    private static Drift drift(String committed, String generated) {
        return Drift.between(
                PolicyReader.parse("version: 1\n" + committed, "committed"),
                PolicyReader.parse("version: 1\n" + generated, "generated"));
    }
}
