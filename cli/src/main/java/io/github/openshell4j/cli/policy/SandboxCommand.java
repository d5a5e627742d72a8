package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.effective.EffectivePolicy.Source;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Role;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The base of commands that work out a sandbox's effective policy from all that OpenShell would consult. */
abstract class SandboxCommand extends ProviderCommand {
    private static final String POLICY_VARIABLE = "OPENSHELL_SANDBOX_POLICY";

    @Option(names = "--global-policy", paramLabel = "FILE", description = "The gateway's global policy.")
    private @Nullable String global;

    @Option(
            names = "--policy",
            paramLabel = "FILE",
            description = "The sandbox's policy (default: the file that " + POLICY_VARIABLE + " names).")
    private @Nullable String sandbox;

    @Option(names = "--image-policy", paramLabel = "FILE", description = "The image's /etc/openshell/policy.yaml.")
    private @Nullable String imagePolicy;

    @Option(
            names = "--image-root",
            paramLabel = "DIR",
            description = "The image's unpacked files: they give its policy, and which baseline paths exist.")
    private @Nullable String imageRoot;

    /** The file of each policy that exists, by precedence. */
    final Map<Source, String> policyFiles() {
        Map<Source, String> files = new EnumMap<>(Source.class);
        if (global != null) {
            files.put(Source.GLOBAL, global);
        }
        if (sandbox != null || !terminal().variable(POLICY_VARIABLE).isEmpty()) {
            files.put(Source.SANDBOX, sandbox != null ? sandbox : terminal().variable(POLICY_VARIABLE));
        }
        Optional.ofNullable(imagePolicy)
                .or(() -> image().flatMap(ImageRoot::policyFile))
                .ifPresent(name -> files.put(Source.IMAGE, name));
        return files;
    }

    /** A reader for each of {@link #policyFiles}; the sandbox's own is held to {@code role}. */
    final Map<Source, Supplier<SourcedPolicy>> policies(Role role) {
        Map<Source, Supplier<SourcedPolicy>> policies = new EnumMap<>(Source.class);
        policyFiles()
                .forEach((source, name) -> policies.put(
                        source,
                        () -> PolicyReader.read(file(name), name, source == Source.SANDBOX ? role : Role.AUTHORED)));
        return policies;
    }

    /** Which baseline paths exist: all of them, unless the image's files were given. */
    final Predicate<String> existsInImage() {
        Optional<ImageRoot> image = image();
        return path -> image.isEmpty() || image.get().has(path);
    }

    final boolean knowsImage() {
        return imageRoot != null;
    }

    final boolean hasPolicyOption() {
        return sandbox != null;
    }

    /** The policy that took precedence, as reports name it. */
    static String describe(Source source, @Nullable String file) {
        String kind = switch (source) {
            case GLOBAL -> "the gateway's global policy";
            case SANDBOX -> "the sandbox's policy";
            case IMAGE -> "the image's policy";
            case DEFAULT -> "OpenShell's default policy";
        };
        return file == null ? kind : kind + " (" + file + ")";
    }

    private Optional<ImageRoot> image() {
        return Optional.ofNullable(imageRoot).map(name -> ImageRoot.open(file(name), name));
    }
}
