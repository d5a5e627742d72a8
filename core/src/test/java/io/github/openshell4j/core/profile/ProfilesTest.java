package io.github.openshell4j.core.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.FieldPath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfilesTest {
    private static final String BILLING = """
            id: billing-api
            display_name: Billing API
            inference_capable: false
            credentials:
              - {name: api_key, env_vars: [BILLING_KEY, BILLING_TOKEN], refresh: {strategy: external}}
            endpoints:
              - host: api.example.com
                port: 443
                protocol: json-rpc
                json_rpc_max_body_bytes: 9
                rules: [allow: {method: charge}]
              - {host: b.example.com, port: 443, protocol: rest, rules: [allow: {method: GET, path: /, query: {v: {glob: "1*"}}}]}
            binaries: [/usr/bin/curl, {path: /usr/bin/wget}]
            """;

    @TempDir
    Path root;

    private final Diagnostics diagnostics = new Diagnostics();

    @Test
    void readsWhatBearsOnAccessAndPassesOverTheRest() throws IOException {
        write("profiles/billing.yaml", "\uFEFF" + BILLING.replace("\n", "\r\n"));

        Profile profile = load("profiles").supplying("BILLING_TOKEN").orElseThrow();

        assertThat(profile.id()).isEqualTo("billing-api");
        assertThat(profile.binaries()).containsExactly("/usr/bin/curl", "/usr/bin/wget");
        assertThat(profile.endpoints().get(0).maxBodyBytes()).isEqualTo(9);
        assertThat(profile.endpoints().get(1).allow().get(0).query()).isEqualTo(Map.of("v", List.of("1*")));
        assertThat(profile.origins().locate(FieldPath.ROOT.key("endpoints").index(1)))
                .hasToString("profiles/billing.yaml:12:5");
        assertThat(diagnostics.list()).isEmpty();
    }

    @Test
    void takesDirectoriesInOrderAndFilesByName() throws IOException {
        write("first/b.YML", "id: b\ncredentials: [{name: k, env_vars: [KEY]}]\nendpoints:\n");
        write("first/a.json", "{\"id\": \"a\", \"credentials\": [{\"name\": \"k\", \"env_vars\": [\"KEY\"]}]}");
        write("first/policy.yaml", "version: 1");
        write("first/notes.txt", "id: c");
        write("second/a.yaml", "id: a");

        Profiles profiles = load("first", "second", "first/.");

        assertThat(profiles.ids()).containsExactly("a", "b");
        assertThat(profiles.supplying("KEY")).map(Profile::shownAs).contains("first/a.json");
        assertThat(profiles.supplying("OTHER")).isEmpty();
        assertThat(diagnostics.list())
                .singleElement()
                .asString()
                .startsWith(
                        "second/a.yaml:1:5: warning: [DuplicateProfile] the profile `a` is already defined in first/a.json");
    }

    @Test
    void aProfileWithErrorsFailsWhenItIsUsedAndNotBefore() throws IOException {
        write("profiles/billing.yaml", BILLING.replace("rules: [allow: {method: charge}]", "acess: full"));
        write("profiles/other.yaml", "id: other");

        Profiles profiles = load("profiles");

        assertThat(profiles.byId("other")).isPresent();
        assertThatThrownBy(() -> profiles.byId("billing-api"))
                .hasMessageContaining("billing.yaml:11:5: error: [UnknownField]");
        assertThatThrownBy(() -> profiles.supplying("BILLING_KEY")).hasMessageContaining("did you mean `access`?");
    }

    @Test
    void saysWhichFileItCouldNotParse() throws IOException {
        write("profiles/broken.yaml", "id: a\nendpoints: [");

        assertThat(load("profiles").ids()).isEmpty();
        assertThat(diagnostics.list())
                .singleElement()
                .asString()
                .contains("profiles/broken.yaml:2:", "[SkippedProfile]");
    }

    @Test
    void aMissingDirectoryIsAnError() {
        assertThatThrownBy(() -> load("nowhere"))
                .hasMessage("nowhere: error: [UnreadableFile] cannot read it: no such file");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {id: My_API}                                                       | `My_API` is not a profile id
            {id: a--b}                                                         | is not a profile id
            {id: a, binaries: [" "]}                                           | a binary's path is blank
            {id: a, credentials: [{env_vars: [A]}]}                            | has no `name`
            {id: a, endpoints: [{allowed_ips: [10.0.0.1], port: 1}]}           | has no `host`
            {id: a, endpoints: [{host: a, port: 1, protocol: rest}]}           | needs `access` or `rules`
            {id: a, endpoints: [{host: a, port: 1, credential_binding: {}}]}   | cannot have `credential_binding`
            """)
    void refusesAProfileThatOpenShellWouldNotImport(String text, String message) throws IOException {
        write("a.yaml", text);

        assertThatThrownBy(() -> ProfileReader.read(root.resolve("a.yaml"), "a.yaml"))
                .hasMessageContaining(message);
    }

    private Profiles load(String... directories) {
        return Profiles.load(Stream.of(directories).map(root::resolve).toList(), root, diagnostics);
    }

    private void write(String name, String text) throws IOException {
        TextFiles.write(root.resolve(name), name, text);
    }
}
