package io.github.openshell4j.cli.drift;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.PathsOption;
import io.github.openshell4j.cli.frame.ProjectCommand;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.drift.Change;
import io.github.openshell4j.core.drift.Drift;
import io.github.openshell4j.core.drift.ProviderDrift;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.text.ShellWord;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Comparison.Relation;
import io.github.openshell4j.prover.DriftLabels;
import io.github.openshell4j.prover.Prover;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code drift}: compares a committed policy with the code. */
@Command(
        name = "drift",
        description = {
            "Compare a committed policy with what the code declares.",
            "Order, rule names, comments and line numbers do not count. Each change is missing (declared, not committed),"
                    + " extra or changed; applies live or at startup; and, by itself, would make the committed policy wider,"
                    + " narrower, equivalent or incomparable. That label is undecided where Z3 is needed and cannot load,"
                    + " and for the changes that are left after ten seconds plus 20 ms for each change."
        },
        exitCodeList = {
            "0:no drift",
            "1:drift, an error in the declarations, or a policy that OpenShell would refuse",
            "2:a file cannot be read or parsed"
        },
        footer = {
            "openshell4j drift --policy openshell/policy.yaml",
            "openshell4j drift --policy openshell/policy.yaml --providers openshell/providers.json --json"
        })
public final class DriftCommand extends ProjectCommand {
    private static final int MAX_PROVIDERS_BYTES = 16 * TextFiles.MIB;

    @Mixin
    private final PathsOption paths = new PathsOption();

    @Option(names = "--policy", required = true, paramLabel = "FILE", description = "The committed policy.")
    private String policy = "";

    @Option(names = "--providers", paramLabel = "FILE", description = "The committed providers.json, to compare too.")
    private @Nullable String providers;

    @Option(
            names = "--strict",
            description = "Count landlock and network_middlewares sections that were added by hand.")
    private boolean strict;

    @Override
    protected int run() {
        SourcedPolicy committed = PolicyReader.readUnvalidated(file(policy), policy);
        Project project = project(paths);
        Generation generation = project.generate();
        reportUnscanned(project);
        List<Diagnostic> errors = Stream.concat(
                        generation.diagnostics().stream(), Validator.validate(committed).stream())
                .filter(Diagnostic::isError)
                .toList();
        if (!errors.isEmpty()) {
            report(err(), errors);
            return Exit.FINDINGS;
        }

        Drift drift = Drift.between(committed, generation.policy());
        List<Finding> findings = label(drift, strict ? drift.changes() : drift.managedChanges());
        if (providers != null) {
            String text = TextFiles.read(file(providers), providers, MAX_PROVIDERS_BYTES);
            for (Change change : ProviderDrift.between(
                    text, providers, generation.providers().toJson())) {
                findings.add(Finding.ofProvider(change));
            }
        }
        List<String> unmanaged = strict
                ? List.of()
                : drift.unmanaged().stream().map(Change.Section::keyword).toList();

        if (format() == Format.JSON) {
            out().json(Json.object(
                    "findings", findings.stream().map(Finding::json).toList(), "unmanaged", unmanaged));
        } else {
            print(findings, unmanaged);
            summarize(findings, generation.declarations().size());
        }
        return findings.isEmpty() ? Exit.CLEAN : Exit.FINDINGS;
    }

    /** The usual run has no change, and never loads the prover. */
    private List<Finding> label(Drift drift, List<Change> changes) {
        List<Finding> findings = new ArrayList<>();
        if (!changes.isEmpty()) {
            progress("proving which changes widen the policy");
            Map<Change, Relation> labels = DriftLabels.of(drift, Prover.create());
            for (Change change : changes) {
                findings.add(new Finding(change, labels.getOrDefault(change, Relation.UNDECIDED)));
            }
        }
        return findings;
    }

    private void print(List<Finding> findings, List<String> unmanaged) {
        for (Finding finding : findings) {
            finding.printHeadline(out());
            if (format() == Format.HUMAN) {
                finding.printOrigins(renderer(out()));
                out().line();
            }
        }
        for (String section : unmanaged) {
            out().line(
                            Style.NOTE.of("note"),
                            "     ",
                            section,
                            " was added by hand and is not compared; `generate` drops it unless it is in `[policy] base`");
        }
    }

    private void summarize(List<Finding> findings, int declarations) {
        if (findings.isEmpty()) {
            out().line(Style.GOOD.of("no drift"), ": " + policy + " matches " + declarations + " directive(s)");
            return;
        }
        boolean restart = findings.stream().anyMatch(Finding::needsNewSandbox);
        err().line(
                        Style.BAD.of("drift"),
                        ": " + findings.size() + " finding(s); ",
                        restart ? "those marked [startup] need a new sandbox" : "a running sandbox can load them all");
        if (format() == Format.HUMAN) {
            List<String> accept = new ArrayList<>(List.of("openshell4j", "generate", "-o", policy));
            if (providers != null) {
                accept.addAll(List.of("--providers-out", providers));
            }
            accept.addAll(projectArguments(paths));
            err().line(
                            "to accept: ",
                            Style.CODE.of(accept.stream().map(ShellWord::quote).collect(Collectors.joining(" "))));
        }
    }
}
