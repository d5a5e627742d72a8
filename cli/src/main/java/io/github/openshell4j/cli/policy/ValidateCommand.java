package io.github.openshell4j.cli.policy;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.Subcommand;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.text.Plural;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code validate}: would OpenShell load these files? */
@Command(
        name = "validate",
        description = {
            "Say whether OpenShell would load a policy, and warn about what loads but cannot work.",
            "Reports every error of every file, with its line and column."
        },
        exitCodeList = {"0:every file is valid", "1:a file is invalid", "2:a file cannot be read"},
        footer = {"openshell4j validate openshell/policy.yaml", "openshell4j validate --maximum openshell/maximum.yaml"
        })
public final class ValidateCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Policy files, in YAML or JSON.")
    private List<String> files = List.of();

    @Option(names = "--maximum", description = "The files are maximums, which may have `metadata` and `review`.")
    private boolean maximum;

    @Option(names = "--deny-warnings", description = "Fail on a warning too.")
    private boolean denyWarnings;

    @Override
    protected int run() {
        List<Object> results = new ArrayList<>();
        int exitCode = Exit.CLEAN;
        for (String name : files) {
            List<Diagnostic> found;
            try {
                found = PolicyReader.diagnose(file(name), name, maximum);
            } catch (InvalidInputException unreadable) {
                found = unreadable.errors();
                exitCode = Exit.ERROR;
            }
            long errors = found.stream().filter(Diagnostic::isError).count();
            if (errors > 0 || (denyWarnings && !found.isEmpty())) {
                exitCode = Math.max(exitCode, Exit.FINDINGS);
            }
            if (format() == Format.JSON) {
                results.add(Json.object("file", name, "valid", errors == 0, "diagnostics", Reports.diagnostics(found)));
            } else {
                report(out(), found);
                summarize(name, errors, found.size() - errors);
            }
        }
        if (format() == Format.JSON) {
            out().json(results);
        }
        return exitCode;
    }

    private void summarize(String name, long errors, long warnings) {
        String rest = warnings == 0 ? "" : ", " + Plural.of(warnings, "warning");
        if (errors > 0) {
            out().line(Icon.FAILURE, name, ": ", Plural.of(errors, "error"), rest);
        } else {
            out().line(warnings == 0 ? Icon.SUCCESS : Icon.WARNING, name, ": valid", rest);
        }
    }
}
