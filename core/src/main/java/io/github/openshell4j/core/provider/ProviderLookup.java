package io.github.openshell4j.core.provider;

import static io.github.openshell4j.core.provider.ProviderTag.BAD_PROFILE_ID;
import static io.github.openshell4j.core.provider.ProviderTag.CONFLICTING_PROVIDER;
import static io.github.openshell4j.core.provider.ProviderTag.REPEATS_PROFILE;
import static io.github.openshell4j.core.provider.ProviderTag.UNMAPPED_CREDENTIAL;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.effective.AttachedProvider;
import io.github.openshell4j.core.effective.EffectivePolicy;
import io.github.openshell4j.core.effective.EffectiveTag;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.profile.Profile;
import io.github.openshell4j.core.profile.Profiles;
import io.github.openshell4j.core.provider.Providers.Instance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Maps credentials to profiles, and groups them into providers. */
final class ProviderLookup {
    private final Config config;
    private final Profiles profiles;
    private final Diagnostics diagnostics;
    private final Map<String, Instance> instances = new TreeMap<>();

    ProviderLookup(Config config, Profiles profiles, Diagnostics diagnostics) {
        this.config = config;
        this.profiles = profiles;
        this.diagnostics = diagnostics;
    }

    Providers resolve(List<Credential> credentials, SourcedPolicy policy) {
        List<Credential> unmapped = new ArrayList<>();
        for (Credential credential : credentials) {
            String id = profileId(credential);
            String name = agreed("name", credential);
            if (id.isEmpty()) {
                unmapped.add(credential);
                diagnostics.add(
                        Diagnostic.warning(
                                        UNMAPPED_CREDENTIAL,
                                        credential.location(config),
                                        "no provider profile is known for `" + credential.variable() + "`")
                                .withHelp(
                                        "add `profile=ID`, set `profiles_dir` under `[providers]`, or run `generate --scaffold-profiles DIR`"));
            } else if (!id.matches("\\w[\\w-]*")) {
                diagnostics.add(Diagnostic.error(
                                BAD_PROFILE_ID,
                                credential.location(config),
                                "the profile of `" + credential.variable() + "` has the id `" + id + "`")
                        .withHelp("an id is made of lower-case letters and digits, with `-` between them"));
            } else {
                add(name.isEmpty() ? id : name, id, credential);
            }
        }
        for (Instance instance : instances.values()) {
            if (instance.profile() != null) {
                warnOfRepeats(instance.profile(), policy);
            }
        }
        Providers providers = new Providers(List.copyOf(instances.values()), unmapped, unseenRules(unmapped));
        if (!providers.attached().isEmpty() && !diagnostics.hasErrors()) {
            warnIfRefused(policy, providers.attached());
        }
        return providers;
    }

    private List<Providers.Unseen> unseenRules(List<Credential> unmapped) {
        List<Providers.Unseen> unseen = new ArrayList<>();
        for (Instance instance : instances.values()) {
            if (instance.profile() == null) {
                unseen.add(unseen(
                        instance.name(),
                        instance.credentials().get(0),
                        "provider `" + instance.name() + "` adds the rules of profile `" + instance.profileId()
                                + "`, which is not at hand"));
            }
        }
        for (Credential credential : profiles.skipped().isEmpty() ? List.<Credential>of() : unmapped) {
            unseen.add(unseen(
                    "", credential, "`" + credential.variable() + "` has no profile, and a skipped file may be it"));
        }
        return unseen;
    }

    private Providers.Unseen unseen(String provider, Credential credential, String message) {
        List<String> skipped =
                profiles.skipped().stream().map(Location::fileAndLine).toList();
        String help = skipped.isEmpty()
                ? "put the profile in the directory that `[providers] profiles_dir` names"
                : "fix or remove what could not be read as a profile: " + String.join(", ", skipped);
        return new Providers.Unseen(
                provider,
                Diagnostic.error(ProviderTag.UNSEEN_RULES, credential.location(config), message)
                        .withHelp(help));
    }

