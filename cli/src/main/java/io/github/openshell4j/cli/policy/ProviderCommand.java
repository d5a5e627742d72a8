package io.github.openshell4j.cli.policy;

import io.github.openshell4j.cli.frame.ProjectCommand;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.effective.AttachedProvider;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.profile.Profile;
import io.github.openshell4j.core.profile.ProfileReader;
import io.github.openshell4j.core.profile.Profiles;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.provider.Providers;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Option;

/** The base of commands that judge a policy together with the providers that are attached to its sandbox. */
abstract class ProviderCommand extends ProjectCommand {
    @Option(
            names = "--provider",
            paramLabel = "[NAME=]PROFILE",
            description = "An attached provider: a profile's file, or its id among the project's profiles. Repeatable.")
    private List<String> providers = List.of();

    /**
     * The policy that the code generates, and the providers that it declares.
     *
     * @param unseenRules a warning for each further provider whose rules cannot be seen
     */
    record Code(SourcedPolicy policy, List<AttachedProvider> providers, List<Diagnostic> unseenRules) {}

    /** A project without declarations is most likely the wrong directory, so it is refused with this advice. */
    final Code code(String insteadOfCode) {
        Project project = project();
        Generation generation = project.generate();
        reportUnscanned(project);
        if (generation.declarations().isEmpty()
                && !generation.hasErrors()
                && project.config().policy().base().isEmpty()) {
            throw usageError("nothing under `" + root() + "` declares any access: " + insteadOfCode);
        }
        List<String> given =
                providers(List.of()).stream().map(AttachedProvider::name).toList();
        List<Diagnostic> unseen = generation.providers().unseenRules().stream()
                .filter(rules -> !given.contains(rules.provider()))
                .map(Providers.Unseen::error)
                .map(error -> Diagnostic.warning(error.tag(), error.location(), error.message())
                        .withHelp(error.help()))
                .toList();
        report(err(), unseen);
        return new Code(generation.policy(), generation.providers().attached(), unseen);
    }

    /** Those of {@code --provider}, after any of {@code others} that they do not replace by name. */
    final List<AttachedProvider> providers(List<AttachedProvider> others) {
        Map<String, AttachedProvider> byName = new LinkedHashMap<>();
        others.forEach(provider -> byName.put(provider.name(), provider));
        Set<String> given = new HashSet<>();
        for (String option : providers) {
            int equals = option.indexOf('=');
            Profile profile = profile(option.substring(equals + 1));
            String name = equals > 0 ? option.substring(0, equals) : profile.id();
            if (!given.add(name)) {
                throw usageError("two providers are named `" + name + "`: name one with `--provider NAME=PROFILE`");
            }
            byName.put(name, new AttachedProvider(name, profile));
        }
        return List.copyOf(byName.values());
    }

    private Profile profile(String idOrFile) {
        if (idOrFile.contains(".") || idOrFile.contains("/")) {
            return ProfileReader.read(file(idOrFile), idOrFile);
        }
        Diagnostics skipped = new Diagnostics();
        Profiles profiles = project().profiles(skipped);
        return profiles.byId(idOrFile).orElseThrow(() -> {
            report(err(), skipped.list());
            return usageError("no profile has the id `" + idOrFile + "`: "
                    + (profiles.ids().isEmpty()
                            ? "give its file, or `--profiles-dir`"
                            : Spelling.suggest(idOrFile, profiles.ids())));
        });
    }
}
