package io.github.openshell4j.core.declaration;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.testing.Declared;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeclarationsTest {
    private static Endpoint endpoint(String attributes) {
        Declared declared = Declared.of("egress api.example.com:443 " + attributes);
        assertThat(declared.problems()).isEmpty();
        return ((Declaration.Egress) declared.declarations().get(0)).endpoint();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Egress a.com:1                                     | UnknownDirective
            egress a.com:1 reason="open                        | MalformedDirective
            egress a.com:1 =x                                  | MalformedDirective
            egress a.com:1 acess=full                          | UnknownAttribute
            egress a.com:1 access=full access=full             | RepeatedAttribute
            egress reason=x                                    | WrongWordCount
            fs read /a path=/b                                 | WrongWordCount
            egress a.com                                       | MissingPort
            egress [2001:db8::1]                               | MissingPort
            egress a.com:65536                                 | BadPort
            egress a.com:+1                                    | BadPort
            egress a.com:４４３                                | BadPort
            egress :443                                        | BadHost
            egress a.com:8080:443                              | BadHost
            egress a..com:443                                  | BadHost
            egress münchen.de:443                              | BadHost
            egress *.com.:443                                  | BadHost
            egress a.**.com:443                                | BadHost
            egress a.b*.com:443                                | BadHost
            egress LOCALHOST.:443                              | UnreachableHost
            egress [::1]:443                                   | UnreachableHost
            egress [::ffff:127.0.0.1]:443                      | UnreachableHost
            egress a.com:1 access=full enforce=enforc          | UnknownValue
            egress a.com:1 allowed_ips=10.0.0.0/33             | BadAddressRange
            egress a.com:1 allowed_ips=0.0.0.0/0               | BadAddressRange
            egress a.com:1 deny=GET:/a                         | IncompatibleAttributes
            egress a.com:1 path=/a                             | IncompatibleAttributes
            egress a.com:1 access=full path=/{a,b}             | BadPath
            egress a.com:1 access=full path=/v*/**             | BadPath
            egress a.com:1 access=full deny=GET:/a[            | BadClause
            egress a.com:1 allow=GET:/a?q=                     | BadClause
            egress a.com:1 allow=GET:/a?q=%zz                  | BadClause
            egress a.com:1 allow=tools/call:x                  | BadClause
            egress a.com:1 protocol=graphql allow=query{}      | BadClause
            egress a.com:1 protocol=mcp allow=POST:/           | BadClause
            egress a.com:1 protocol=mcp allow=tools/*          | BadClause
            egress a.com:1 protocol=mcp allow=tools/call:      | BadClause
            egress a.com:1 protocol=mcp allow=tools/call:a,b   | BadClause
            egress a.com:1 protocol=mcp access=read-only       | IncompatibleAttributes
            egress a.com:1 protocol=mcp access=full mcp_versions=2024-11-05 | UnknownValue
            egress a.com:1 protocol=json-rpc access=full       | IncompatibleAttributes
            egress a.com:1 protocol=json-rpc allow=eth_*       | BadClause
            fs write /./                                       | BadPath
            fs read /a/..                                      | BadPath
            bin curl                                           | BadPath
            process user=4294967295                            | BadIdentity
            provider KEY profile=p name="a;b"                  | BadName
            provider KEY name=--global                         | BadName
            """)
    void refuses(String directive, String tag) {
        Declared declared = Declared.of(directive);
        assertThat(declared.problems()).containsExactly("1 error " + tag);
        assertThat(declared.diagnostics().get(0).help()).isNotBlank();
    }

    @Test
    void reportsEveryFaultOfEveryDirective() {
        assertThat(Declared.of("egress a.com:0 access=readonly reason=", "fs read here")
                        .problems())
                .containsExactly("1 error BadPort", "1 error MissingReason", "1 error UnknownValue", "2 error BadPath");
    }

    @Test
    void neverRepeatsWhatMayBeASecret() {
        assertThat(Declared.of("provider sk-live-123").diagnostics())
                .singleElement()
                .asString()
                .doesNotContain("sk-live");
    }

    @Test
    void takesNamesThatOnlyLookLikeLoopback() {
        assertThat(Declared.of("egress 127.example.com:443", "egress [2001:db8::1]:443")
                        .problems())
                .isEmpty();
    }

    @Test
    void readsQueriesAsInAUrl() {
        assertThat(endpoint("allow=GET:/v?/find?lang=en&lang=de&q=a%26b+**").allow())
                .containsExactly(
                        Entry.http("GET", "/v?/find", Map.of("lang", List.of("en", "de"), "q", List.of("a&b **"))));
    }

    @Test
    void spellsPathsAsOpenShellSeesThem() {
        assertThat(endpoint("access=full deny=\"GET:/my files/é/%40me/%2a/%5b/**\"")
                        .deny())
                .containsExactly(Entry.http("GET", "/my%20files/%C3%A9/@me/[*]/%5B/**"));
    }

    @Test
    void readsGraphqlFields() {
        assertThat(endpoint("protocol=graphql path=/graphql allow=\"query:Get* { viewer, repo* }\"")
                        .allow())
                .containsExactly(Entry.graphql("query", "Get*", List.of("viewer", "repo*")));
    }

    @Test
    void addsOnlyTheHandshakeToAnMcpTool() {
        Endpoint endpoint = endpoint("protocol=mcp allow=tools/call:search");
        assertThat(endpoint.allow().stream().flatMap(entry -> Clauses.of(entry).stream()))
                .containsExactly("initialize", "notifications/initialized", "tools/list", "tools/call:search");
        assertThat(endpoint.mcp().allowAllKnownMethods()).isFalse();
        assertThat(endpoint("protocol=mcp allow=resources/read mcp_versions=2026-07-28")
                        .allow())
                .extracting(Entry::method)
                .containsExactly("server/discover", "resources/read");
    }

    @Test
    void keepsADeniedToolAsADenyRule() {
        assertThat(endpoint("protocol=mcp access=full deny=tools/call:delete_*").deny())
                .containsExactly(Entry.rpc("tools/call", List.of("delete_*")));
    }

    @Test
    void takesPathsWithSpaces() {
        assertThat(Declared.of("fs read path=\"/opt/my files/\"")
                        .policy()
                        .filesystem()
                        .readOnly())
                .contains("/opt/my files");
    }

    @Test
    void warnsOfAttributesThatCannotWork() {
        assertThat(Declared.of(
                                "egress a.com:1 allow=GET:/p/a%2fb",
                                "egress b.com:1 enforce=audit",
                                "egress c.com:1 allow=GET:/p/a%2Fb allow_encoded_slash=true")
                        .problems())
                .containsExactly("1 warning EncodedSlash", "2 warning IgnoredAttribute");
    }
}
