package io.github.openshell4j.cli.generate;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.PathsOption;
import io.github.openshell4j.cli.frame.ProjectCommand;
import io.github.openshell4j.cli.image.Image;
import io.github.openshell4j.cli.image.ImageAdvice;
import io.github.openshell4j.cli.image.ImageInspector;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.provider.ProvidersScript;
import io.github.openshell4j.core.provider.Scaffolds;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.core.text.Plural;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code generate}: writes the policy. Everything that can refuse it runs before the first file is written. */
@Command(
        name = "generate",
        description = {
            "Write the policy that the code declares, and its providers.",
            "Standard output gets only the policy; the report, in any format, goes to standard error."
        },
        exitCodeList = {
            "0:written",
            "1:nothing was written: a declaration has an error, the maximum is not met, or the image cannot be inspected"
        },
        footer = {
            "openshell4j generate -o openshell/policy.yaml",
            "openshell4j generate -o openshell/policy.yaml --maximum openshell/maximum.yaml",
            "openshell4j generate --providers-out providers.sh --scaffold-profiles openshell/profiles"
        })
public final class GenerateCommand extends ProjectCommand {
    @Mixin
    private final PathsOption paths = new PathsOption();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where the policy goes (default: standard output).")
    private @Nullable String output;

    @Option(
            names = "--providers-out",
            paramLabel = "FILE",
            description = "Write the providers: as a script if FILE ends in .sh, otherwise as JSON.")
    private @Nullable String providersOut;

    @Option(
            names = "--scaffold-profiles",
            paramLabel = "DIR",
            description = "Draft a profile for each credential that has none. No file is overwritten.")
    private @Nullable String scaffolds;

    @Option(
            names = "--maximum",
            paramLabel = "FILE",
            description = "Write nothing unless the policy, with its providers' rules, is proved within this one.")
    private @Nullable String maximum;

    @Option(
            names = "--image",
            paramLabel = "IMAGE",
            description = "Suggest reads for directories of this local image, through docker or podman.")
    private @Nullable String image;

    @Option(
            names = "--image-inspect",
            paramLabel = "FILE",
            description = "With --image: saved output of `docker image inspect`, in place of an engine.")
    private @Nullable String imageInspect;

    @Override
    protected int run() {
        if (imageInspect != null && image == null) {
            throw usageError("`--image-inspect` needs `--image`");
        }
        Project project = project(paths);
        refuseToOverwriteInputs(project);
        Generation generation = project.generate();
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.addAll(generation.diagnostics());
        if (maximum != null && !generation.hasErrors()) {
            progress("proving the maximum");
            diagnostics.addAll(MaximumCheck.run(
                    generation.policy(),
                    generation.providers(),
                    PolicyReader.readMaximum(file(maximum), maximum),
                    maximum));
        }
        List<Directive> advice = List.of();
        if (image != null && !diagnostics.hasErrors()) {
            try {
                advice = ImageAdvice.of(inspect(image), generation.policy());
            } catch (InvalidInputException e) {
                diagnostics.addAll(e.errors());
            }
        }
        if (diagnostics.hasErrors()) {
            reportUnscanned(project);
            report(err(), diagnostics.errors());
            if (format() == Format.HUMAN) {
                err().line(
                                Icon.FAILURE,
                                Style.BAD.of(Plural.of(diagnostics.errors().size(), "error")),
                                "; nothing was written");
            }
            return Exit.FINDINGS;
        }

        List<String> drafted = write(project, generation);
        Stats stats =
                Stats.of(generation.declarations().size(), generation.policy().policy(), generation.providers());
        Summary summary = new Summary(stats, output, providersOut, drafted, maximum, image, advice);
        if (format() == Format.JSON) {
            diagnostics.addAll(project.notes());
            err().json(summary.json(diagnostics.list()));
        } else {
            report(err(), diagnostics.list());
            reportUnscanned(project);
            summary.print(err(), format());
        }
        return Exit.CLEAN;
    }

    /**
     * A generated policy in the place of the maximum or the base would pass, and keep growing, for ever after. In the
     * place of a source file, which one slip of the arguments can cause, it would destroy the declarations.
     */
    private void refuseToOverwriteInputs(Project project) {
        List<Path> taken = new ArrayList<>();
        Set<String> declaring = new HashSet<>();
        project.config().policy().base().ifPresent(base -> taken.add(Config.resolve(project.root(), base)));
        if (maximum != null) {
            taken.add(file(maximum));
        }
        taken.add(configOption().map(this::file).orElse(project.root().resolve(Config.FILE_NAME)));
        for (Directive directive : project.scan().directives()) {
            declaring.add(directive.location().file());
        }
        for (SourceFile source : project.files()) {
            if (declaring.contains(source.shownAs())) {
                taken.add(source.path());
            }
        }
        refuseToOverwrite(taken, output, providersOut);
    }

    private Image inspect(String name) {
        progress("inspecting the image");
        return imageInspect != null
                ? ImageInspector.read(file(imageInspect), imageInspect)
                : ImageInspector.inspect(name, terminal(), warning -> report(err(), List.of(warning)));
    }

    /** Writes the policy last, so that a failure leaves the old one. Returns the profiles that were drafted. */
    private List<String> write(Project project, Generation generation) {
        List<String> drafted = scaffolds == null ? List.of() : draftProfiles(scaffolds, project, generation);
        if (providersOut != null) {
            Path target = file(providersOut);
            if (providersOut.endsWith(".sh")) {
                TextFiles.write(
                        target,
                        providersOut,
                        ProvidersScript.of(
                                generation.providers(),
                                project.root(),
                                Objects.requireNonNullElse(output, "policy.yaml")));
                target.toFile().setExecutable(true);
            } else {
                TextFiles.write(target, providersOut, generation.providers().toJson());
            }
        }
        if (output == null) {
            out().document(generation.policyYaml());
        } else {
            TextFiles.write(file(output), output, generation.policyYaml());
        }
        return drafted;
    }

    private List<String> draftProfiles(String directory, Project project, Generation generation) {
        List<String> drafted = new ArrayList<>();
        Scaffolds.of(generation.providers(), generation.declarations(), project.config())
                .forEach((name, text) -> {
                    String shownAs = Path.of(directory, name).toString();
                    if (!Files.exists(file(shownAs), LinkOption.NOFOLLOW_LINKS)) {
                        TextFiles.write(file(shownAs), shownAs, text);
                        drafted.add(shownAs);
                    }
                });
        return drafted;
    }
}
