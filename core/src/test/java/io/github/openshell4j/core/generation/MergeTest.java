package io.github.openshell4j.core.generation;

import static io.github.openshell4j.core.testing.Declared.JAVA;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Declared;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
    private static final String CURL = "/usr/bin/curl";

    private static Request request(String binary, int port, String method, String path) {
        return Request.http(binary, "api.example.com", port, method, path);
    }

    @Test
    void givesEachBinaryOnlyItsOwnRequests() {
        Declared declared = Declared.of(
                "egress api.example.com:443 allow=POST:/b bin=" + CURL, "egress api.example.com:443 allow=GET:/a");

        assertThat(declared.policy().rules()).containsOnlyKeys("api_example_com", "api_example_com_curl");
        assertThat(declared.policy().rules().get("api_example_com").binaries()).containsExactly(JAVA);
        assertThat(declared.allows(request(JAVA, 443, "GET", "/a"))).isTrue();
        assertThat(declared.allows(request(CURL, 443, "POST", "/b"))).isTrue();
        assertThat(declared.allows(request(JAVA, 443, "POST", "/b"))).isFalse();
        assertThat(declared.allows(request(CURL, 443, "GET", "/a"))).isFalse();
    }

    @Test
    void givesEachPortOnlyItsOwnRequests() {
        Declared declared = Declared.of(
                "egress api.example.com:443 allow=POST:/x", "egress api.example.com:443,8443,9443 allow=GET:/y");

        assertThat(declared.policy().rules().get("api_example_com").endpoints())
                .extracting(Endpoint::ports)
                .containsExactly(List.of(443), List.of(8443, 9443));
        assertThat(declared.allows(request(JAVA, 443, "GET", "/y"))).isTrue();
        assertThat(declared.allows(request(JAVA, 8443, "POST", "/x"))).isFalse();
    }

    @Test
    void splitsDifferentPresetsOfDifferentBinariesUnderFreeKeys() {
        assertThat(Declared.of(
                                "egress a.com:443 access=read-only",
                                "egress a.com:443 access=full bin=/usr/bin/curl",
                                "egress a.com:443 access=read-write bin=/usr/local/bin/curl",
                                "egress a.com.curl:443 access=full")
                        .policy()
                        .rules())
                .containsOnlyKeys("a_com", "a_com_curl", "a_com_usr_bin_curl", "a_com_usr_local_bin_curl");
    }

    @Test
    void citesTheDeclarationsOfEachPart() {
        Origins origins = Declared.of(
                        "egress a.com:443 allow=GET:/a reason=one",
                        "egress a.com:443 allow=GET:/a allow=GET:/b/** deny=GET:/b/c reason=two",
                        "process user=1500",
                        "fs write /data reason=three")
                .sourced()
                .origins();
        FieldPath endpoint = FieldPath.endpoint("a_com", 0);

        assertThat(origins.exactly(endpoint)).hasToString("[one (App.java:1), two (App.java:2)]");
        assertThat(origins.exactly(endpoint.key("rules").index(0))).hasSize(2);
        assertThat(origins.exactly(endpoint.key("rules").index(1))).hasToString("[two (App.java:2)]");
        assertThat(origins.exactly(endpoint.key("deny_rules").index(0))).hasToString("[two (App.java:2)]");
        assertThat(origins.exactly(FieldPath.binary("a_com", 0))).asString().contains("[languages].java");
        assertThat(origins.exactly(FieldPath.PROCESS.key("run_as_user"))).hasToString("[App.java:3]");
        assertThat(origins.exactly(FieldPath.READ_WRITE.index(0))).hasToString("[three (App.java:4)]");
    }

    @Test
    void mergesEveryToolWithOneTool() {
        assertThat(Declared.of(
                                "egress a.com:443 protocol=mcp allow=tools/call:one",
                                "egress a.com:443 protocol=mcp allow=tools/call")
                        .policy()
                        .rules()
                        .get("a_com")
                        .endpoints()
                        .get(0)
                        .allow())
                .contains(Entry.rpc("tools/call", List.of("**")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.com:443 access=read-only          | a.com:443 allow=POST:/x                          | 2 error ConflictingEgress
            a.com:443 allow=GET:/a              | a.com:443 allow=GET:/b enforce=audit             | 2 error ConflictingEgress
            a.com:443 allow=GET:/a              | a.com:443 allow=GET:/b allowed_ips=10.0.0.0/8    | 2 error ConflictingEgress
            a.com:443 protocol=websocket allow=GET:/a allow=query | a.com:443 protocol=websocket allow=GET:/b allow=mutation | 2 error ConflictingEgress
            a-b.com:443                         | a.b.com:443                                      | 2 error RuleKeyClash
            a.com:443 allow=GET:/**             | a.com:443 allow=GET:/p/x path=/p/** allow_encoded_slash=true | 1 error WiderTogether
            a.com:443 protocol=websocket allow=GET:/p/ws | a.com:443 allow=POST:/p/x path=/p/**    | 1 error WiderTogether
            *.a.com:443                         | x.a.com:443 access=read-only                     | 1 warning Narrowed
            a.com:443 allow=GET:/keys           | a.com:443 allow=GET:/** deny=GET:/keys           | 1 warning Narrowed
            a.com:443 protocol=graphql allow=query:A | a.com:443 protocol=graphql allow=query rule=r | 2 warning Narrowed
            """)
    void saysWhenTwoDeclarationsDoNotAddUp(String first, String second, String problem) {
        Declared declared = Declared.of("egress " + first, "egress " + second);

        assertThat(declared.problems()).containsExactly(problem);
        assertThat(declared.diagnostics()).asString().contains("App.java:1", "App.java:2");
    }

    @Test
    void namesBothLinesWhenOpenShellWouldRefuseTheSum() {
        assertThat(Declared.of("egress *.example.com:443 tls=skip", "egress api.example.com:443 access=read-only")
                        .diagnostics())
                .filteredOn(Diagnostic::isError)
                .singleElement()
                .asString()
                .contains("App.java:1", "App.java:2");
    }

    @Test
    void anOrdinaryProjectHasNoWarning() {
        assertThat(Declared.of(
                                "egress api.github.com:443 access=read-only",
                                "egress api.github.com:443 protocol=graphql path=/graphql allow=query",
                                "egress *.github.com:443 allow=GET:/x rule=rest",
                                "egress mcp.example.com:443 protocol=mcp allow=tools/call:search",
                                "egress db.example.com:5432 protocol=tcp",
                                "egress example.org:443",
                                "fs write /data/cache",
                                "fs read /etc/agent",
                                "bin /usr/bin/git",
                                "egress github.org:443 access=read-only enforce=audit")
                        .configuredOnly("[languages]\njava = \"/opt/java/openjdk/bin/java\"")
                        .problems())
                .isEmpty();
    }

    @Test
    void saysThatABareEgressAllowsAnything() {
        assertThat(Declared.of("egress a.com:443").diagnostics())
                .extracting(Diagnostic::tag)
                .containsExactly(GenerationTag.UNINSPECTED);
    }

    @Test
    void mergesABasePolicyIn() {
        SourcedPolicy policy = Declared.of("egress a.com:443 access=full", "fs read /b", "process group=sandbox")
                .configured("[policy]\njvm_paths = false")
                .onBase("""
                        version: 1
                        filesystem_policy: {read_only: [/c, /a]}
                        landlock: {compatibility: hard_requirement}
                        process: {run_as_user: sandbox}
                        network_policies:
                          extra: {endpoints: [{host: b.com, port: 443}], binaries: [{path: /usr/bin/git}]}
                        """)
                .sourced();

        assertThat(policy.policy().filesystem())
                .isEqualTo(new FilesystemPolicy(true, List.of("/a", "/b", "/c"), List.of()));
        assertThat(policy.policy().landlock()).isEqualTo(Landlock.HARD_REQUIREMENT);
        assertThat(policy.policy().process()).isEqualTo(new ProcessPolicy("sandbox", "sandbox"));
        assertThat(policy.policy().rules()).containsOnlyKeys("a_com", "extra");
        assertThat(policy.origins().locate(FieldPath.READ_ONLY.index(2)).fileAndLine())
                .isEqualTo("base.yaml:2");
        assertThat(policy.origins().locate(FieldPath.endpoint("extra", 0)).fileAndLine())
                .isEqualTo("base.yaml:6");
    }

    @Test
    void refusesToChooseBetweenCodeAndBase() {
        assertThat(Declared.of("egress a.com:443", "process user=1500")
                        .onBase("""
                        version: 1
                        process: {run_as_user: sandbox}
                        filesystem_policy: {include_workdir: false}
                        network_policies:
                          a_com: {endpoints: [{host: b.com, port: 443}], binaries: [{path: /usr/bin/git}]}
                        """)
                        .problems())
                .containsExactly("1 error ConflictWithBase", "3 error ConflictWithBase", "2 error ConflictingIdentity");
    }
}
