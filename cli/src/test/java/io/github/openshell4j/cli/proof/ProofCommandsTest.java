package io.github.openshell4j.cli.proof;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.cli.testing.Cli.Result;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.testing.Cases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProofCommandsTest {
    private static final String PLAIN = """
            version: 1
            network_policies:
              api: {endpoints: [{host: example.com, port: 443}], binaries: [{path: /usr/bin/curl}]}
            """;
    private static final String READ_ONLY =
            PLAIN.replace("443", "443, protocol: rest, enforcement: enforce, access: read-only");
    private static final String FULL = READ_ONLY.replace("read-only", "full");

    private Cli cli;

    @BeforeEach
    void writePolicies(@TempDir Path folder) {
        cli = Cli.in(folder)
                .file("plain.yaml", PLAIN)
                .file("read.yaml", READ_ONLY)
                .file("full.yaml", FULL);
    }

    @Test
    void checkPrintsUpstreamsKeysAndNoOthers() {
        Result result = cli.run("check", "read.yaml", "--boundary", "full.yaml", "-o", "json");

        assertThat(result.exitCode()).isZero();
        assertThat(Json.compact(result.json().raw())
                        .replaceFirst("\"prover_version\":\"[^\"]+\",", "")
                        .replace('"', '\''))
                .isEqualTo(
                        "{'schema_version':1,'check':'boundary','coverage':{'domains':['filesystem','network_l4',"
                                + "'network_rest','process','landlock']},'result':'within_boundary','exit_code':0,'inputs':"
                                + "{'candidate':'read.yaml','boundary':'full.yaml'},'counterexample':null,'reason_code':null,'reason':null}");
    }

    @Test
    void checkSpellsANetworkCounterexampleAsUpstreamDoes() {
        Result result = cli.file("none.yaml", READ_ONLY.replace("example.com", "example.org"))
                .file("any.yaml", READ_ONLY.replace("[{path: /usr/bin/curl}]", "[]"))
                .run("check", "any.yaml", "--boundary", "none.yaml");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out()).isEqualTo("""
                result: exceeds_boundary
                coverage: domains=filesystem,network_l4,network_rest,process,landlock
                counterexample: network binary=- ancestor_binary=- binary_identity_required=false host=example.com:443 \
                destination_ip=8.8.8.8 trusted_gateway=false protocol=rest method=GET path=/
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            filesystem_policy: {read_write: ["/da\\eta"]} | filesystem_policy: {read_only: [/usr]}      | filesystem write /da\\u{1b}ta
            process: {run_as_user: root}                  | process: {run_as_user: sandbox}             | process run_as_user boundary=sandbox candidate=root
            process: {}                                   | landlock: {compatibility: hard_requirement} | landlock boundary=hard_requirement candidate=best_effort
            """)
    void checkSpellsTheOtherCounterexamples(String candidate, String maximum, String expected) {
        Result result = cli.file("c.yaml", "version: 1\n" + candidate)
                .file("m.yaml", "version: 1\n" + maximum)
                .run("check", "c.yaml", "--boundary", "m.yaml");

        assertThat(result.out()).endsWith("counterexample: " + expected + "\n");
    }

    @Test
    void checkGivesEveryConformanceCaseItsExitCode() {
        for (JsonValue json : Cases.conformance("containment")) {
            Result result = cli.file("c.yaml", json.get("candidate").string())
                    .file("m.yaml", json.get("maximum").string())
                    .run("check", "c.yaml", "--boundary", "m.yaml", "--output=json");

            String expected = json.get("assumes").isPresent()
                    ? "unsupported"
                    : json.get("expect").string();
            assertThat(result.json().get("result").string())
                    .as(json.get("name").string())
                    .startsWith(expected);
            assertThat(result.exitCode())
                    .isEqualTo(
                            Map.of("within", 0, "exceeds", 1, "unsupported", 3).get(expected))
                    .isEqualTo((int) result.json().get("exit_code").integer());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"missing.yaml", "broken.yaml", "."})
    void checkReportsBadInputAsJsonOrOnStandardError(String file) {
        cli.file("broken.yaml", "version: 1\nnetwork_polices: {}\n");

        Result json = cli.run("check", file, "--boundary", "full.yaml", "-o", "json");
        Result text = cli.run("check", "full.yaml", "--boundary", file);

        assertThat(List.of(json.exitCode(), text.exitCode())).containsOnly(2);
        assertThat(json.json().get("reason_code").string()).isEqualTo("invalid_input");
        assertThat(json.json().get("coverage").isPresent()).isFalse();
        assertThat(text.out()).isEmpty();
        assertThat(text.err()).startsWith("error");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--timeout=0s", "--timeout=5", "--timeout=-1s", "--timeout=1h", "--assume=paths", "--output=xml"
            })
    void checkRefusesBadOptions(String option) {
        Result result = cli.run("check", "read.yaml", "--boundary", "full.yaml", option);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(option.substring(option.indexOf('=') + 1));
    }

    @Test
    void checkListsEveryOffendingGrantOnRequest() {
        Result result = cli.file("two.yaml", FULL + "filesystem_policy: {read_write: [/data]}\n")
                .run("check", "two.yaml", "--boundary", "read.yaml", "--all");

        assertThat(result.out()).endsWith("""
                violation: two.yaml:4: write /data
                violation: two.yaml:3: POST example.com:443/ by /usr/bin/curl
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "read.yaml,read.yaml,equivalent,0",
        "full.yaml,read.yaml,narrower,0",
        "read.yaml,full.yaml,wider,1",
        "read.yaml,other.yaml,incomparable,1",
        "read.yaml,odd.yaml,undecided,1"
    })
    void diffNamesTheRelation(String before, String after, String relation, int exitCode) {
        Result result = cli.file("other.yaml", READ_ONLY.replace("443", "80"))
                .file("odd.yaml", READ_ONLY.replace("443", "443, path: '/[!a]'"))
                .run("diff", before, after, "--json");

        assertThat(result.json().get("relation").string()).isEqualTo(relation);
        assertThat(result.exitCode()).isEqualTo(exitCode);
    }

    @Test
    void diffKeepsAPolicysTextInsideMarkdownCodeSpans() {
        Result result = cli.file(
                        "new.yaml",
                        READ_ONLY + "filesystem_policy: {include_workdir: true, read_only: [\"/a`\\n# [x](y)\"]}")
                .run("diff", "read.yaml", "new.yaml", "--format", "markdown");

        assertThat(result.out()).contains("\n- `` read /a`\\n# [x](y) `` (`new.yaml:4`)\n");
    }

    @Test
    void diffWarnsOfUninspectedAccessToACredentialHost() {
        assertThat(cli.run("diff", "read.yaml", "plain.yaml", "--credential-host", "example.com")
                        .out())
                .contains(
                        "warning: uninspected access to a host that gets a credential\n  ! send raw bytes to example.com:443");
        assertThat(cli.run("diff", "read.yaml", "plain.yaml").out()).doesNotContain("warning");
    }

    @Test
    void diffSaysWhenItCannotTellAboutACredentialHost() {
        Result result = cli.file("odd.yaml", READ_ONLY.replace("443", "443, path: '/[!a]'"))
                .run("diff", "read.yaml", "odd.yaml", "--credential-host", "example.com");

        assertThat(result.err()).contains("note: cannot tell whether a host that gets a credential");
    }

    @Test
    void admitDecidesEveryConformanceCase() {
        for (JsonValue json : Cases.conformance("admission")) {
            cli.file("candidate", json.get("candidate").string());
            List<String> args = new ArrayList<>(List.of(
                    "admit",
                    "candidate",
                    "--json",
                    "--source",
                    json.get("source").string()));
            for (String key : List.of("maximum", "current", "delta")) {
                if (json.get(key).isPresent()) {
                    cli.file(key, json.get(key).string());
                    args.addAll(List.of("--" + key, key));
                }
            }
            if (json.get("mode").isPresent()) {
                args.addAll(List.of("--mode", json.get("mode").string()));
            }

            Result result = cli.run(args.toArray(String[]::new));

            String expected = json.get("expect").string();
            assertThat(
                            result.exitCode() == 2
                                    ? "invalid_maximum"
                                    : result.json().get("decision").string())
                    .as(json.get("name").string())
                    .isEqualTo(expected);
            assertThat(result.exitCode() == 0).isEqualTo(expected.equals("apply"));
        }
    }

    @Test
    void admitNeedsTheCurrentPolicyForAProposal() {
        Result result = cli.run("admit", "read.yaml", "--maximum", "full.yaml", "--source", "proposal");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("a proposal needs `--current`");
    }
}
