package io.github.openshell4j.cli.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.cli.logs.advice.LogTag;
import io.github.openshell4j.cli.logs.advice.Suggestion;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.ProjectBuilder;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that {@code --write} changes. No file is touched unless the edited project declares exactly what was meant. */
final class Edits {
    private final Project project;
    private final Supplier<ProjectBuilder> builder;
    private final Path observedPath;
    private final Map<String, SourceFile> files = new HashMap<>();
    private final SortedMap<String, Draft> drafts = new TreeMap<>();
    private final List<String> meant = new ArrayList<>();

    private Edits(Project project, String observedFile, Supplier<ProjectBuilder> builder) {
        this.project = project;
        this.builder = builder;
        this.observedPath = project.root().resolve(observedFile).normalize();
        project.files().forEach(file -> files.put(file.shownAs(), file));
    }

    /** Throws if the suggestions cannot be written so that they take effect. */
    static Edits plan(
            List<Suggestion> suggestions, Project project, String observedFile, Supplier<ProjectBuilder> builder) {
        Edits edits = new Edits(project, observedFile, builder);
        Set<String> present = new HashSet<>(texts(project));
        for (Suggestion suggestion : suggestions) {
            Directive directive = suggestion.directive();
            if (directive != null && present.add(DirectiveText.of(directive))) {
                edits.add(DirectiveText.of(directive), suggestion.place());
            }
        }
        edits.drafts.values().removeIf(draft -> draft.insertions().isEmpty());
        if (!edits.meant.isEmpty()) {
            edits.rehearse();
        }
        return edits;
    }

    List<Insertion> insertions() {
        return drafts.values().stream()
                .flatMap(draft -> draft.insertions().stream())
                .toList();
    }

    /** A new observed file goes first: only a walk can tell whether something ignores it. */
    void apply() {
        String observed = project.shownAs(observedPath);
        Draft created = files.containsKey(observed) ? null : drafts.get(observed);
        if (created != null) {
            created.write();
            if (builder.get().open().files().stream()
                    .noneMatch(file -> file.shownAs().equals(observed))) {
                delete(observed);
                throw unscanned(observed);
            }
        }
        drafts.forEach((name, draft) -> {
            if (files.containsKey(name)) {
                draft.write();
            }
        });
    }

    private void add(String directive, @Nullable Location place) {
        meant.add(directive);
        SourceFile file = place == null ? null : files.get(place.file());
        if (place == null || file == null || !draft(file).addAbove(place.line(), directive)) {
            observed().append(directive);
        }
    }

    private Draft draft(SourceFile file) {
        return drafts.computeIfAbsent(
                file.shownAs(), name -> new Draft(file, TextFiles.readBytes(file.path(), name, SourceFile.MAX_BYTES)));
    }

    private Draft observed() {
        String name = project.shownAs(observedPath);
        SourceFile existing = files.get(name);
        if (existing != null) {
            return draft(existing);
        }
        Optional<Language> language = Language.of(name, project.config());
        if (language.isEmpty()
                || !observedPath.startsWith(project.root())
                || project.config().scan().exclude().matches(name)
                || Files.exists(observedPath, LinkOption.NOFOLLOW_LINKS)) {
            throw unscanned(name);
        }
        String header = language.get().leader()
                + " Access seen in sandbox logs. Confirm each line, then move it beside the code that needs it.\n";
        return drafts.computeIfAbsent(
                name,
                n -> new Draft(
                        SourceFile.inMemory(observedPath, name, language.get(), header), header.getBytes(UTF_8)));
    }

    private void rehearse() {
        Project edited = builder.get()
                .files(drafts.values().stream().map(Draft::edited).toList())
                .open();
        Generation generation = edited.generate();
        List<Diagnostic> errors = new ArrayList<>(generation.errors().stream()
                .map(error -> notWritten(
                        error.location().file(),
                        "with the suggestions the policy would be invalid: " + error.message()))
                .toList());
        List<String> expected =
                Stream.concat(texts(project).stream(), meant.stream()).sorted().toList();
        if (errors.isEmpty() && !texts(edited).stream().sorted().toList().equals(expected)) {
            errors.add(notWritten(
                    String.join(", ", drafts.keySet()), "the new lines would not be read as exactly these directives"));
        }
        if (!errors.isEmpty()) {
            throw new InvalidInputException(errors);
        }
    }

    private static List<String> texts(Project project) {
        return project.scan().directives().stream().map(DirectiveText::of).toList();
    }

    private void delete(String name) {
        try {
            Files.delete(observedPath);
        } catch (IOException e) {
            throw new InvalidInputException(notWritten(name, "the file is not scanned, and cannot be removed again"));
        }
    }

    private static InvalidInputException unscanned(String name) {
        return new InvalidInputException(notWritten(name, "directives in this file would not be read")
                .withHelp("nothing was written; give `--observed-file` a source file under the root that is not"
                        + " hidden, ignored, excluded or a test"));
    }

    private static Diagnostic notWritten(String file, String why) {
        return Diagnostic.error(LogTag.SUGGESTION_NOT_WRITTEN, Location.of(file), why)
                .withHelp("nothing was written; add the suggestions that you need by hand");
    }
}
