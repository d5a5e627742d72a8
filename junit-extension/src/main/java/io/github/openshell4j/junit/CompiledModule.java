package io.github.openshell4j.junit;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.effective.EffectivePolicy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.provider.Providers;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * A module whose compiler output is known to agree with its sources, and what those generate with its libraries.
 *
 * @param withProviders the policy with the rules that its providers add, which is what a maximum must hold
 * @param lostDeclarations warnings about declarations in files that are not read
 */
record CompiledModule(
        Build build,
        Path root,
        Config config,
        SourcedPolicy policy,
        String yaml,
        Providers providers,
        SourcedPolicy withProviders,
        List<Diagnostic> lostDeclarations) {

    /** Reads the sources as the processor did, and fails the test if they are faulty or its output is stale. */
    static CompiledModule of(Build build, ClassLoader classPath) {
        try {
            ProcessorOutput output = new ProcessorOutput(build);
            Project project = output.project().classPath(classPath).open();
            output.requireFresh(project);
            Neighbours.requireFresh(project, build.isGradle(), classPath);
            Generation generation = project.generate();
            return new CompiledModule(
                    build,
                    project.root(),
                    project.config(),
                    generation.policy(),
                    generation.policyYaml(),
                    generation.providers(),
                    EffectivePolicy.withProviders(
                            generation.policy(), generation.providers().attached()),
                    project.lostDeclarations());
        } catch (InvalidInputException e) {
            throw new AssertionFailedError(e.getMessage());
        }
    }

    Path resolve(String file) {
        return Config.resolve(root, file).normalize();
    }

    /** What a sandbox enforces, in an image that has every baseline path. */
    SourcedPolicy effective() {
        return Baseline.addTo(withProviders, path -> true);
    }

    @Nullable
    String jvm() {
        return config.languages().get("java");
    }

    /** The failure of a claim about the whole sandbox, if some provider adds rules that cannot be seen. */
    Optional<String> unseenRules(String claim) {
        return providers.unseenRules().stream()
                .map(unseen -> "\n" + unseen.error())
                .reduce(String::concat)
                .map(causes -> "cannot prove " + claim + causes);
    }

    /** The line to add to a proof's report if there is a provider that it does not count, or nothing. */
    String caveat() {
        return providers.caveat().map(caveat -> "\n  " + caveat).orElse("");
    }

    boolean usesCredentials() {
        return !providers.instances().isEmpty() || !providers.unmapped().isEmpty();
    }
}
