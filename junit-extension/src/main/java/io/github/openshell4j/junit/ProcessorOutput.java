package io.github.openshell4j.junit;

import io.github.openshell4j.core.drift.Change;
import io.github.openshell4j.core.drift.Drift;
import io.github.openshell4j.core.drift.ProviderDrift;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.library.Library;
import io.github.openshell4j.core.library.LibraryFinder;
import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.ProjectBuilder;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.core.text.Printable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.opentest4j.AssertionFailedError;

/** What the processor left among the classes. Build tools skip the compiler after some edits, so it may be stale. */
final class ProcessorOutput {
    private final Build build;

    ProcessorOutput(Build build) {
        this.build = build;
        for (String resource :
                List.of(BuildRecord.RESOURCE, BuildRecord.POLICY_RESOURCE, BuildRecord.PROVIDERS_RESOURCE)) {
            if (!Files.exists(build.classes().resolve(resource))) {
                throw didNotRun(build.classes() + " has no " + resource);
            }
        }
    }

    /** The project, to be read as the processor read it. */
    ProjectBuilder project() {
        BuildRecord record = BuildRecord.parse(read(BuildRecord.RESOURCE), BuildRecord.RESOURCE);
        return record.project(record.root(build.classes()));
    }

    /** Fails unless a clean build of the project would write the same, comments and line numbers aside. */
    void requireFresh(Project project) {
        long written = modified(build.classes().resolve(BuildRecord.RESOURCE));
        requireRunInLastCompile(project, written);
        ProcessorSwitch.offSince(written, project.root()).ifPresent(cause -> {
            throw didNotRun(cause);
        });
        List<String> changes = new ArrayList<>(changesSince(project.generateWithoutLibraries()).stream()
                .map(Reports::change)
                .toList());
        if (changes.isEmpty() && !carries(project.library())) {
            changes.add("~ the name or the declarations that the jar carries for other modules");
        }
        if (!changes.isEmpty()) {
            throw new AssertionFailedError(Reports.list(
                            "the compiled policy is stale: it is not what the project now declares", "change", changes)
                    + "\nto fix: " + build.rebuildCommand());
        }
    }

    private List<Change> changesSince(Generation fresh) {
        List<Change> changes = new ArrayList<>();
        String yaml = read(BuildRecord.POLICY_RESOURCE);
        if (!yaml.equals(fresh.policyYaml())) {
            changes.addAll(Drift.between(PolicyReader.parse(yaml, BuildRecord.POLICY_RESOURCE), fresh.policy())
                    .changes());
        }
        changes.addAll(ProviderDrift.between(
                read(BuildRecord.PROVIDERS_RESOURCE),
                BuildRecord.PROVIDERS_RESOURCE,
                fresh.providers().toJson()));
        return changes;
    }

    /** Whether other modules would read these declarations from the output. */
    boolean carries(Library fresh) {
        List<Library> stored = LibraryFinder.on(List.of(build.classes()));
        return stored.isEmpty()
                ? fresh.directives().isEmpty()
                : stored.get(0).name().equals(fresh.name()) && stored.get(0).sameAccessAs(fresh);
    }

    /** Old output can be right by luck. A source that was edited after it, and compiled since, gives that away. */
    private void requireRunInLastCompile(Project project, long written) {
        SourceFile firstEdited = null;
        long firstEdit = Long.MAX_VALUE;
        for (SourceFile source : project.files()) {
            long edit = source.shownAs().endsWith(".java") ? modified(source.path()) : 0;
            if (edit > written && edit < firstEdit) {
                firstEdited = source;
                firstEdit = edit;
            }
        }
        if (firstEdited != null && hasClassSince(firstEdit)) {
            throw didNotRun("its output is stale, left from before " + firstEdited.shownAs() + " was last compiled");
        }
    }

    private boolean hasClassSince(long time) {
        try (Stream<Path> files = Files.walk(build.classes())) {
            return files.anyMatch(file -> file.toString().endsWith(".class") && modified(file) >= time);
        } catch (IOException e) {
            throw TextFiles.unreadable(build.classes().toString(), e);
        }
    }

    private AssertionFailedError didNotRun(String evidence) {
        return new AssertionFailedError("the openshell4j processor did not run: " + Printable.escape(evidence)
                + "\nto fix: " + build.processorSetup()
                + "\nand then: " + build.rebuildCommand()
                + (Files.isDirectory(build.classes())
                        ? ""
                        : "\nif the main classes are elsewhere, set -D" + Settings.CLASSES + "=DIR"));
    }

    private String read(String resource) {
        return TextFiles.read(build.classes().resolve(resource), resource, CommittedFiles.MAX_BYTES);
    }

    private static long modified(Path file) {
        return file.toFile().lastModified();
    }
}
