package io.github.openshell4j.cli.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.testing.Cases;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainCommandTest {
    private static final String POLICY = """
            version: 1
            filesystem_policy: {read_only: [/data]}
            network_policies:
              agent:
                endpoints:
                  - host: api.example.com
                    ports: [80, 443]
                    protocol: rest
                    enforcement: enforce
                    rules: [allow: {method: GET, path: /find, query: {q: a b}}, allow: {method: PUT, path: /}]
                  - {host: mcp.example.com, port: 443, protocol: mcp, enforcement: enforce, rules: [allow: {method: tools/call, tool: search}]}
                  - {host: gql.example.com, port: 443, protocol: graphql, enforcement: enforce, access: read-only}
                  - {host: ws.example.com, port: 443, protocol: websocket, access: read-only}
                  - {host: "*.cdn.example.com", port: 443}
                  - {host: "2001:db8::1", port: 443}
                binaries: [path: /usr/bin/java]
            """;
    private static final String AGENT =
            """
            class Agent {
                // @openshell egress api.example.com:443 allow=GET:/a bin=/usr/bin/java reason="list things"
                // @openshell egress api.example.com:443 allow=POST:/b bin=/usr/bin/java reason="%s"
                // @openshell fs write /data/cache reason="keep a cache"
            }
            """.formatted("add things (slowly) ".repeat(6).strip());

    @TempDir
    Path directory;

    private Cli cli;

    @BeforeEach
    void writePolicy() {
        cli = Cli.in(directory).file("p.yaml", POLICY);
    }

    @TestFactory
    Stream<DynamicTest> everyConformanceCaseGetsItsOutcome() {
        return Cases.conformance("decisions").stream()
                .map(json -> dynamicTest(json.get("name").string(), () -> {
                    List<JsonValue> requests = json.get("requests").items();
                    String lines = requests.stream()
                            .map(request -> Json.compact(request.raw()))
                            .collect(Collectors.joining("\n"));

                    Cli.Result result = cli.file("case.yaml", json.get("policy").string())
                            .stdin(lines)
                            .run("explain", "--policy", "case.yaml", "--requests", "-", "--format", "json");

                    assertThat(result.err()).isEmpty();
                    assertThat(answers(result.json().items())).isEqualTo(answers(requests));
                    assertThat(result.exitCode()).isZero();
                }));
    }

    private static List<String> answers(List<JsonValue> items) {
        return items.stream()
                .map(item ->
                        item.get("outcome").string() + " " + item.get("allowed").isTrue())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --url https://API.example.com/find?q=a+b&x#top               | allow
            --url api.example.com/find?q=a%20c                           | deny:rule
            --url http://api.example.com --method put                    | allow
            --url https://api.example.com:8443/find                      | deny:connection
            --url https://api.example.com/%zz                            | deny:malformed
            --host api.example.com --port 80 --path /find?q=a+b          | allow
            --host api.example.com:443                                   | allow
            --host api.example.com --binary /usr/bin/curl                | deny:connection
            --host api.example.com --binary /bin/sh --ancestor /usr/bin/java | allow
            --host a.cdn.example.com --ip 10.0.0.1                       | deny:address
            --host 2001:db8::1                                           | allow
            --url https://[2001:db8::1]:443/                             | allow
            --url https://mcp.example.com/mcp --tool search              | allow
            --url https://mcp.example.com/mcp --tool delete              | deny:rule
            --host mcp.example.com --rpc tools/list                      | deny:rule
            --host mcp.example.com --tool search --mcp-version 2025-03-26 | deny:malformed
            --host gql.example.com --graphql query:Me --field viewer,org | allow
            --host gql.example.com --graphql mutation --field drop       | deny:rule
            --url wss://ws.example.com/feed                              | allow
            --url wss://ws.example.com/feed --graphql query --field a    | audit
            --read /data/a                                               | allow
            --write /data/a                                              | deny:rule
            --write /tmp/a                                               | allow
            --read /data/../root                                         | deny:rule
            """)
    void flagsSpellARequest(String flags, String outcome) {
        Cli.Result result = explain(flags + " --json");

        assertThat(result.json().items())
                .map(item -> item.get("outcome").string())
                .containsExactly(outcome);
        assertThat(result.exitCode()).isEqualTo(outcome.startsWith("deny") ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --ascii                                    | nothing to explain
            --read /a --tool search                    | a request needs `--url` or `--host`
            --url ftp://a.example.com                  | is not a host or an http
            --url https://me@a.example.com             | is not a host or an http
            --host https://a.example.com               | give a URL with `--url`
            --host a.example.com:0                     | a port is from 1 to 65535
            --host a.example.com --ip ten              | `ten` is not an IP address
            --url a.example.com/?q=%                   | broken `%` escape
            --host a.example.com --graphql mutaton     | did you mean `mutation`?
            """)
    void refusesFlagsThatSpellNoRequest(String flags, String message) {
        Cli.Result result = explain(flags);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aRequestsFileThatWouldFillTheHeapIsRefused() {
        Cli.Result faulty = cli.stdin("x\n".repeat(5000)).run("explain", "--policy=p.yaml", "--requests=-");
        Cli.Result large = cli.stdin("{\"read\": \"/data\", \"name\": [" + "0,".repeat(2_000_000) + "0]}")
                .run("explain", "--policy=p.yaml", "--requests=-");

        assertThat(faulty.exitCode()).isEqualTo(2);
        assertThat(faulty.err()).contains("<stdin>:100\n").doesNotContain("<stdin>:101");
        assertThat(large.exitCode()).isEqualTo(2);
        assertThat(large.err()).contains("exceeds the maximum allowed (2000000)");
    }

    @Test
    void aUrlIsEncodedAsAClientSendsItAndAPathIsNot() {
        cli.file("a.sh", "# @openshell egress a.example.com:443 allow=\"GET:/le café/😀\" bin=/bin/a reason=r");

        assertThat(cli.run("explain", "--url", "https://a.example.com/le café/😀")
                        .out())
                .contains("allow GET a.example.com:443/le%20caf%C3%A9/%F0%9F%98%80");
        assertThat(cli.run("explain", "--host", "a.example.com", "--path", "/le café/😀")
                        .out())
                .contains("deny:malformed");
    }

    @Test
    void citesTheDeclarationThatDecided() {
        Cli.Result result = cli.file("Agent.java", AGENT)
                .run("explain", "--url", "https://api.example.com/a", "--write", "/data/cache/x");

        assertThat(result.out())
                .contains("from list things (Agent.java:2)", "from keep a cache (Agent.java:4)")
                .doesNotContain("Agent.java:3");
    }

    @Test
    void findsTheCodeInTheCommentsOfAGeneratedFile() {
        cli.file("Agent.java", AGENT)
                .file("p.yaml", Project.at(directory).open().generate().policyYaml());

        assertThat(explain("--url https://api.example.com/b --method POST").out())
                .contains("declared by list things (Agent.java:2)")
                .containsPattern("declared by (add things \\(slowly\\) ){6}\\(Agent.java:3\\)");
    }

    @Test
    void aHandWrittenCommentIsNotTakenForADeclaration() {
        cli.file("p.yaml", POLICY.replace("      - host: api", "      # api.example.com:443\n      - host: api"));

        assertThat(explain("--host api.example.com").out())
                .contains("from p.yaml:7")
                .doesNotContain("declared by");
    }

    @Test
    void answersThatAreStreamedAreLaidOutAsAnyOtherJson() {
        Cli.Result result = explain("--read /data --read /root --json");

        assertThat(result.json().items()).hasSize(2);
        assertThat(result.out()).isEqualTo(Json.pretty(result.json().raw()));
    }

    @Test
    void aProvidersRuleCounts() {
        cli.file("gh.yaml", "{id: gh, endpoints: [{host: api.github.com, port: 443}], binaries: [/usr/bin/java]}");

        assertThat(explain("--host api.github.com").exitCode()).isEqualTo(1);
        assertThat(explain("--host api.github.com --provider gh --profiles-dir .")
                        .out())
                .contains("network_policies._provider_gh.endpoints[0]", "from provider gh (gh.yaml:1)");
    }

    @Test
    void aLineThatExpectsAnotherAnswerFails() {
        cli.file(
                "r.jsonl",
                "\uFEFF{\"read\": \"/data\", \"allowed\": false}\r\n\r\n{\"read\": \"/root\", \"ticket\": 1}\r\n");

        Cli.Result result = explain("--requests r.jsonl --format compact");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out().lines()).hasSize(2).first().asString().endsWith("at p.yaml:2), but expected deny");
        assertThat(result.err()).contains("r.jsonl:3", "the key `ticket` is ignored");
    }

    @Test
    void aLineThatWouldTestSomethingElseIsRefused() {
        Cli.Result result =
                cli.stdin("""
                {"read": "/data", "alowed": false}
                {"read": "/data", "allowed": null}
                {"binary": "/a", "host": "a.example.com:443", "port": 443, "allowed": false}
                {"binary": "/a", "host": "https://a.example.com", "port": 443, "allowed": false}
                {"binary": "/a", "host": "a.example.com", "port": 443, "method": "GET", "path": "/a?b=1", "allowed": false}
                {"binary": "/a", "host": "fd00::5", "port": 443, "allowed": false}
                """).run("explain", "--policy", "p.yaml", "--requests", "-", "--format", "compact");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err().lines().filter(line -> line.startsWith("error")))
                .hasSize(5);
        assertThat(result.err())
                .contains("did you mean `allowed`?", "goes in `query`")
                .doesNotContain(":6");
    }

    @Test
    void reportsEveryBadLineAndAnswersNone() {
        Cli.Result result = cli.stdin("{\"read\": \"/a\"}\n{\n{\"host\": \"a\"}\n{}")
                .run("explain", "--policy", "p.yaml", "--requests", "-");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("<stdin>:2", "<stdin>:3", "<stdin>:4");
    }

    @Test
    void anEmptyRequestsFileIsNotAPass() {
        assertThat(cli.file("r.jsonl", "\n")
                        .run("explain", "--policy", "p.yaml", "--requests", "r.jsonl")
                        .exitCode())
                .isEqualTo(2);
    }

    private Cli.Result explain(String flags) {
        return cli.run(("explain --policy p.yaml " + flags).split(" ", -1));
    }
}
