package io.github.openshell4j.cli.importer;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.Subcommand;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.Plural;
import io.github.openshell4j.core.validation.PolicyTag;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Comparison;
import io.github.openshell4j.prover.Comparison.Relation;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.List;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Turns a hand-written policy into a project that generates it. */
@Command(
        name = "import",
        description = {
            "Turn a hand-written policy into annotated Java and a config.",
            "What annotations cannot say goes into a base policy. No file is ever overwritten."
        },
        footer = "openshell4j import policy.yaml --into agent --package com.acme.agent",
        exitCodeList = {
            "0:imported",
            "1:the result would not mean the same, so nothing was written",
            "2:usage or I/O error, an invalid policy, or a file that exists"
        })
public final class ImportCommand extends Subcommand {
    @Parameters(paramLabel = "POLICY", description = "The policy to import.")
    private String policy = "";

    @Option(
            names = "--into",
            required = true,
            paramLabel = "DIR",
            description = "The root of the project to write into.")
    private String into = "";

    @Option(names = "--package", paramLabel = "NAME", description = "The package of the Java file (default: sandbox).")
    private String packageName = "sandbox";

    @Override
    protected List<Format> formats() {
        return List.of();
    }

    @Override
    protected int run() {
        if (!SourceVersion.isName(packageName)) {
            throw usageError("`" + packageName + "` is not the name of a Java package");
        }
        SourcedPolicy original = PolicyReader.read(file(policy), policy);
        refuseIfUnconfined(original);
        ImportedProject project = ImportedProject.of(
                original.policy(), String.valueOf(file(policy).getFileName()), packageName);
        refuseToOverwrite(project);

        progress("comparing the result with the original");
        Comparison comparison = Prover.create().compare(original, project.generated());
        if (comparison.gained() instanceof Verdict.Exceeds || comparison.lost() instanceof Verdict.Exceeds) {
            report(
                    err(),
                    List.of(
                            Diagnostic.error(
                                            ImportTag.IMPORT_DIFFERS,
                                            Location.of(policy),
                                            "annotations would not give the same policy")
                                    .withHelp(
                                            "name this file as `base` under `[policy]`, and move its rules into code one by one")));
            return Exit.FINDINGS;
        }
        project.files().forEach((name, text) -> {
            TextFiles.write(file(into).resolve(name), shown(name), text);
            out().line("wrote ", shown(name));
        });
        summarise(original.policy(), project, comparison);
        return Exit.CLEAN;
    }

    /** The generator never writes such a policy, and the fault is easier to see in the original. */
    private static void refuseIfUnconfined(SourcedPolicy original) {
        for (Diagnostic found : Validator.validate(original)) {
            if (found.tag() == PolicyTag.UNCONFINED) {
                throw new InvalidInputException(Diagnostic.error(found.tag(), found.location(), found.message())
                        .withHelp(found.help()));
            }
        }
    }

    private void refuseToOverwrite(ImportedProject project) {
        Diagnostics diagnostics = new Diagnostics();
        for (String name : project.files().keySet()) {
            if (Files.exists(file(into).resolve(name), LinkOption.NOFOLLOW_LINKS)) {
                diagnostics.add(Diagnostic.error(
                                ImportTag.FILE_EXISTS,
                                Location.of(shown(name)),
                                "the file exists, so nothing was written")
                        .withHelp("import into an empty directory, and copy what you need from there"));
            }
        }
        diagnostics.throwIfErrors();
    }

    private void summarise(Policy original, ImportedProject project, Comparison comparison) {
        int endpoints = original.rules().values().stream()
                .mapToInt(rule -> rule.endpoints().size())
                .sum();
        boolean proved = comparison.relation() == Relation.EQUIVALENT;
        if (!proved) {
            Verdict undecided =
                    comparison.gained() instanceof Verdict.Undecided ? comparison.gained() : comparison.lost();
            report(
                    err(),
                    List.of(Diagnostic.warning(
                                    ImportTag.IMPORT_UNPROVED,
                                    Location.of(policy),
                                    "the result is not proved to mean the same: "
                                            + ((Verdict.Undecided) undecided).detail())
                            .withHelp("compare it with what `generate --root " + into + "` prints")));
        }
        out().line(
                        proved ? Icon.SUCCESS : Icon.WARNING,
                        project.declaredEndpoints() + " of " + Plural.of(endpoints, "endpoint") + " in annotations",
                        proved ? "; proved to mean the same as " + policy : "; not proved to mean the same");
    }

    private String shown(String name) {
        return into + (into.endsWith("/") ? "" : "/") + name;
    }
}
