package io.github.openshell4j.cli.lint;

import io.github.openshell4j.annotations.Egress;
import io.github.openshell4j.cli.detect.Detectors;
import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.PathsOption;
import io.github.openshell4j.cli.frame.ProjectCommand;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.lint.Category;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.lint.Grants;
import io.github.openshell4j.core.lint.Judge;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.lint.JavaLint;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code lint}. */
@Command(
        name = "lint",
        description = {
            "Find the access that no declaration covers.",
            "Reads Java, JavaScript, TypeScript, Python, Go and shell. PATHS limit the report; the whole project's"
                    + " declarations always count."
        },
        footer = {
            "openshell4j lint --class-path \"$(cat target/classpath.txt)\" --deny-warnings",
            "openshell4j lint --policy openshell/policy.yaml --format sarif"
        },
        exitCodeList = {"0:no error", "1:an error or, with --deny-warnings, a warning", "2:usage, I/O or config error"})
public final class LintCommand extends ProjectCommand {
    @Mixin
    private PathsOption paths = new PathsOption();

    @Option(
            names = "--policy",
            paramLabel = "FILE",
            description = "Also validate this policy and compare it with the code.")
    private @Nullable String policy;

    @Option(names = "--deny-warnings", description = "Exit with 1 on a warning too.")
    private boolean denyWarnings;

    @Override
    protected List<Format> formats() {
        return List.of(Format.HUMAN, Format.JSON, Format.COMPACT, Format.SARIF);
    }

    @Override
    protected int run() {
        Project selected = project(paths);
        reportUnscanned(selected);
        Set<String> reported = names(selected);
        Project project = paths.typed().isEmpty() ? selected : around(selected);
        Set<String> others = names(project);
        others.removeAll(reported);

        Generation generation = project.generateWithoutLibraries();
        Set<Finding> findings = new TreeSet<>();
        findings.addAll(errorsOf(generation));
        progress("reading the code");
        Detection detection = detect(project, file -> reported.contains(file) && Judge.reads(file, project.config()));
        findings.addAll(Judge.findings(detection, new Grants(project, generation)));
        findings.addAll(Unchecked.modules(selected));
        Unchecked.languages(selected).ifPresent(note -> err().line(Style.NOTE.of("note"), ": ", note));
        if (policy != null) {
            findings.addAll(policyFindings(project, file(policy)));
        }
        findings.removeIf(finding -> finding.category() == Category.DIRECTIVE
                && others.contains(finding.diagnostic().location().file()));

        Report report = new Report(selected.scan().directives().size(), List.copyOf(findings));
        print(report);
        boolean fails = report.count(Severity.ERROR) > 0 || (denyWarnings && report.count(Severity.WARNING) > 0);
        return fails ? Exit.FINDINGS : Exit.CLEAN;
    }

    /** The whole project, unless the selection reaches outside it. */
    private Project around(Project selected) {
        Project whole = project();
        return names(whole).containsAll(names(selected)) ? whole : selected;
    }

    private static Set<String> names(Project project) {
        return project.files().stream().map(SourceFile::shownAs).collect(Collectors.toCollection(HashSet::new));
    }

    private Detection detect(Project project, Predicate<String> isReported) {
        List<Path> classPath = new ArrayList<>(classPath());
        classPath.add(Path.of(URI.create(
                Egress.class.getProtectionDomain().getCodeSource().getLocation().toString())));
        List<Detection> detections = new ArrayList<>(List.of(JavaLint.detect(project, isReported, classPath)));
        detections.addAll(new Detectors()
                .detect(project.files().stream()
                        .filter(file -> isReported.test(file.shownAs()) && Detectors.supports(file.shownAs()))
                        .toList()));
        return Detection.of(detections);
    }

    /** The comparison takes in the libraries, as the committed policy does. */
    private static List<Finding> policyFindings(Project project, Path file) {
        Generation generation = project.generate();
        List<Finding> findings = new ArrayList<>(PolicyFindings.of(
                file,
                project.shownAs(file),
                generation.hasErrors() ? Optional.empty() : Optional.of(generation.policy())));
        findings.addAll(errorsOf(generation));
        return findings;
    }

    /** Whatever would stop {@code generate}. Its advice is left to it. */
    private static List<Finding> errorsOf(Generation generation) {
        return generation.errors().stream()
                .map(error -> Finding.of(Category.DIRECTIVE, error))
                .toList();
    }

    private void print(Report report) {
        switch (format()) {
            case JSON -> out().json(report.toJson());
            case SARIF -> out().json(Sarif.of(report.findings()));
            case COMPACT -> report.printCompact(out());
            default -> report.printHuman(out(), renderer(out()));
        }
        if (format() != Format.HUMAN) {
            err().line(report.summary());
        }
    }
}
