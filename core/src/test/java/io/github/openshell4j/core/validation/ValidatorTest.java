package io.github.openshell4j.core.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.format.PolicyReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ValidatorTest {
    private static final String REST = "protocol: rest, enforcement: enforce";
    private static final String MCP = "protocol: mcp, enforcement: enforce, rules: [allow: {method: ping}]";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            host: localhost, port: 80                               | AlwaysBlocked | `localhost` is a loopback
            host: 169.254.0.9, port: 80                             | AlwaysBlocked | link-local
            host: k8s.example.com, port: 6443                       | AlwaysBlocked | port 6443
            API, allowed_ips: [0.0.0.0/0]                           | AlwaysBlocked | takes in blocked addresses
            API, allowed_ips: [10.0.0.0/33]                         | AlwaysBlocked | is not an address or range
            host: 'https://a.example.com', port: 443                | NeverMatches  | is not a host name
            host: 'a.example.com ', port: 443                       | NeverMatches  | is not a host name
            API, REST, access: full, path: /a**                     | NeverMatches  | not a well-formed glob
            API, MCP, mcp: {}, json_rpc: {max_body_bytes: 9}        | IgnoredField  | `json_rpc` is ignored
            API, tls: skip, REST, access: full                      | NotRestricted | no request is inspected
            API, access: read-only                                  | NotRestricted | without a `protocol`, `access`
            API, protocol: rest, access: read-only                  | NotRestricted | is only logged
            API, REST, rules: [allow: {method: GET}]                | NeverMatches  | has no `path`
            API, REST, access: full, deny_rules: [path: /admin]     | NeverMatches  | has no `method`
            API, REST, rules: [allow: {method: GET, path: v1/a}]    | NeverMatches  | starts with `/`
            API, REST, rules: [allow: {method: GET, path: '/[a'}]   | NeverMatches  | not a well-formed glob
            API, REST, rules: [allow: {method: GET, path: '/a b'}]  | NeverMatches  | rewrites each request's path
            API, REST, rules: [allow: {method: GET, path: /%40me}]  | NeverMatches  | rewrites each request's path
            API, REST, rules: [allow: {method: GET, path: '/a?b=c'}] | NeverMatches | holds a query
            API, REST, rules: [allow: {method: DELTE, path: /a}]    | UnusualMethod | did you mean `DELETE`?
            API, REST, access: full, graphql_max_body_bytes: 9      | IgnoredField  | with `protocol: rest`
            API, ports: [80]                                        | IgnoredField  | `port` is ignored
            API, MCP}, {API, MCP, mcp: {versions: [2025-06-18]}     | ConflictingEndpoints | `mcp.versions`
            """)
    void warnsAboutWhatLoadsButCannotWork(String endpoint, String tag, String message) {
        assertThat(validate("{" + endpoint + "}", "{path: /usr/bin/curl}"))
                .singleElement()
                .asString()
                .startsWith("p.yaml:4:")
                .contains("warning: [" + tag + "]", message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "API",
                "API, REST, rules: [allow: {method: get, path: '**'}]",
                "API, protocol: rest, enforcement: audit, access: read-only",
                "API, MCP",
                "host: '*.example.com', port: 6443",
                "host: '2001:db8::1', port: 443"
            })
    void saysNothingAboutASoundEndpoint(String endpoint) {
        assertThat(validate("{" + endpoint + "}", "{path: /usr/bin/curl}")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', has no `binaries`",
        "{path: curl}, is not an absolute path",
        "{path: /usr/bin/curl/}, is not an absolute path of a file",
        "{path: \"**curl\"}, is not an absolute path",
        "{path: \"{/a}\"}, is not an absolute path"
    })
    void warnsAboutARuleThatGrantsNothing(String binaries, String message) {
        assertThat(validate("{API}", binaries)).singleElement().asString().contains("[GrantsNothing]", message);
    }

    @Test
    void doesNotCallAGlobThatMatchesAnExecutableHarmless() {
        assertThat(validate("{API}", "{path: '*/usr/bin/curl'}")).isEmpty();
    }

    @Test
    void limitsTheSizeOfAGlobButNotOfALiteral() {
        String entry = "{API, REST, rules: [allow: {method: GET, path: '%s'}]}";

        assertThat(validate(entry.formatted("/**".repeat(128)), "{path: /a}")).isEmpty();
        assertThat(validate(entry.formatted("/a".repeat(2000)), "{path: /a}")).isEmpty();
        assertThat(validate(entry.formatted("/*".repeat(129)), "{path: /a}"))
                .singleElement()
                .asString()
                .contains("error: [PatternLimit] the pattern has 129 wildcards, and the limit is 128");
        assertThat(validate("{API}", "{path: '/*" + "a".repeat(1023) + "'}"))
                .singleElement()
                .asString()
                .contains("error: [PatternLimit] the pattern has 1025 characters, and the limit is 1024");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{include_workdir: false, read_only: []}", "{read_write: [/./]}"})
    void warnsOfFilesThatAreNotConfined(String section) {
        assertThat(Validator.validate(PolicyReader.parse("version: 1\nfilesystem_policy: " + section, "p.yaml")))
                .singleElement()
                .asString()
                .startsWith("p.yaml:2:")
                .contains("warning: [Unconfined]");
    }

    private static List<Diagnostic> validate(String endpoints, String binaries) {
        String expanded = endpoints
                .replace("API", "host: a.example.com, port: 443")
                .replace("REST", REST)
                .replace("MCP", MCP);
        return Validator.validate(PolicyReader.parseUnvalidated(
                "version: 1\nnetwork_policies:\n  api:\n    endpoints: [" + expanded + "]\n    binaries: [" + binaries
                        + "]",
                "p.yaml"));
    }
}
