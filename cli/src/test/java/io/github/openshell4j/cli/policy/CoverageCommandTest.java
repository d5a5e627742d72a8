package io.github.openshell4j.cli.policy;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.io.JsonValue;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoverageCommandTest {
    private static final String ENDPOINT = "host: api.example.com, port: 443, protocol: rest, enforcement: enforce, ";

    @TempDir
    Path directory;

    private Cli cli;

    @BeforeEach
    void writeCode() {
        cli = Cli.in(directory).file("run.sh", """
                # @openshell egress api.example.com:443 allow=POST:/v1/** bin=/usr/bin/curl reason="charge"
                # @openshell fs write /data/cache reason="cache"
                """);
    }

    @Test
    void aWiderPolicyCoversTheCodeWhateverItsIdentityAndLandlockMode() {
        Cli.Result result = coverage(
                "access: read-write",
                "/data",
                "process: {run_as_user: sandbox}\nlandlock: {compatibility: hard_requirement}");

        assertThat(result.exitCode()).isZero();
        assertThat(result.json().get("coverage").string()).isEqualTo("full");
        assertThat(result.json().get("assumes").strings()).containsExactly("paths_not_symlinks");
        assertThat(result.json().get("add").isPresent()).isFalse();
    }

    @Test
    void namesEachMissingNeedWithItsLineAndAnExample() {
        Cli.Result result = coverage("access: read-only", "/other", "");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.json().get("coverage").string()).isEqualTo("partial");
        List<JsonValue> needs = result.json().get("needs").items();
        assertThat(needs)
                .map(need ->
                        need.get("status").string() + " " + need.get("need").string())
                .containsExactly(
                        "missing api.example.com:443 by /usr/bin/curl",
                        "missing write /data/cache",
                        "covered write the working directory");
        assertThat(needs.get(0).get("refused").string()).startsWith("POST api.example.com:443/v1/");
        assertThat(needs.get(1).get("origins").items().get(0).get("line").integer())
                .isEqualTo(2);
        assertThat(result.json().get("add").string()).contains("  api_example_com_2:\n", "\"/data/cache\"");
        assertThat(result.json().get("obstacles").strings()).isEmpty();
    }

    @Test
    void saysWhenAddingCannotGetPastADenyRule() {
        JsonValue json = coverage("access: full, deny_rules: [{method: POST, path: /v1/admin}]", "/data", "")
                .json();

        assertThat(json.get("coverage").string()).isEqualTo("partial");
        assertThat(json.get("obstacles").strings())
                .singleElement()
                .asString()
                .contains("POST api.example.com:443/v1/admin");
    }

    @Test
    void saysWhenAddingWouldMakeThePolicyInvalid() {
        assertThat(coverage("access: read-only, allow_encoded_slash: true", "/data", "")
                        .json()
                        .get("obstacles")
                        .strings())
                .singleElement()
                .asString()
                .contains("the new rule `api_example_com_2`", "`allow_encoded_slash`");
    }

    @ParameterizedTest
    @EnumSource
    void theDefaultPolicyCoversNoAgentUntilWhatIsPrintedIsAdded(Agent agent) {
        JsonValue before =
                cli.run("coverage", "--agent", agent.toString(), "--json").json();
        cli.file("p.yaml", "version: 1\n" + before.get("add").string());

        assertThat(before.get("coverage").string()).isEqualTo("none");
        assertThat(cli.run("coverage", "--agent", agent.toString(), "--policy", "p.yaml")
                        .out())
                .startsWith("full: ");
    }

    @Test
    void anAgentIsCoveredAtAnyOfItsUsualPlacesOrAtTheOneGiven() {
        cli.file(
                "oc.yaml",
                "{id: oc, endpoints: [{host: opencode.ai, port: 443}], binaries: [/usr/local/bin/opencode]}");

        assertThat(cli.run("coverage", "--agent", "opencode", "--provider", "oc.yaml")
                        .out())
                .startsWith("full: ")
                .contains("by /usr/local/bin/opencode");
        assertThat(cli.run("coverage", "--agent", "opencode", "--provider", "oc.yaml", "--binary", "/opt/oc")
                        .out())
                .startsWith("none: ");
    }

    @Test
    void whatTheProverCannotDecideIsNeverFull() {
        cli.file("run.sh", "# @openshell fs read /proc/self/root reason=\"a link to anywhere\"\n")
                .file("openshell-annotate.toml", "[policy]\nsystem_paths = \"never\"\n");

        Cli.Result result = cli.run("coverage", "--json");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.json().get("coverage").string()).isEqualTo("undecided");
        assertThat(result.json().get("undecided").strings()).isNotEmpty();
    }

    @Test
    void codeThatDeclaresNothingIsNotAPass() {
        Cli.Result result = cli.file("run.sh", "true\n").run("coverage");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("declares any access");
    }

    private Cli.Result coverage(String grants, String writable, String more) {
        return cli.file("p.yaml", """
                        version: 1
                        filesystem_policy: {include_workdir: true, read_write: [%s]}
                        network_policies: {api_example_com: {endpoints: [{%s}], binaries: [path: /usr/bin/curl]}}
                        %s
                        """.formatted(writable, ENDPOINT + grants, more))
                .run("coverage", "--policy", "p.yaml", "--json");
    }

    @Test
    void theCodesOwnProvidersCountAndOneThatCannotBeSeenLeavesItUndecided() {
        cli.file("key.sh", "# @openshell provider KEY profile=keys");
        Cli.Result unseen = coverage("access: full", "/data", "");
        assertThat(unseen.exitCode()).isEqualTo(1);
        assertThat(unseen.json().get("coverage").string()).isEqualTo("undecided");
        assertThat(unseen.json().get("undecided").strings())
                .singleElement()
                .asString()
                .contains("profile `keys`");

        cli.file(
                "keys.yaml",
                "{id: keys, display_name: K, binaries: [/usr/bin/curl], endpoints: [{" + ENDPOINT
                        + "access: full, deny_rules: [{method: POST, path: /v1/keys}]}]}");
        JsonValue seen = cli.run("coverage", "--policy", "p.yaml", "--provider", "keys.yaml", "--json")
                .json();
        assertThat(seen.get("coverage").string()).isEqualTo("partial");
        assertThat(seen.get("undecided").strings()).isEmpty();

        assertThat(cli.run("coverage", "--policy", "p.yaml", "--profiles-dir", ".")
                        .out())
                .contains("partial", "/v1/keys");
        assertThat(cli.run("coverage", "--global-policy", "p.yaml").exitCode()).isZero();
    }
}
