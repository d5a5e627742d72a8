package io.github.openshell4j.cli.logs;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.ProjectCommand;
import io.github.openshell4j.cli.logs.advice.Declared;
import io.github.openshell4j.cli.logs.advice.Report;
import io.github.openshell4j.cli.logs.advice.Tally;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration.Egress;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Compares what a sandbox logged with what the code declares. */
@Command(
        name = "diff-logs",
        description = {
            "Compare sandbox logs with the declarations, and suggest what to add or remove.",
            "Without --root or --config, the root is the nearest directory, from here upwards, that has a config."
        },
        footer = {"openshell4j diff-logs run.log", "openshell4j diff-logs --write run.ocsf.jsonl"},
        exitCodeList = {
            "0:nothing to suggest",
            "1:a suggestion, even if it was written; a faulty declaration; with --deny-stale, a stale one",
            "2:a log, the config or an option cannot be used, or --write cannot write"
        })
public final class DiffLogsCommand extends ProjectCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "LOG",
            description = "Logs in OpenShell's shorthand or as OCSF JSON Lines; - is standard input.")
    private List<String> logs = new ArrayList<>();

    @Option(names = "--write", description = "Add the suggested directives to the code, and show each.")
    private boolean write;

    @Option(
            names = "--observed-file",
            paramLabel = "FILE",
            description = "Where --write puts directives that have no place in the code, relative to the root"
                    + " (default: openshell/observed-egress.sh).")
    private String observedFile = "openshell/observed-egress.sh";

    @Option(names = "--deny-stale", description = "Fail if the logs show no use of a declared egress.")
    private boolean denyStale;

    @Override
    protected int run() {
        Project project = project();
        Generation generation = project.generate();
        if (generation.hasErrors()) {
            report(err(), generation.errors());
            return Exit.FINDINGS;
        }
        reportUnscanned(project);
        Tally tally = new Tally(new Declared(generation.declarations(), project.config(), generation.policy()));
        List<String> unusable = read(tally);
        Report report = tally.report();
        report.unreadable().forEach(warning -> err().lines(warning.toString()));
        if (!unusable.isEmpty()) {
            for (String log : unusable) {
                err().line(
                                "error: no event could be read from `",
                                log,
                                "`: it is compressed, damaged or not OpenShell's");
            }
            return Exit.ERROR;
        }
        if (denyStale
                && report.counts().events() == 0
                && !Declarations.only(Egress.class, generation.declarations()).isEmpty()) {
            err().line("error: the logs hold no network event, so `--deny-stale` has nothing to check");
            return Exit.ERROR;
        }
        report = report.withSuggestions(Places.find(report.suggestions(), project, observedFile));
        if (format() == Format.HUMAN) {
            new TextReport(out()).human(report, renderer(out()), project.config());
        } else if (format() == Format.COMPACT) {
            new TextReport(out()).compact(report);
        }
        List<Insertion> written = write ? write(project, report) : List.of();
        if (format() == Format.JSON) {
            out().json(JsonReport.of(report, written));
        }
        boolean findings = !report.suggestions().isEmpty()
                || report.counts().omitted() > 0
                || (denyStale && !report.stale().isEmpty());
        return findings ? Exit.FINDINGS : Exit.CLEAN;
    }

    /** Returns the logs that could not be used. */
    private List<String> read(Tally tally) {
        progress("reading logs");
        List<String> unusable = new ArrayList<>();
        for (String log : logs) {
            String shownAs = log.equals("-") ? "<stdin>" : log;
            try (InputStream file = log.equals("-") ? null : Files.newInputStream(file(log))) {
                if (!tally.read(file == null ? terminal().in() : file, shownAs)) {
                    unusable.add(shownAs);
                }
            } catch (IOException e) {
                throw TextFiles.unreadable(log, e);
            }
        }
        return unusable;
    }

    private List<Insertion> write(Project project, Report report) {
        Edits edits = Edits.plan(report.suggestions(), project, observedFile, this::projectBuilder);
        if (format() != Format.JSON) {
            new TextReport(out()).preview(edits.insertions());
        }
        edits.apply();
        if (format() != Format.JSON) {
            new TextReport(out()).written(edits.insertions());
        }
        return edits.insertions();
    }

    @Override
    protected Path root() {
        if (rootOption().isEmpty() && configOption().isEmpty()) {
            for (Path directory = super.root(); directory != null; directory = directory.getParent()) {
                if (Files.isRegularFile(directory.resolve(Config.FILE_NAME))) {
                    return directory;
                }
            }
        }
        return super.root();
    }
}
