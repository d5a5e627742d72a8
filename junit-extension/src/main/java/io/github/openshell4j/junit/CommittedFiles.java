package io.github.openshell4j.junit;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.drift.Drift;
import io.github.openshell4j.core.drift.ProviderDrift;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.prover.DriftLabels;
import io.github.openshell4j.prover.Prover;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** The policy and the providers file in the repository, beside what the code generates for them. */
final class CommittedFiles {
    static final int MAX_BYTES = 4 * TextFiles.MIB;

    /** Why a file is not what the code generates, with both texts for an IDE to compare. */
    record Difference(String report, String committed, String generated) {}

    /** A file, the text that belongs in it, and the lines that say how some other text differs in meaning. */
    private record Target(String name, Path path, String generated, Function<String, List<String>> compare) {}

    private final CompiledModule module;
    private final List<Target> targets = new ArrayList<>();

    CommittedFiles(CompiledModule module, String policy, String providers) {
        this.module = module;
        if (policy.isBlank()) {
            throw new ExtensionConfigurationException("`policy` is blank: name the committed policy, or leave it out");
        }
        if (String.valueOf(module.resolve(policy).getFileName())
                .toLowerCase(Locale.ROOT)
                .matches("maximum\\W.*")) {
            throw new ExtensionConfigurationException("`policy` names the file that is generated, so an update would"
                    + " overwrite `" + policy + "`: write `maximum = \"" + policy + "\"`");
        }
        targets.add(new Target(policy, module.resolve(policy), module.yaml(), text -> comparePolicy(text, policy)));
        if (!providers.isEmpty() && (module.usesCredentials() || Files.exists(module.resolve(providers)))) {
            if (includes(module.resolve(providers))) {
                throw new ExtensionConfigurationException(
                        "`" + policy + "` cannot be both the policy and the providers file");
            }
            targets.add(new Target(
                    providers,
                    module.resolve(providers),
                    module.providers().toJson(),
                    text -> compareProviders(text, providers)));
        }
    }

    /** Whether {@code file} is one of these files, under any name. */
    boolean includes(Path file) {
        try {
            for (Target target : targets) {
                if (target.path.equals(file)
                        || (Files.exists(file) && Files.exists(target.path) && Files.isSameFile(target.path, file))) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw TextFiles.unreadable(file.toString(), e);
        }
    }

    List<Difference> differences() {
        List<Difference> differences = new ArrayList<>();
        for (Target target : targets) {
            difference(target).ifPresent(differences::add);
        }
        return differences;
    }

    /** Writes each file, also if only its comments are out of date, and tells what that accepted. */
    List<String> update() {
        List<String> log = new ArrayList<>();
        for (Target target : targets) {
            Optional<Difference> difference = Files.exists(target.path) ? difference(target) : Optional.empty();
            TextFiles.write(target.path, target.name, target.generated);
            difference.ifPresent(accepted -> log.add(accepted.report()));
            log.add("wrote " + target.name);
        }
        return log;
    }

    private static Optional<Difference> difference(Target target) {
        if (!Files.exists(target.path)) {
            return Optional.of(new Difference(target.name + " does not exist yet", "", target.generated));
        }
        String text = "";
        try {
            text = TextFiles.read(target.path, target.name, MAX_BYTES);
            List<String> changes = text.equals(target.generated) ? List.of() : target.compare.apply(text);
            String headline = target.name + " differs from the code";
            return changes.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Difference(Reports.list(headline, "change", changes), text, target.generated));
        } catch (InvalidInputException e) {
            return Optional.of(new Difference(String.valueOf(e.getMessage()), text, target.generated));
        }
    }

    private List<String> comparePolicy(String text, String name) {
        Drift drift = Drift.between(PolicyReader.parse(text, name), module.policy());
        List<String> lines = new ArrayList<>();
        DriftLabels.of(drift, Prover.create())
                .forEach((change, relation) -> lines.add(Reports.change(change, relation)
                        + (drift.unmanaged().contains(change.section())
                                ? "\n      to keep it, move it to the file that `[policy] base` names"
                                : "")));
        return lines;
    }

    private List<String> compareProviders(String text, String name) {
        return ProviderDrift.between(text, name, module.providers().toJson()).stream()
                .map(Reports::change)
                .toList();
    }
}
