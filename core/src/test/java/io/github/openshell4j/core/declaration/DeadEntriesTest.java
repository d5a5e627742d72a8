package io.github.openshell4j.core.declaration;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.testing.Declared;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeadEntriesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            | GET:/users/{id}          | placeholder
            | GET:/users/:id/keys      | placeholder
            | GET:/admin,DELETE:/users | not a list
            | DELETE:*                 | write `/**`
            | GET:*.pem                | write `/**/*.pem`
            | GET:/v1//admin           | rewrites
            | GET:/v1/../admin/**      | rewrites
            | GET:/*/./admin           | rewrites
            | GET:/admin;x             | rewrites
            | GET:/100%                | rewrites
            path=/v1/**  | GET:/admin/** | not relative
            path=/v1/**  | GET:/v1       | not relative
            protocol=mcp | delete_repo   | `tools/call:delete_repo`
            protocol=mcp | tools/cal     | did you mean `tools/call`
            """)
    void anEntryThatMatchesNothingIsAnErrorInADenyAndAWarningInAnAllow(String setting, String clause, String advice) {
        String egress = "egress a.example.com:443 " + (setting == null ? "" : setting);

        Declared denying = Declared.of(egress + " access=full deny=" + clause);
        Declared allowing = Declared.of(egress + " allow=" + clause);

        assertThat(denying.problems()).containsExactly("1 error DeniesNothing");
        assertThat(denying.diagnostics().toString()).contains(advice);
        assertThat(allowing.problems()).containsExactly("1 warning NeverMatches");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deny=GET:/admin**",
                "deny=GET:/**.pem",
                "deny=DELETE:/items?force",
                "deny=GET:/files?name=*",
                "protocol=mcp deny=tools/call:*"
            })
    void aDenyThatMissesSomeOfWhatItSeemsToNameIsAWarning(String deny) {
        assertThat(Declared.of("egress a.example.com:443 access=full " + deny).problems())
                .containsExactly("1 warning NarrowDeny");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "deny=*:**",
                "deny=GET:**/keys",
                "deny=GET:*/keys",
                "deny=GET:/",
                "deny=GET:/a/**/z/",
                "deny=GET:/{a,b}/.*",
                "deny=GET:/v?/é/%40me/%2A",
                "deny=GET:/[:]id",
                "deny=GET:/a%2*",
                "deny=POST:/models/*:generate",
                "deny=GET:/files?name=**",
                "path=/v1/** deny=GET:/**/keys",
                "path=/é/** deny=GET:/é/keys",
                "protocol=mcp deny=acme/reset deny=resources/read deny=tools/call:delete_*"
            })
    void aDenyThatWorksIsLeftAlone(String deny) {
        assertThat(Declared.of("egress a.example.com:443 access=full " + deny).problems())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fs read /data/*",
                "fs write /home/${user}/cache",
                "egress a.example.com:443 protocol=websocket allow=WEBSOCKET_TEXT:/feed",
                "egress a.example.com:443 protocol=websocket allow=subscription"
            })
    void aGrantThatCannotWorkIsAWarning(String line) {
        assertThat(Declared.of(line).problems()).containsExactly("1 warning NeverMatches");
    }
}