    /** A policy and a profile that are valid apart can be refused together. */
    private void warnIfRefused(SourcedPolicy policy, List<AttachedProvider> attached) {
        try {
            EffectivePolicy.resolve(Map.of(EffectivePolicy.Source.SANDBOX, () -> policy), attached, path -> false);
        } catch (InvalidInputException refusal) {
            for (Diagnostic error : refusal.errors()) {
                // A provider that the base policy binds may be attached by hand.
                if (error.tag() != EffectiveTag.UNUSABLE_CREDENTIAL) {
                    diagnostics.add(Diagnostic.warning(
                                    ProviderTag.REFUSED_WITH_PROVIDER,
                                    error.location(),
                                    "OpenShell would refuse the policy beside its providers: " + error.message())
                            .withHelp(
                                    error.tag() == EffectiveTag.UNINSPECTED_CREDENTIAL
                                            ? "add `access` or `allow` to this egress, or remove it and leave the host to the profile"
                                            : error.help()));
                }
            }
        }
    }

    private String profileId(Credential credential) {
        String id = agreed("profile", credential);
        if (id.isEmpty()) {
            id = config.providers().env().getOrDefault(credential.variable(), "");
        }
        return id.isEmpty()
                ? profiles.supplying(credential.variable()).map(Profile::id).orElse("")
                : id;
    }

    /** The value that the declarations of a variable give an attribute, or empty. Only one provider can supply it. */
    private String agreed(String key, Credential credential) {
        Directive first = null;
        for (Declaration.Provider declaration : credential.declarations()) {
            Directive directive = declaration.directive();
            if (first == null) {
                first = directive.has(key) ? directive : null;
            } else if (directive.has(key) && !directive.value(key).equals(first.value(key))) {
                diagnostics.add(Diagnostic.error(
                                CONFLICTING_PROVIDER,
                                directive.location(),
                                "`" + credential.variable() + "` has `" + key + "=" + directive.value(key)
                                        + "` here, but `" + key + "=" + first.value(key) + "` at "
                                        + first.location().fileAndLine())
                        .withHelp("only one provider can supply a variable: keep one of them"));
            }
        }
        return first == null ? "" : first.value(key);
    }

    private void add(String name, String id, Credential credential) {
        Instance earlier = instances.get(name);
        if (earlier != null && !earlier.profileId().equals(id)) {
            diagnostics.add(Diagnostic.error(
                            CONFLICTING_PROVIDER,
                            credential.location(config),
                            "the provider `" + name + "` has the profile `" + id + "` here, but `" + earlier.profileId()
                                    + "` at " + earlier.sources().get(0))
                    .withHelp("a provider has one profile: give one of them another `name=`"));
            return;
        }
        List<Credential> credentials = new ArrayList<>(earlier == null ? List.of() : earlier.credentials());
        credentials.add(credential);
        instances.put(name, new Instance(name, id, profiles.byId(id).orElse(null), credentials));
    }

    private void warnOfRepeats(Profile profile, SourcedPolicy policy) {
        policy.policy().rules().forEach((key, rule) -> {
            for (int i = 0; i < rule.endpoints().size(); i++) {
                Endpoint own = rule.endpoints().get(i);
                if (lists(profile, own) && (profile.binaries().isEmpty() || sharesBinary(profile, rule))) {
                    diagnostics.add(
                            Diagnostic.warning(
                                            REPEATS_PROFILE,
                                            policy.origins().locate(FieldPath.endpoint(key, i)),
                                            "the profile `" + profile.id() + "` lists `" + own.host()
                                                    + "` too, and their grants add up")
                                    .withHelp(
                                            profile.binaries().isEmpty()
                                                    ? "list the programs that may use its endpoints under `binaries` in the profile"
                                                    : "remove this egress, or take its program out of the profile's `binaries`"));
                }
            }
        });
    }

    private static boolean lists(Profile profile, Endpoint own) {
        return profile.endpoints().stream()
                .anyMatch(listed -> listed.host().equalsIgnoreCase(own.host())
                        && !Collections.disjoint(listed.ports(), own.ports()));
    }

    private static boolean sharesBinary(Profile profile, NetworkRule rule) {
        return profile.binaries().stream()
                .map(Glob::binary)
                .anyMatch(listed -> rule.binaries().stream().map(Glob::binary).anyMatch(listed::overlaps));
    }
}
