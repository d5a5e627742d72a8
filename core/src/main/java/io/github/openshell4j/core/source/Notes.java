package io.github.openshell4j.core.source;

import io.github.openshell4j.core.annotation.ClassFiles;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.config.Excludes;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.source.Skipped.Reason;
import io.github.openshell4j.core.text.Plural;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Says what a walk did not read, so that no declaration is lost in silence. */
public final class Notes {
    /** Tools keep these, and nobody looks for a project's code in them. */
    private static final Set<String> UNREMARKABLE = Set.of(
            ".git", ".github", ".gradle", ".idea", ".mvn", ".settings", ".vscode", "node_modules", "__pycache__");

    private static final int MAX_LISTED = 5;

    private final Selection selection;
    private final Inventory inventory;
    private final List<Diagnostic> notes = new ArrayList<>();

    private Notes(Selection selection, Inventory inventory) {
        this.selection = selection;
        this.inventory = inventory;
    }

    /** The notes and warnings about a walk. This reads what was passed over, so it costs more than the walk did. */
    public static List<Diagnostic> on(Selection selection, Inventory inventory) {
        Notes notes = new Notes(selection, inventory);
        notes.languages();
        notes.strangers();
        notes.skipped();
        if (selection.paths().isEmpty()) {
            notes.unusedPatterns("scan", selection.config().scan().exclude());
            notes.unusedPatterns("lint", selection.config().lint().exclude());
        }
        return List.copyOf(notes.notes);
    }

    /** Only the warnings about declarations that grant nothing, for which no tests and no other modules are read. */
    public static List<Diagnostic> onLostDeclarations(Selection selection, Inventory inventory) {
        Notes notes = new Notes(selection, inventory);
        notes.strangers();
        for (Skipped skipped : inventory.skipped()) {
            if (isSearched(skipped) && !mayDeclareForItself(skipped)) {
                notes.declarationsIn(skipped);
            }
        }
        List<Diagnostic> warnings = new ArrayList<>();
        for (Diagnostic note : notes.notes) {
            if (note.severity() == Severity.WARNING) {
                warnings.add(note);
            }
        }
        return warnings;
    }

    private void languages() {
        SortedMap<String, Integer> counts = new TreeMap<>();
        for (String kind : inventory.unreadKinds().values()) {
            counts.put(kind, counts.getOrDefault(kind, 0) + 1);
        }
        for (Map.Entry<String, Integer> kind : counts.entrySet()) {
            String files = kind.getValue() + " " + kind.getKey() + (kind.getValue() == 1 ? " file was" : " files were");
            notes.add(Diagnostic.info(SourceTag.UNSCANNED_LANGUAGE, Location.of("."), files + " not scanned")
                    .withHelp("declare a file's access in a sidecar, `FILE" + Language.SIDECAR
                            + "`, or set `[scan.comment_leaders]`"));
        }
    }

    private void strangers() {
        for (Stranger file : inventory.strangers()) {
            Optional<Location> directive = file.lookalike();
            if (directive.isPresent()) {
                boolean hasExtension = Selection.nameOf(file.path()).contains(".");
                notes.add(Diagnostic.warning(
                                SourceTag.UNSCANNED_DECLARATION,
                                directive.get(),
                                "directives in this file grant nothing: its language is not known")
                        .withHelp("move them to `" + file.shownAs() + Language.SIDECAR + "`"
                                + (hasExtension ? ", or name its extension in `[scan.comment_leaders]`" : "")));
            }
        }
    }

    private void skipped() {
        List<String> unsearched = new ArrayList<>();
        for (Skipped skipped : inventory.skipped()) {
            Reason reason = skipped.reason();
            if (isSearched(skipped)) {
                declarationsIn(skipped);
            } else if (reason != Reason.EXCLUDED && isRemarkable(skipped)) {
                unsearched.add("`" + skipped.shownAs() + "` (" + reason.describe() + ")");
            }
        }
        if (!unsearched.isEmpty()) {
            notes.add(Diagnostic.info(
                    SourceTag.UNSCANNED_DIRECTORY,
                    Location.of("."),
                    "not scanned: " + Plural.atMost(MAX_LISTED, unsearched)));
        }
    }

