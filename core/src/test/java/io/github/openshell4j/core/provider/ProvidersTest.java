package io.github.openshell4j.core.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.effective.AttachedProvider;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.profile.Profile;
import io.github.openshell4j.core.profile.ProfileReader;
import io.github.openshell4j.core.profile.Profiles;
import io.github.openshell4j.core.testing.Declared;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProvidersTest {
    private static final String GITHUB = """
            id: github
            display_name: GitHub
            credentials: [{name: token, env_vars: [GITHUB_TOKEN, GH_TOKEN]}]
            endpoints: [{host: api.github.com, port: 443, protocol: rest, access: read-only, enforcement: enforce}]
            binaries: [/usr/bin/gh]
            """;

    @TempDir
    Path dir;

    private final Diagnostics diagnostics = new Diagnostics();

    private Providers resolve(Declared declared, Path profile) {
        TextFiles.write(profile, "profile", GITHUB);
        Profiles profiles = Profiles.load(List.of(profile.getParent()), dir, diagnostics);
        return Providers.resolve(declared.declarations(), declared.config(), profiles, declared.sourced(), diagnostics);
    }

    private Providers resolve(Declared declared) {
        return resolve(declared, dir.resolve("profiles/github.yaml"));
    }

    private Profile scaffold(String... lines) {
        Declared declared = Declared.of(lines);
        Map<String, String> files = Scaffolds.of(resolve(declared), declared.declarations(), declared.config());
        assertThat(files).containsOnlyKeys("my-key.yaml");
        return ProfileReader.parse(files.get("my-key.yaml"), dir.resolve("my-key.yaml"), "my-key.yaml");
    }

    @Test
    void looksAProfileUpByAttributeThenConfigThenVariable() {
        Providers providers = resolve(
                Declared.of(
                                "provider GITHUB_TOKEN",
                                "provider A profile=written name=a-prod",
                                "provider B",
                                "provider C")
                        .configured(
                                "[providers]\nexpect = [\"GH_TOKEN\"]\n[providers.env]\nA = \"configured\"\nB = \"configured\""));

        assertThat(Json.parse(providers.toJson(), Location.of("")).raw())
                .isEqualTo(Json.parse("""
                {"version": 1,
                 "providers": [
                   {"instance": "a-prod", "profile": "written", "credentials": ["A"], "sources": ["App.java:2"], "profile_endpoints": []},
                   {"instance": "configured", "profile": "configured", "credentials": ["B"], "sources": ["App.java:3"], "profile_endpoints": []},
                   {"instance": "github", "profile": "github", "credentials": ["GH_TOKEN", "GITHUB_TOKEN"],
                    "sources": ["App.java:1", "openshell-annotate.toml: [providers].expect"], "profile_endpoints": ["api.github.com:443"]}],
                 "unmapped": [{"env": "C", "sources": ["App.java:4"]}]}
                """, Location.of("")).raw());
        assertThat(providers.attached()).extracting(AttachedProvider::name).containsExactly("github");
        assertThat(diagnostics.list()).extracting(Diagnostic::tag).containsExactly(ProviderTag.UNMAPPED_CREDENTIAL);
    }

    @ParameterizedTest
    @CsvSource({"A profile=p, A profile=q", "A profile=p name=m, A name=n", "A profile=p name=n, B profile=q name=n"})
    void refusesDeclarationsThatDisagree(String first, String second) {
        resolve(Declared.of("provider " + first, "provider " + second));
        assertThat(diagnostics.list())
                .singleElement()
                .asString()
                .contains("App.java:2: error: [ConflictingProvider]", "App.java:1");
    }

    @Test
    void warnsOnlyWhenAProfileAlreadyServesTheBinary() {
        resolve(Declared.of(
                "provider GH_TOKEN",
                "egress api.github.com:443 allow=GET:/a",
                "egress api.github.com:443 allow=GET:/b bin=/usr/bin/gh"));
        assertThat(diagnostics.list()).singleElement().asString().contains("App.java:3: warning: [RepeatsProfile]");
    }

    @Test
    void aScaffoldKeepsTheAllowListOfItsOwnHost() {
        Profile profile = scaffold(
                "egress other.com:443 access=full", "", "", "egress a.com:443 allow=POST:/charges", "provider MY_KEY");

        assertThat(profile.envVars()).containsExactly("MY_KEY");
        assertThat(profile.binaries()).containsExactly(Declared.JAVA);
        assertThat(profile.endpoints()).singleElement().satisfies(endpoint -> {
            assertThat(endpoint.host()).isEqualTo("a.com");
            assertThat(endpoint.grants()).containsExactly(Entry.http("POST", "/charges"));
        });
    }

    @Test
    void aScaffoldNamesNoHostWhenItCannotTellWhich() {
        assertThat(scaffold("egress a.com:443", "provider MY_KEY", "egress b.com:443")
                        .endpoints())
                .isEmpty();
    }

    @Test
    void aScaffoldGivesNoBinaryAnothersRequests() {
        Profile profile = scaffold(
                "provider _MY__KEY scope=file",
                "egress a.com:443 allow=GET:/a",
                "egress a.com:443 access=full bin=/usr/bin/curl",
                "egress b.com:1 tls=skip");

        assertThat(profile.binaries()).containsExactly(Declared.JAVA);
        assertThat(profile.endpoints()).extracting(Endpoint::access).containsExactly(null, null);
        assertThat(profile.endpoints().get(1).credentials().allowUninspected()).isTrue();
    }

    @ParameterizedTest
    @EnabledOnOs({OS.LINUX, OS.MAC})
    @ValueSource(
            strings = {
                "root/profiles",
                "root/a $(touch run) `touch run` \"b\\ '}",
                "outside",
                "out $(touch run) \"b\\ '}\ntouch run"
            })
    void theScriptPassesAnyPathAsOneArgument(String folder) throws Exception {
        Path root = Files.createDirectories(dir.resolve("root")).toRealPath();
        Path profile = root.resolveSibling(folder).resolve("git $HOME hub.yaml");
        Providers providers = resolve(Declared.of("provider GH_TOKEN name=work", "provider OTHER"), profile);
        Files.writeString(root.resolve("providers.sh"), ProvidersScript.of(providers, root, "policy\ntouch run"));
        Path standIn = Files.createDirectory(dir.resolve("bin")).resolve("openshell");
        Files.writeString(standIn, "#!/bin/sh\n[ \"$2\" = describe ] && exit 1\nprintf '<%s>' \"$@\"\n");
        assertThat(standIn.toFile().setExecutable(true)).isTrue();

        ProcessBuilder builder = new ProcessBuilder("bash", "providers.sh")
                .directory(root.toFile())
                .redirectErrorStream(true);
        builder.environment().merge("PATH", standIn.getParent().toString(), (old, added) -> added + ":" + old);
        builder.environment().remove("OPENSHELL_PROFILES_DIR");
        Process script = builder.start();

        assertThat(new String(script.getInputStream().readAllBytes(), UTF_8))
                .isEqualTo("<profile><import><-f><" + profile
                        + "><--global><provider><create><--name><work><--type><github><--credential><GH_TOKEN>");
        assertThat(script.waitFor()).isZero();
        assertThat(root.resolve("run")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"id: [", "display_name: Keys", "Id: keys\ncredentials: []"})
    void aSkippedFileMayBeTheProfileOfAnUnmappedCredential(String text) {
        assertThat(resolve(Declared.of("provider KEY")).unseenRules()).isEmpty();

        TextFiles.write(dir.resolve("profiles/keys.yaml"), "keys.yaml", text);

        assertThat(resolve(Declared.of("provider GH_TOKEN")).unseenRules()).isEmpty();
        assertThat(resolve(Declared.of("provider KEY")).unseenRules())
                .singleElement()
                .extracting(Providers.Unseen::error)
                .asString()
                .contains("App.java:1", "[UnseenRules]", "profiles/keys.yaml");
    }

    @ParameterizedTest
    @CsvSource({"'', is not inspected", "access=full enforce=audit, `enforcement`", "tls=skip, `tls`"})
    void warnsOfAnEgressThatOpenShellRefusesBesideTheProfile(String settings, String cause) {
        resolve(Declared.of("egress api.github.com:443 " + settings, "provider GH_TOKEN"));

        assertThat(diagnostics.list())
                .filteredOn(found -> found.tag() == ProviderTag.REFUSED_WITH_PROVIDER)
                .anySatisfy(found -> assertThat(found.toString()).contains("App.java:1", cause));
    }
}
