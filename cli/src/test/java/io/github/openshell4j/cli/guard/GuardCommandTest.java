package io.github.openshell4j.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GuardCommandTest {
    private static final String ENDPOINT = "network_policies.r.endpoints[0]";
    private static final String DESTINATION = "host: api.example.com, port: 443, ";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            protocol: tcp                           | [] | []
            tls: skip                               | [] | []
            allow_encoded_slash: false              | [] | []
            REST, access: read-only                 | ["GET", "HEAD", "OPTIONS"] | []
            REST, access: read-write                | ["GET", "HEAD", "OPTIONS", "PATCH", "POST", "PUT"] | []
            REST, access: full                      | [] | []
            REST, rules: [allow: {method: '*', path: /p/**}]  | [] | ["/p/"]
            REST, rules: [allow: {method: put, path: '**'}, allow: {method: GET, path: /**}] | ["GET", "PUT"] | []
            REST, rules: [allow: {method: GET, path: /b/**}, allow: {method: GET, path: /a/**}] | ["GET"] | ["/a/", "/b/"]
            REST, rules: [allow: {method: '*', path: /**}, allow: {method: GET, path: /a/**}] | [] | []
            GRAPHQL, access: read-only              | ["POST"] | []
            MCP, rules: [allow: {method: ping}]     | ["POST"] | []
            """)
    void convertsRequests(String fields, String methods, String paths) {
        assertThat(convert(policy(DESTINATION + fields)).exitCode()).isZero();
        assertThat(folder.resolve("guard.yaml"))
                .content()
                .contains("allowed_methods: " + methods + "\n", "allowed_paths: " + paths + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GRAPHQL, access: read-only  | allow_mutations: false
            GRAPHQL, access: read-write | allow_mutations: true
            GRAPHQL, rules: [allow: {operation_type: query}, allow: {operation_type: mutation}] | allow_mutations: true operations: [] root_fields: []
            GRAPHQL, rules: [allow: {operation_type: query, operation_name: B, fields: [y, x]}, allow: {operation_type: query, operation_name: A, fields: [x, y]}] | operations: ["A", "B"] root_fields: ["x", "y"]
            GRAPHQL, rules: [allow: {operation_type: query}, allow: {operation_type: query, fields: [x]}] | root_fields: []
            MCP, rules: [allow: {method: tools/call, tool: {any: [b, a]}}, allow: {method: initialize}] | allowed_methods: ["initialize", "tools/call"] allowed_tools: ["a", "b"]
            MCP, rules: [allow: {method: tools/call, params: {name: {any: [a, b]}}}], deny_rules: [{method: tools/call, tool: b}] | allowed_tools: ["a"] denied_tools: ["b"]
            RPC, rules: [allow: {method: z}, allow: {method: a}] | allowed_methods: ["z", "a"] allowed_tools: []
            """)
    void convertsBodyRules(String fields, String expected) {
        assertThat(convert(policy(DESTINATION + fields)).exitCode()).isZero();
        assertThat(folder.resolve("l7.yaml")).content().containsIgnoringWhitespaces(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            allowed_ips: [10.0.0.0/8]                | .allowed_ips
            path: /v1/**                             | .path
            credential_binding: {provider: p}        | .credential_binding
            credential_signing: sigv4, signing_service: s3 | .credential_signing
            signing_service: s3                      | .signing_service
            signing_region: eu                       | .signing_region
            MCP, mcp: {}, rules: [allow: {method: ping}] | .mcp
            json_rpc: {max_body_bytes: 1}            | .json_rpc
            persisted_queries: deny                  | .persisted_queries
            graphql_persisted_queries: {}            | .graphql_persisted_queries
            graphql_max_body_bytes: 1                | .graphql_max_body_bytes
            request_body_credential_rewrite: true    | .request_body_credential_rewrite
            websocket_credential_rewrite: true       | .websocket_credential_rewrite
            allow_uninspected_credentials: true      | .allow_uninspected_credentials
            allow_encoded_slash: true                | .allow_encoded_slash
            ports: [80]                              | .ports
            access: read-only                        | .access
            protocol: rest, access: full             | .enforcement
            protocol: rest, access: full, enforcement: audit | .enforcement
            protocol: websocket, access: full, enforcement: enforce | .protocol
            REST, access: full, tls: skip            | .tls
            REST, access: full, deny_rules: [{method: PUT, path: /**}] | .deny_rules
            REST, rules: [allow: {method: GET, path: /**, query: {a: b}}] | .rules[0].allow.query
            REST, rules: [allow: {method: GET, path: /exact}]   | .rules[0].allow.path
            REST, rules: [allow: {method: GET, path: /a/*/**}]  | .rules[0].allow.path
            REST, rules: [allow: {method: GET}]                 | .rules[0].allow.path
            REST, rules: [allow: {path: /**}]                   | .rules[0].allow.method
            REST, rules: [allow: {method: GET, path: /**, operation_type: query}] | .rules[0].allow
            REST, rules: [allow: {method: GET, path: /a/**}, allow: {method: POST, path: /b/**}] | .rules
            REST, rules: [allow: {method: '*', path: /a/**}, allow: {method: GET, path: /b/**}]  | .rules
            GRAPHQL, access: full                                    | .access
            GRAPHQL, rules: [allow: {operation_type: subscription}]  | .rules[0].allow
            GRAPHQL, rules: [allow: {operation_type: query, fields: [a*]}]       | .rules[0].allow.fields
            GRAPHQL, rules: [allow: {operation_type: query, operation_name: A*}] | .rules[0].allow.operation_name
            GRAPHQL, rules: [allow: {operation_type: query}, allow: {operation_type: query, operation_name: A}] | .rules
            GRAPHQL, rules: [allow: {operation_type: mutation}]      | .rules
            GRAPHQL, rules: [allow: {operation_type: query, fields: [a]}, allow: {operation_type: query, fields: [b]}] | .rules
            GRAPHQL, rules: [allow: {operation_type: query}, allow: {operation_type: mutation, fields: [b]}] | .rules
            MCP, rules: [allow: {method: tools/*}]                   | .rules[0].allow.method
            MCP, rules: [allow: {method: server/discover}]           | .rules[0].allow.method
            MCP, rules: [allow: {method: tools/call}]                | .rules[0].allow
            MCP, rules: [allow: {method: tools/call, tool: a*}]      | .rules[0].allow.tool
            MCP, rules: [allow: {method: ping}], deny_rules: [{method: tools/call}] | .deny_rules[0]
            MCP, rules: [allow: {method: ping}], deny_rules: [{method: tools/list}] | .deny_rules[0]
            RPC, rules: [allow: {method: '*'}]                       | .rules[0].allow.method
            RPC, rules: [allow: {method: a}], deny_rules: [{method: b}] | .deny_rules
            """)
    void refusesWhatGuardCannotSay(String fields, String field) {
        assertThat(fatalFields(convert(policy(DESTINATION + fields)))).contains(ENDPOINT + field);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"'*.example.com'", "10.0.0.1", "intranet", "a_b.example.com", "example.com.", "-a.example.com"})
    void refusesHostsThatAreNotPlainNames(String host) {
        assertThat(fatalFields(convert(policy("port: 443, host: " + host)))).containsExactly(ENDPOINT + ".host");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "port: 443",
                "host: api.example.com",
                DESTINATION + "protocol: ftp",
                DESTINATION + "protocol: tcp, access: full",
                DESTINATION + "REST",
                DESTINATION + "REST, rules: []",
                DESTINATION + "REST, access: some",
                DESTINATION + "REST, access: full, rules: [allow: {method: GET, path: /**}]",
                DESTINATION + "GRAPHQL",
                DESTINATION + "GRAPHQL, access: full, rules: [allow: {operation_type: query}]",
                DESTINATION + "MCP",
                DESTINATION + "MCP, rules: [allow: {tool: a}]",
                DESTINATION + "MCP, rules: [allow: {method: tools/call, tool: [a]}]",
                DESTINATION + "colour: red"
            })
    void refusesWhatOpenShellWouldNotLoad(String endpoint) {
        Cli.Result result = convert(policy(endpoint));
        assertThat(fatalFields(result)).isEmpty();
        assertThat(result.json().get("document_error").string()).startsWith("policy.yaml:4:");
    }

    @Test
    void refusesOtherVersionsAndMiddleware() {
        assertThat(convert("version: 2").json().get("document_error").string()).contains("version");
        assertThat(fatalFields(convert("version: 1\nnetwork_middlewares: {}"))).containsExactly("network_middlewares");
    }

    @Test
    void refusesRepeatedBlockedAndTooManyDestinations() {
        assertThat(fatalFields(convert(policy(DESTINATION, DESTINATION))))
                .containsExactly("network_policies.r.endpoints[1]");
        assertThat(fatalFields(convert(policy("host: a.example.com, port: 6443"))))
                .containsExactly(ENDPOINT + ".port");
        assertThat(fatalFields(convert(policy("host: a.example.com, ports: "
                        + IntStream.rangeClosed(1, 129).boxed().toList()))))
                .containsExactly("network_policies");
        assertThat(fatalFields(convert(policy(IntStream.range(0, 65)
                        .mapToObj(i -> "port: 1, host: h" + i + ".example.com")
                        .toArray(String[]::new)))))
                .containsExactly("network_policies");
    }

    @Test
    void refusesBodyRulesThatDifferOrWouldBeLost() {
        String other = "host: b.example.com, port: 443, ";
        assertThat(fatalFields(convert(
                        policy(DESTINATION + "GRAPHQL, access: read-only", other + "GRAPHQL, access: read-write"))))
                .containsExactly("network_policies.r.endpoints[1]");
        assertThat(fatalFields(convert(policy(
                        DESTINATION + "MCP, rules: [allow: {method: ping}]",
                        other + "RPC, rules: [allow: {method: a}]"))))
                .containsExactly("network_policies.r.endpoints[1]");
        assertThat(fatalFields(run(policy(DESTINATION + "GRAPHQL, access: read-only"), "--drop-binary-scope")))
                .containsExactly(ENDPOINT + ".protocol");
    }

    @Test
    void eachLossNeedsItsFlagAndShowsInTheReport() {
        String policy = policy(DESTINATION) + "filesystem_policy: {}\nlandlock: {}\nprocess: {}\n";
        assertThat(fatalFields(run(policy, "--drop-binary-scope")))
                .containsExactly("filesystem_policy", "landlock", "process");
        assertThat(fatalFields(run(policy, "--drop-filesystem-and-process")))
                .containsExactly("network_policies.r.binaries");

        JsonValue report = run(policy, "--drop-binary-scope", "--drop-filesystem-and-process")
                .json();
        assertThat(report.get("import").string()).isEqualTo("converted");
        assertThat(report.get("policy").string()).isEqualTo("guard.yaml");
        assertThat(fields(report, false))
                .containsExactly(
                        "filesystem_policy",
                        "landlock",
                        "process",
                        "network_policies.*.dns",
                        "network_policies.r.binaries");
    }

    @Test
    void aRuleWithoutBinariesOpensNothing() {
        Cli.Result result = run("version: 1\nnetwork_policies: {r: {name: n, endpoints: [{" + DESTINATION + "}]}}");
        assertThat(fields(result.json(), false)).contains("network_policies.r.name", "network_policies.r.binaries");
        assertThat(folder.resolve("guard.yaml")).content().contains("allowed_zones: []", "egress: []");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*/usr/bin/curl", "{/usr,/opt}/bin/*"})
    void aRuleWhoseGlobMatchesAnExecutableKeepsItsDenials(String binary) {
        Cli.Result result = convert(policy(DESTINATION + "REST, access: full") + """
                  strict:
                    binaries: [path: '%s']
                    endpoints:
                      - {%s protocol: rest, enforcement: enforce, access: full, deny_rules: [{method: DELETE, path: /**}]}
                """.formatted(binary, DESTINATION));

        assertThat(fatalFields(result)).contains("network_policies.strict.endpoints[0].deny_rules");
    }

    @ParameterizedTest
    @ValueSource(strings = {"curl", "**curl", "/usr/bin/[*"})
    void aRuleWhoseBinaryMatchesNoExecutableOpensNothing(String binary) {
        convert(policy(DESTINATION).replace("/usr/bin/curl", "'" + binary + "'"));

        assertThat(folder.resolve("guard.yaml")).content().contains("egress: []");
    }

    @Test
    void oneHostOnTwoPortsIsOneZone() {
        convert(policy("host: API.example.com, ports: [80, 443]"));
        assertThat(folder.resolve("guard.yaml"))
                .content()
                .contains("allowed_zones: [\"api.example.com\"]", "port: 80", "port: 443");
        assertThat(folder.resolve("l7.yaml")).doesNotExist();
    }

    @Test
    void theManualsExampleConverts() throws IOException {
        String[] parts =
                Files.readString(Cases.checkout().resolve("docs/guard.md")).split("```\\w*\n", -1);
        String[] command = parts[3].strip().split(" ", -1);
        Cli.in(folder).file("policy.yaml", parts[1]).run(Arrays.copyOfRange(command, 1, command.length));
        assertThat(folder.resolve("guard.yaml")).content().contains(parts[5]);
    }

    private static String policy(String... endpoints) {
        return "version: 1\nnetwork_policies:\n  r:\n    endpoints: [{"
                + String.join("}, {", endpoints)
                        .replace("REST", "protocol: rest, enforcement: enforce")
                        .replace("GRAPHQL", "protocol: graphql, enforcement: enforce")
                        .replace("MCP", "protocol: mcp, enforcement: enforce")
                        .replace("RPC", "protocol: json-rpc, enforcement: enforce")
                + "}]\n    binaries: [path: /usr/bin/curl]\n";
    }

    @Test
    void neverWritesOverItsInputThroughALink() throws IOException {
        Cli cli = Cli.in(folder).file("policy.yaml", "version: 1");
        Files.createSymbolicLink(folder.resolve("link.yaml"), folder.resolve("policy.yaml"));

        assertThat(cli.run("guard", "--input", "policy.yaml", "--out", "link.yaml")
                        .exitCode())
                .isEqualTo(2);
        assertThat(folder.resolve("policy.yaml")).hasContent("version: 1");
    }

    private Cli.Result convert(String policy) {
        return run(policy, "--drop-binary-scope", "--l7-out", "l7.yaml");
    }

    private Cli.Result run(String policy, String... flags) {
        return Cli.in(folder)
                .file("policy.yaml", policy)
                .run(Stream.concat(
                                Stream.of("guard", "--input", "policy.yaml", "--out", "guard.yaml"), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private List<String> fatalFields(Cli.Result result) {
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.json().get("import").string()).isEqualTo("refused");
        assertThat(folder.resolve("guard.yaml")).doesNotExist();
        assertThat(folder.resolve("l7.yaml")).doesNotExist();
        return fields(result.json(), true);
    }

    private static List<String> fields(JsonValue report, boolean fatal) {
        return report.get("unsupported").items().stream()
                .filter(entry -> entry.get("fatal").isTrue() == fatal)
                .map(entry -> entry.get("field").string())
                .toList();
    }
}