    /** Single files and the project's own code are searched; other directories may be huge, and are only named. */
    private static boolean isSearched(Skipped skipped) {
        boolean isOwnCode = mayDeclareForItself(skipped)
                || (skipped.reason() == Reason.IGNORED && ("/" + skipped.shownAs()).contains("/src/main/"));
        return skipped.reason() != Reason.EXCLUDED && (isOwnCode || !skipped.isDirectory());
    }

    private static boolean mayDeclareForItself(Skipped skipped) {
        return skipped.reason() == Reason.TEST || skipped.reason() == Reason.OTHER_MODULE;
    }

    private static boolean isRemarkable(Skipped directory) {
        return !UNREMARKABLE.contains(Selection.nameOf(directory.path()))
                && !(directory.reason() == Reason.OUTPUT && Layout.isBesideBuildFile(directory.path()));
    }

    private void declarationsIn(Skipped skipped) {
        Location first = null;
        int count = 0;
        try {
            Diagnostics faulty = new Diagnostics();
            List<Directive> directives =
                    new DirectiveReader(Walk.filesIn(skipped, selection), ClassFiles.of(List.of())).readAll(faulty);
            List<Diagnostic> errors = faulty.errors();
            count = directives.size() + errors.size();
            if (count > 0) {
                first = directives.isEmpty()
                        ? errors.get(0).location()
                        : directives.get(0).location();
            }
        } catch (InvalidInputException e) {
            notes.add(Diagnostic.info(
                    SourceTag.UNSCANNED_DIRECTORY,
                    Location.of("."),
                    "not scanned: `" + skipped.shownAs() + "` ("
                            + skipped.reason().describe() + ")"));
        }
        if (first != null) {
            notes.add(new Diagnostic(
                    mayDeclareForItself(skipped) ? Severity.INFO : Severity.WARNING,
                    SourceTag.UNSCANNED_DECLARATION,
                    first,
                    Plural.of(count, "declaration") + " in `" + skipped.shownAs()
                            + (count == 1 ? "` grants" : "` grant") + " nothing here: it is "
                            + skipped.reason().describe(),
                    "move what the program needs; to leave it out without this message, add it to `[scan].exclude`"));
        }
    }

    private void unusedPatterns(String table, Excludes excludes) {
        if (excludes.patterns().isEmpty()) {
            return;
        }
        List<String> seen = new ArrayList<>(inventory.unreadKinds().keySet());
        for (SourceFile file : inventory.files()) {
            seen.add(file.shownAs());
        }
        for (Skipped skipped : inventory.skipped()) {
            seen.add(skipped.shownAs());
        }
        for (String pattern : excludes.unusedBy(seen)) {
            if (!matchesSkippedFile(new Excludes(List.of(pattern)))) {
                notes.add(Diagnostic.warning(
                                SourceTag.UNUSED_EXCLUDE,
                                selection.config().location(),
                                "`" + pattern + "` in `[" + table + "].exclude` matches no source file")
                        .withHelp(
                                "a pattern is literal text, not a glob: `^dir/` is a prefix, `/name/` any directory"));
            }
        }
    }

    /** A pattern for part of the tests is in use, although the walk never got that far. */
    private boolean matchesSkippedFile(Excludes pattern) {
        for (Skipped skipped : inventory.skipped()) {
            if (skipped.isDirectory() && mayDeclareForItself(skipped)) {
                Selection unfiltered = new Selection(
                        selection.root(), Config.defaults(), List.of(), List.of(), selection.javaEncoding());
                if (Walk.filesIn(skipped, unfiltered).stream().anyMatch(file -> pattern.matches(file.shownAs()))) {
                    return true;
                }
            }
        }
        return false;
    }
}
