package io.github.openshell4j.core.provider;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.effective.AttachedProvider;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.profile.Profile;
import io.github.openshell4j.core.profile.Profiles;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The providers that a sandbox needs.
 *
 * @param instances sorted by name
 * @param unmapped the credentials that no profile is known for, sorted by variable
 * @param unseenRules the providers whose rules cannot be seen; while there is one, nothing can be proved about the
 *     connections that the sandbox will allow
 */
public record Providers(List<Instance> instances, List<Credential> unmapped, List<Unseen> unseenRules) {
    private static final int VERSION = 1;

    public Providers {
        instances = List.copyOf(instances);
        unmapped = List.copyOf(unmapped);
        unseenRules = List.copyOf(unseenRules);
    }

    /** Finds a provider for each declared or expected credential. */
    public static Providers resolve(
            List<Declaration> declarations,
            Config config,
            Profiles profiles,
            SourcedPolicy policy,
            Diagnostics diagnostics) {
        return new ProviderLookup(config, profiles, diagnostics)
                .resolve(Credential.collect(declarations, config), policy);
    }

    /** The providers whose profiles are at hand, and whose rules therefore are known. */
    public List<AttachedProvider> attached() {
        List<AttachedProvider> attached = new ArrayList<>();
        for (Instance instance : instances) {
            if (instance.profile() != null) {
                attached.add(new AttachedProvider(instance.name(), instance.profile()));
            }
        }
        return attached;
    }

    /** What a proof has to own up to: a credential without a profile gets no provider from us, but needs one. */
    public Optional<String> caveat() {
        List<String> variables = unmapped.stream().map(Credential::variable).toList();
        return variables.isEmpty()
                ? Optional.empty()
                : Optional.of("not counting a provider for " + String.join(", ", variables)
                        + ": none has a profile in `[providers] profiles_dir`");
    }

    /** The text of {@code providers.json}. */
    public String toJson() {
        List<Object> providers = new ArrayList<>();
        for (Instance instance : instances) {
            providers.add(Json.object(
                    "instance", instance.name(),
                    "profile", instance.profileId(),
                    "credentials", instance.variables(),
                    "sources", instance.sources(),
                    "profile_endpoints", instance.profileEndpoints()));
        }
        List<Object> missing = new ArrayList<>();
        for (Credential credential : unmapped) {
            missing.add(Json.object("env", credential.variable(), "sources", credential.sources()));
        }
        return Json.pretty(Json.object("version", VERSION, "providers", providers, "unmapped", missing));
    }

    /**
     * Why the rules of a provider cannot be seen.
     *
     * @param provider its name, or empty if even that is unknown
     */
    public record Unseen(String provider, Diagnostic error) {}

    /**
     * One provider.
     *
     * @param profile null if only its id is known
     * @param credentials sorted by variable
     */
    public record Instance(
            String name, String profileId, @Nullable Profile profile, List<Credential> credentials) {
        public Instance {
            credentials = List.copyOf(credentials);
        }

        public List<String> variables() {
            return credentials.stream().map(Credential::variable).toList();
        }

        public List<String> sources() {
            return credentials.stream()
                    .flatMap(credential -> credential.sources().stream())
                    .distinct()
                    .sorted(Utf8Order.INSTANCE)
                    .toList();
        }

        List<String> profileEndpoints() {
            Set<String> destinations = new LinkedHashSet<>();
            for (Endpoint endpoint : profile == null ? List.<Endpoint>of() : profile.endpoints()) {
                for (int port : endpoint.ports()) {
                    destinations.add(endpoint.host() + ":" + port);
                }
            }
            return List.copyOf(destinations);
        }
    }
}
