package io.github.openshell4j.cli.scan;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.PathsOption;
import io.github.openshell4j.cli.frame.ProjectCommand;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Renderer;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.Scan;
import io.github.openshell4j.core.text.Plural;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code scan}: lists what a project declares. */
@Command(
        name = "scan",
        description = "List the directives and annotations of a project, and check each by itself.",
        exitCodeList = {"0:all are valid", "1:one has an error"},
        footer = {"openshell4j scan", "openshell4j scan src/main Dockerfile --json"})
public final class ScanCommand extends ProjectCommand {
    @Mixin
    private final PathsOption paths = new PathsOption();

    @Override
    protected int run() {
        Project project = project(paths);
        Scan scan = project.scan();
        if (format() == Format.JSON) {
            printJson(scan);
        } else if (format() == Format.COMPACT) {
            printCompact(scan);
        } else {
            printWithSource(scan);
        }
        report(err(), scan.diagnostics());
        reportUnscanned(project);
        summarize(scan);
        return scan.hasErrors() ? Exit.FINDINGS : Exit.CLEAN;
    }

    private void printJson(Scan scan) {
        List<Object> directives = new ArrayList<>();
        for (Declaration declaration : scan.declarations()) {
            directives.add(Listing.json(declaration));
        }
        List<Object> errors = new ArrayList<>();
        for (Diagnostic diagnostic : scan.diagnostics()) {
            if (diagnostic.isError()) {
                errors.add(Json.object(
                        "file",
                        diagnostic.location().file(),
                        "line",
                        diagnostic.location().line(),
                        "message",
                        diagnostic.message()));
            }
        }
        out().json(Json.object("directives", directives, "errors", errors));
    }

    private void printCompact(Scan scan) {
        for (Declaration declaration : scan.declarations()) {
            String reason = declaration.reason().isEmpty() ? "" : "  # " + declaration.reason();
            out().line(
                            declaration.location().fileAndLine(),
                            "  ",
                            Listing.verb(declaration),
                            " ",
                            Listing.subject(declaration),
                            Style.DIM.of(reason));
        }
    }

    private void printWithSource(Scan scan) {
        Renderer renderer = renderer(out());
        for (Declaration declaration : scan.declarations()) {
            String settings = Listing.settings(declaration);
            out().line(
                            Style.NOTE.of(Listing.verb(declaration)),
                            " ",
                            Style.BOLD.of(Listing.subject(declaration)),
                            settings.isEmpty() ? "" : " " + settings);
            renderer.source(declaration.location().wholeLine());
            out().line();
        }
    }

    private void summarize(Scan scan) {
        int declarations = scan.declarations().size();
        if (format() == Format.COMPACT) {
            err().line(declarations + " directive(s) in " + scan.files().size() + " file(s)");
        } else if (format() == Format.HUMAN) {
            String found = Plural.of(declarations, "declaration") + " in "
                    + Plural.of(scan.files().size(), "file");
            if (scan.hasErrors()) {
                long errors =
                        scan.diagnostics().stream().filter(Diagnostic::isError).count();
                out().line(Icon.FAILURE, found, ", and ", Style.BAD.of(Plural.of(errors, "error")));
            } else {
                out().line(Icon.SUCCESS, found);
            }
        }
    }
}
