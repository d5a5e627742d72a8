package io.github.openshell4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.core.testing.Policies;
import io.github.openshell4j.core.validation.Validator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyReaderTest {
    private static final List<String> SAMPLES = Cases.conformance("validation").stream()
            .map(json -> json.get("yaml").string())
            .filter(yaml -> !yaml.isEmpty() && yaml.length() < 2000)
            .toList();

    @Test
    void reportsEveryErrorOfAFileOnceAndInOrder() {
        assertThatThrownBy(() -> PolicyReader.parse("""
                        version: 1
                        filesystem_policy:
                          read_only: [data, 7]
                          include_workdir: "true"
                        landlock: {compatibility: hard-requirement}
                        process: {run_as_user: 1500, run_as_group: root}
                        network_policies:
                          api:
                            endpoints:
                              - {host: "*.com", prot: 443, protocol: rest, access: readonly}
                              - {host: b.example.com, port: 443, protocol: rest, access: full, enforcement: enforc}
                              - {host: c.example.com, protocol: rest}
                            binaries:
                        """, "p.yaml")).hasMessage("""
                        p.yaml:3:15: error: [InvalidFilePath] the path `data` is not absolute
                          help: start it with `/`; `~` and variables are not expanded
                        p.yaml:3:21: error: [WrongType] an item of `read_only` must be a string, not `7`
                          help: quote it: `"7"`
                        p.yaml:4:20: error: [WrongType] `include_workdir` must be `true` or `false`, not the string `true`
                          help: remove the quotes
                        p.yaml:5:27: error: [UnknownValue] unknown value `hard-requirement` for `compatibility`
                          help: did you mean `hard_requirement`?
                        p.yaml:6:24: error: [WrongType] `run_as_user` must be a string, not `1500`
                          help: quote it: `"1500"`
                        p.yaml:6:44: error: [InvalidIdentity] `run_as_group` cannot be `root`: a sandbox never runs as root
                          help: use `sandbox`, or an id from 1 to 4294967294 in quotes
                        p.yaml:10:16: error: [InvalidHost] the host `*.com` is too broad: a wildcard host needs three labels or more
                          help: use a form such as `*.example.com`, `api-*.example.com` or `**.example.com`
                        p.yaml:10:25: error: [UnknownField] unknown field `prot` in an item of `endpoints`
                          help: did you mean `port`?
                        p.yaml:10:60: error: [UnknownValue] unknown value `readonly` for `access`
                          help: did you mean `read-only`?
                        p.yaml:11:85: error: [UnknownValue] unknown value `enforc` for `enforcement`
                          help: did you mean `enforce`?
                        p.yaml:12:9: error: [InvalidPort] `c.example.com` has no port
                          help: add one, such as `port: 443`
                        p.yaml:12:41: error: [IncompleteEndpoint] `protocol: rest` needs `access` or `rules`
                          help: add `access: read-only`, or list the requests
                        p.yaml:13:14: error: [WrongType] `binaries` must be a list, not null
                          help: give it a value or remove it; empty is `[]`""");
    }

    @Test
    void givesTheEditForAPolicyFromBeforeTheFirstRelease() {
        assertThatThrownBy(() -> PolicyReader.parse("""
                        version: 1
                        network_policies:
                          api:
                            endpoints: [{host: a.example.com, port: 443, tls: terminate}]
                            binaries: [{path: /usr/bin/curl, harness: true}]
                        """, "p.yaml")).hasMessage("""
                        p.yaml:4:55: error: [RemovedSetting] `tls: terminate` was removed in OpenShell 0.1.0
                          help: delete `tls: terminate`: the proxy terminates TLS by itself, so nothing else changes
                        p.yaml:5:38: error: [RemovedSetting] `harness` was removed in OpenShell 0.1.0
                          help: delete the `harness` field and keep `path`""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "process: {run_as_user: root}",
                "process: {run_as_group: '0'}",
                "network_policies: {_provider_a: {}}"
            })
    void onlyAComparedPolicyMayNameRootOrAProvidersRule(String section) {
        String text = "version: 1\n" + section;

        assertThat(PolicyReader.parseCandidate(text, "p.yaml").policy()).isNotEqualTo(Policy.EMPTY);
        assertThatThrownBy(() -> PolicyReader.parse(text, "p.yaml")).isInstanceOf(InvalidInputException.class);
    }

    @Test
    void readsAMaximumsMetadataAndReviewMarks() {
        String text = """
                version: 1
                metadata: {policy_id: ceiling, version: 3, allowed_modes: [ask, auto], default_mode: auto}
                network_policies:
                  api:
                    endpoints:
                      - {host: a.example.com, port: 443, review: {required: true, reason: opaque}}
                      - {host: b.example.com, port: 443, review: {required: false}}
                      - host: c.example.com
                        port: 443
                        protocol: rest
                        enforcement: enforce
                        rules:
                          - allow: {method: GET, path: /a}
                          - allow: {method: POST, path: /a, review: {required: true, reason: writes}}
                """;

        Maximum maximum = PolicyReader.parseMaximum(text, "max.yaml");

        assertThat(maximum.metadata())
                .isEqualTo(new Maximum.Metadata("ceiling", 3, List.of(Maximum.Mode.values()), Maximum.Mode.AUTO, ""));
        assertThat(maximum.reviews())
                .isEqualTo(Map.of(
                        FieldPath.endpoint("api", 0),
                        "opaque",
                        FieldPath.endpoint("api", 2).key("rules").index(1),
                        "writes"));
        assertThatThrownBy(() -> PolicyReader.parse(text, "p.yaml"))
                .hasMessageContaining("only a maximum may have `metadata`")
                .hasMessageContaining("only a maximum may have `review`");
        assertThatThrownBy(() -> PolicyReader.parseMaximum(text.replace("enforce\n", "audit\n"), "max.yaml"))
                .hasMessageStartingWith("max.yaml:14:45: error: [InvalidMaximum] an entry is marked for review");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            policy_id: ' ', version: 1, allowed_modes: [ask], default_mode: ask       | `policy_id` is blank
            policy_id: a, version: 0, allowed_modes: [ask], default_mode: ask         | `version` must be an integer from 1
            policy_id: a, version: 1, allowed_modes: [], default_mode: ask            | `allowed_modes` is empty
            policy_id: a, version: 1, allowed_modes: [ask], default_mode: auto        | not in `allowed_modes`
            policy_id: a, version: 1, allowed_modes: [ask], default_mode: ""          | a mode cannot be empty
            policy_id: a, version: 1, allowed_modes: [ask]                            | has no `default_mode`
            policy_id: a, version: 1, allowed_modes: [ask], default_mode: ask, own: b | unknown field `own`
            """)
    void refusesIncompleteMetadata(String fields, String message) {
        assertThatThrownBy(() -> PolicyReader.parseMaximum("version: 1\nmetadata: {" + fields + "}", "max.yaml"))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            json_rpc: {max_body_bytes: 9}                            | 9
            json_rpc: {max_body_bytes: 9}, mcp: {max_body_bytes: 7}  | 7
            json_rpc: {max_body_bytes: 9}, mcp: {}                   | 65536
            """)
    void anMcpEndpointTakesItsBodyLimitFromJsonRpcOnlyWithoutAnMcpMap(String fields, long limit) {
        String endpoint = "{host: a, port: 1, protocol: mcp, rules: [allow: {method: ping}], " + fields + "}";

        Policy policy = PolicyReader.parse("{version: 1, network_policies: {a: {endpoints: [" + endpoint + "]}}}", "p")
                .policy();

        assertThat(policy.rules().get("a").endpoints().get(0).maxBodyBytes()).isEqualTo(limit);
    }

    @Property(seed = "2", tries = 2000)
    void aMangledFileIsReadOrRefusedWithLocatedErrors(@ForAll long seed) {
        Random random = new Random(seed);
        Policies texts = new Policies(seed);
        StringBuilder text = new StringBuilder(SAMPLES.get(random.nextInt(SAMPLES.size())));
        for (int edits = random.nextInt(3); edits >= 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(at, Math.min(text.length(), at + random.nextInt(6)), texts.awkwardText());
        }
        try {
            SourcedPolicy policy = PolicyReader.parse(text.toString(), "p.yaml");
            assertThat(Validator.validate(policy)).noneMatch(Diagnostic::isError);
            assertThat(PolicyReader.parse(PolicyWriter.write(policy, List.of()), "q.yaml")
                            .policy())
                    .isEqualTo(policy.policy());
        } catch (InvalidInputException e) {
            assertThat(e.errors())
                    .isNotEmpty()
                    .allMatch(error -> error.location().file().equals("p.yaml"));
        }
    }
}
