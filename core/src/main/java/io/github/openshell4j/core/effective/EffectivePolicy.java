package io.github.openshell4j.core.effective;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.Landlock;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Role;
import io.github.openshell4j.core.validation.Validator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * What a sandbox enforces.
 *
 * @param source which policy took precedence
 * @param policy that policy, with provider rules and baseline paths, and the origin of each part
 * @param warnings what loads, but may not work
 */
public record EffectivePolicy(Source source, SourcedPolicy policy, List<Diagnostic> warnings) {
    public EffectivePolicy {
        warnings = List.copyOf(warnings);
    }

    /** Where a base policy comes from. The first that exists is used whole; they are never merged. */
    public enum Source {
        /** The gateway's global policy, which also suppresses provider rules. */
        GLOBAL,
        /** The policy that the sandbox was created or last updated with. */
        SANDBOX,
        /** The image's {@code /etc/openshell/policy.yaml}. */
        IMAGE,
        /** OpenShell's built-in policy. */
        DEFAULT
    }

    /**
     * Works out the effective policy. Only the policy that takes precedence is read.
     *
     * @param policies a way to read each policy that exists
     * @throws InvalidInputException if the sandbox would not start
     */
    public static EffectivePolicy resolve(
            Map<Source, Supplier<SourcedPolicy>> policies,
            List<AttachedProvider> providers,
            Predicate<String> existsInImage) {
        Source source = Arrays.stream(Source.values())
                .filter(policies::containsKey)
                .findFirst()
                .orElse(Source.DEFAULT);
        SourcedPolicy base = read(source, policies.getOrDefault(source, EffectivePolicy::builtIn));
        SourcedPolicy sum = source == Source.GLOBAL ? base : ProviderRules.addTo(base, providers);
        SourcedPolicy effective = Baseline.addTo(sum, existsInImage);
        Diagnostics found = new Diagnostics();
        found.addAll(Validator.validate(effective, Role.EFFECTIVE, Set.of()));
        found.addAll(CredentialChecks.check(effective, providers, source == Source.GLOBAL));
        found.throwIfErrors();
        return new EffectivePolicy(source, effective, found.list());
    }

    /**
     * A policy plus one rule for each provider, which is what a maximum has to hold. It has no baseline paths.
     *
     * @throws InvalidInputException if the sum is not a valid policy
     */
    public static SourcedPolicy withProviders(SourcedPolicy base, List<AttachedProvider> providers) {
        if (providers.isEmpty()) {
            return base;
        }
        SourcedPolicy sum = ProviderRules.addTo(base, providers);
        Diagnostics errors = new Diagnostics();
        errors.addAll(Validator.errors(sum, Role.COMPARED, Set.of()));
        errors.throwIfErrors();
        return sum;
    }

    private static SourcedPolicy read(Source source, Supplier<SourcedPolicy> reader) {
        try {
            return reader.get();
        } catch (InvalidInputException e) {
            Diagnostic first = e.errors().get(0);
            if (source != Source.IMAGE || first.tag() == IoTag.UNREADABLE_FILE) {
                throw e;
            }
            List<Diagnostic> errors = new ArrayList<>(e.errors());
            errors.add(Diagnostic.error(
                            EffectiveTag.INVALID_IMAGE_POLICY,
                            Location.of(first.location().file()),
                            "the image's policy is invalid, so the sandbox would not start; no default takes its place")
                    .withHelp("fix it in the image, or create the sandbox with `--policy`"));
            throw new InvalidInputException(errors);
        }
    }

    private static SourcedPolicy builtIn() {
        FilesystemPolicy filesystem = new FilesystemPolicy(
                true,
                List.of("/bin", "/usr", "/lib", "/proc", "/dev/urandom", "/etc", "/var/log"),
                List.of("/tmp", "/dev/null"));
        Policy policy = new Policy(filesystem, Landlock.BEST_EFFORT, ProcessPolicy.UNSET, Map.of(), Map.of());
        List<Origin> origin = List.of(Origin.at(Location.of("OpenShell's default policy")));
        Map<FieldPath, List<Origin>> origins = new LinkedHashMap<>();
        origins.put(FieldPath.ROOT, origin);
        origins.put(FieldPath.LANDLOCK, origin);
        for (int i = 0; i < filesystem.readOnly().size(); i++) {
            origins.put(FieldPath.READ_ONLY.index(i), origin);
        }
        for (int i = 0; i < filesystem.readWrite().size(); i++) {
            origins.put(FieldPath.READ_WRITE.index(i), origin);
        }
        return new SourcedPolicy(policy, new Origins(origins));
    }
}
