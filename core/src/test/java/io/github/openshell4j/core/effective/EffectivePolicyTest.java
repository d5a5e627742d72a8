package io.github.openshell4j.core.effective;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.effective.EffectivePolicy.Source;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.profile.ProfileReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectivePolicyTest {
    private static final String INSPECTED = "host: api.github.com, port: 443, protocol: rest, access: read-only";
    private static final AttachedProvider GITHUB = provider("Work-GitHub!", """
            id: github
            credentials: [{name: token, env_vars: [GITHUB_TOKEN]}]
            endpoints: [{%s, enforcement: enforce}]
            binaries: [/usr/bin/gh]
            """.formatted(INSPECTED));
    private static final AttachedProvider AWS = provider(
            "aws", "{id: aws, credentials: [{name: k, env_vars: [AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY]}]}");

    @Test
    void theFirstPolicyThatExistsIsUsedWholeAndTheRestAreNotRead() {
        EffectivePolicy effective = EffectivePolicy.resolve(
                Map.of(Source.SANDBOX, file("process: {run_as_user: sandbox}"), Source.IMAGE, file("broken: [")),
                List.of(),
                path -> true);

        assertThat(effective.source()).isEqualTo(Source.SANDBOX);
        assertThat(effective.policy().policy())
                .isEqualTo(new Policy(null, null, new ProcessPolicy("sandbox", ""), Map.of(), Map.of()));
    }

    @Test
    void aGlobalPolicySuppressesProviderRules() {
        EffectivePolicy effective = EffectivePolicy.resolve(
                Map.of(Source.GLOBAL, file(""), Source.SANDBOX, file(rule(INSPECTED))), List.of(GITHUB), path -> true);

        assertThat(effective.source()).isEqualTo(Source.GLOBAL);
        assertThat(effective.policy().policy()).isEqualTo(Policy.EMPTY);
    }

    @Test
    void anInvalidImagePolicyStopsStartup() {
        assertThatThrownBy(() -> EffectivePolicy.resolve(
                        Map.of(Source.IMAGE, file(rule("host: a.example.com, port: 443, tls: terminate"))),
                        List.of(),
                        path -> true))
                .hasMessageContaining("[RemovedSetting]")
                .hasMessageContaining(
                        "[InvalidImagePolicy] the image's policy is invalid, so the sandbox would not start");
    }

    @Test
    void aProvidersRuleBringsTheBaselineIntoTheDefaultPolicy() {
        EffectivePolicy alone = EffectivePolicy.resolve(Map.of(), List.of(), path -> true);
        SourcedPolicy attached =
                EffectivePolicy.resolve(Map.of(), List.of(GITHUB), path -> true).policy();

        assertThat(alone.source()).isEqualTo(Source.DEFAULT);
        assertThat(alone.policy().policy().filesystem().readOnly())
                .containsExactly("/bin", "/usr", "/lib", "/proc", "/dev/urandom", "/etc", "/var/log");
        assertThat(attached.policy().filesystem().readOnly()).hasSize(8).endsWith("/app");
        assertThat(attached.origins().of(FieldPath.READ_ONLY.index(7))).containsExactly(Baseline.ORIGIN);
        assertThat(attached.origins().of(FieldPath.endpoint("_provider_work_github", 0)))
                .map(Origin::toString)
                .containsExactly("provider Work-GitHub! (profile.yaml:3)");
    }

    @Test
    void addsOnlyTheBaselinePathsThatExistAndAreNotListed() {
        Supplier<SourcedPolicy> policy = file("filesystem_policy: {read_only: [/tmp, /usr/]}\n" + rule(INSPECTED));

        assertThat(Baseline.addTo(policy.get(), Set.of("/usr", "/tmp", "/dev/null")::contains)
                        .policy()
                        .filesystem())
                .isEqualTo(new FilesystemPolicy(false, List.of("/tmp", "/usr/", "/usr"), List.of("/dev/null")));
    }

    @Test
    void providersWhoseNamesCollideGetNumberedRules() {
        List<AttachedProvider> providers = Stream.of("a-b", "_A.B_", "a b", "é")
                .map(name -> new AttachedProvider(name, GITHUB.profile()))
                .toList();

        assertThat(EffectivePolicy.withProviders(file("").get(), providers)
                        .policy()
                        .rules())
                .containsOnlyKeys("_provider_a_b", "_provider_a_b_2", "_provider_a_b_3", "_provider_unnamed");
        assertThat(EffectivePolicy.resolve(Map.of(), providers.subList(0, 2), path -> true)
                        .warnings())
                .singleElement()
                .asString()
                .contains("[ProviderClash] the providers `a-b` and `_A.B_` can both fill `GITHUB_TOKEN`");
    }

    @Test
    void aRuleThatIsValidAloneMayConflictWithAProviders() {
        assertThatThrownBy(() ->
                        EffectivePolicy.withProviders(file(rule(INSPECTED)).get(), List.of(GITHUB)))
                .hasMessageStartingWith("policy.yaml:2:38: error: [ConflictingEndpoints] `api.github.com` overlaps"
                        + " `api.github.com` (profile.yaml:3) on port 443, but `enforcement` is `audit` here");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            host: '*.github.com', port: 443                                          | UninspectedCredential
            host: '*.github.com', port: 443, allow_uninspected_credentials: true     |
            host: api.github.com, port: 22                                           |
            host: s3.example.com, port: 443, credential_binding: {provider: aws}     | UninspectedCredential
            S3, credential_binding: {provider: other}                                | `other` is not attached
            S3, credential_binding: {provider: Work-GitHub!}                         | lists its own endpoints
            S3, credential_signing: sigv4, signing_service: s3                       | no attached provider has AWS keys
            S3, credential_signing: sigv4, signing_service: s3, credential_binding: {provider: aws} |
            """)
    void checksWhereCredentialsMayGo(String endpoint, String error) {
        Map<Source, Supplier<SourcedPolicy>> policies = Map.of(
                Source.SANDBOX,
                file(rule(endpoint.replace("S3", "host: s3.example.com, port: 443, protocol: rest, access: full"))));
        Supplier<EffectivePolicy> resolve = () -> EffectivePolicy.resolve(policies, List.of(GITHUB, AWS), path -> true);

        if (error == null) {
            assertThat(resolve.get().warnings()).isEmpty();
        } else {
            assertThatThrownBy(resolve::get).hasMessageContaining(error);
        }
    }

    private static String rule(String endpoint) {
        return "network_policies: {own: {endpoints: [{" + endpoint + "}], binaries: [path: /usr/bin/java]}}";
    }

    private static Supplier<SourcedPolicy> file(String sections) {
        return () -> PolicyReader.parse("version: 1\n" + sections, "policy.yaml");
    }

    private static AttachedProvider provider(String name, String profile) {
        return new AttachedProvider(name, ProfileReader.parse(profile, Path.of("profile.yaml"), "profile.yaml"));
    }
}
