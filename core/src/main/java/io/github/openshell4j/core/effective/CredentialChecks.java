package io.github.openshell4j.core.effective;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the gateway asks of a policy and its attached providers together, so that no secret goes astray. */
final class CredentialChecks {
    private static final List<String> AWS_KEYS = List.of("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY");

    private final Origins origins;
    private final List<AttachedProvider> providers;
    private final boolean isGlobal;
    private final List<Diagnostic> found = new ArrayList<>();

    private CredentialChecks(Origins origins, List<AttachedProvider> providers, boolean isGlobal) {
        this.origins = origins;
        this.providers = providers;
        this.isGlobal = isGlobal;
    }

    static List<Diagnostic> check(SourcedPolicy effective, List<AttachedProvider> providers, boolean isGlobal) {
        CredentialChecks checks = new CredentialChecks(effective.origins(), providers, isGlobal);
        checks.variables();
        effective.policy().rules().forEach((key, rule) -> {
            for (int i = 0; i < rule.endpoints().size(); i++) {
                Endpoint endpoint = rule.endpoints().get(i);
                checks.inspection(endpoint, FieldPath.endpoint(key, i));
                checks.binding(endpoint, FieldPath.endpoint(key, i).key("credential_binding"));
                checks.signing(endpoint, FieldPath.endpoint(key, i).key("credential_signing"));
            }
        });
        return checks.found;
    }

    private void variables() {
        Map<String, String> suppliers = new HashMap<>();
        for (AttachedProvider provider : providers) {
            for (String variable : provider.profile().envVars()) {
                String rival = suppliers.putIfAbsent(variable, provider.name());
                if (rival != null) {
                    found.add(Diagnostic.warning(
                                    EffectiveTag.PROVIDER_CLASH,
                                    Location.of(provider.profile().shownAs()),
                                    "the providers `" + rival + "` and `" + provider.name() + "` can both fill `"
                                            + variable + "`")
                            .withHelp("OpenShell refuses them if both do: give that variable to only one"));
                    break;
                }
            }
        }
    }

    private void inspection(Endpoint endpoint, FieldPath field) {
        if (endpoint.credentials().allowUninspected() || (endpoint.protocol() != null && !endpoint.tlsSkip())) {
            return;
        }
        for (AttachedProvider provider : providers) {
            if (provider.profile().hasCredentials() && (binds(endpoint, provider) || reaches(provider, endpoint))) {
                error(
                        EffectiveTag.UNINSPECTED_CREDENTIAL,
                        field,
                        "`" + endpoint.host() + "` takes the credential of `" + provider.name()
                                + "`, but is not inspected",
                        "set a `protocol` with no `tls: skip`, or add `allow_uninspected_credentials: true`");
                return;
            }
        }
    }

    private void binding(Endpoint endpoint, FieldPath field) {
        String name = endpoint.credentials().boundProvider();
        if (name.isEmpty()) {
            return;
        }
        Optional<AttachedProvider> bound =
                providers.stream().filter(p -> binds(endpoint, p)).findFirst();
        if (isGlobal) {
            unusable(field, "a global policy cannot bind a provider", "remove `credential_binding`");
        } else if (bound.isEmpty()) {
            unusable(field, "the provider `" + name + "` is not attached", "attach it, or remove the binding");
        } else if (!bound.get().profile().endpoints().isEmpty()) {
            unusable(
                    field,
                    "the provider `" + name + "` cannot be bound, as its profile lists its own endpoints",
                    "remove the binding, and list this endpoint in the profile");
        }
    }

    private void signing(Endpoint endpoint, FieldPath field) {
        if (!endpoint.credentials().signing().isEmpty()
                && providers.stream()
                        .filter(provider -> provider.profile().envVars().containsAll(AWS_KEYS))
                        .noneMatch(provider -> binds(endpoint, provider) || reaches(provider, endpoint))) {
            unusable(
                    field,
                    "no attached provider has AWS keys for `" + endpoint.host() + "`",
                    "attach one whose profile lists this endpoint, or name it in `credential_binding`");
        }
    }

    private static boolean binds(Endpoint endpoint, AttachedProvider provider) {
        return endpoint.credentials().boundProvider().equals(provider.name());
    }

    private static boolean reaches(AttachedProvider provider, Endpoint endpoint) {
        return provider.profile().endpoints().stream()
                .anyMatch(scope -> !Collections.disjoint(scope.ports(), endpoint.ports())
                        && Glob.host(scope.host()).overlaps(Glob.host(endpoint.host())));
    }

    private void unusable(FieldPath field, String message, String help) {
        error(EffectiveTag.UNUSABLE_CREDENTIAL, field, message, help);
    }

    private void error(EffectiveTag tag, FieldPath field, String message, String help) {
        found.add(Diagnostic.error(tag, origins.locate(field), message).withHelp(help));
    }
}
