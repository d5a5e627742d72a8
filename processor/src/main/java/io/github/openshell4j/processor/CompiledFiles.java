package io.github.openshell4j.processor;

import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lexer.JavaTokens;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.Layout;
import io.github.openshell4j.core.source.Skipped;
import io.github.openshell4j.core.source.Skipped.Reason;
import io.github.openshell4j.core.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** How the files that javac compiles relate to those that the project scans. */
final class CompiledFiles {
    private final Project project;
    private final Map<String, Unit> scanned = new TreeMap<>();
    private final Map<String, Unit> unscanned = new TreeMap<>();

    CompiledFiles(Project project, List<Unit> onDisk, List<Unit> inMemory) {
        this.project = project;
        Map<Path, String> names = new HashMap<>();
        for (SourceFile file : project.files()) {
            names.put(file.path(), file.shownAs());
        }
        for (Unit unit : onDisk) {
            Path path = unit.path().orElseThrow();
            Path seen = names.containsKey(path) ? path : asSeenFromRoot(path);
            String name = names.get(seen);
            (name != null ? scanned : unscanned).put(name != null ? name : project.shownAs(seen), unit);
        }
        for (Unit unit : inMemory) {
            (isExcluded(unit.nameInMemory()) ? unscanned : scanned).put(unit.nameInMemory(), unit);
        }
    }

    /** By the names under which they are cited. */
    Map<String, Unit> scanned() {
        return scanned;
    }

    Map<String, Unit> all() {
        Map<String, Unit> all = new HashMap<>(scanned);
        all.putAll(unscanned);
        return all;
    }

    boolean anyIsScanned() {
        return !scanned.isEmpty();
    }

    /** Whether some file is a test, or is outside the source directories that an option names. */
    boolean anyIsTest() {
        for (String name : unscanned.keySet()) {
            Reason reason = reasonFor(name);
            if (reason == Reason.TEST || reason == Reason.NOT_COMPILED) {
                return true;
            }
        }
        return false;
    }

    /**
     * In a compile of main sources: an error for each file that ships with declarations which the policy lacks.
     *
     * @param mayHoldTests whether the output is no build tool's main one, so that tests may be compiled into it too
     */
    List<Diagnostic> declarationsThatWereNotScanned(boolean mayHoldTests) {
        List<Diagnostic> errors = new ArrayList<>();
        for (Map.Entry<String, Unit> unit : unscanned.entrySet()) {
            Reason reason = reasonFor(unit.getKey());
            boolean isTest = reason == Reason.TEST
                    && (unit.getKey().startsWith("src/test/") || (mayHoldTests && Layout.mentionsTests(unit.getKey())));
            boolean isMeant = isTest || isExcluded(unit.getKey());
            Location first = isMeant ? null : firstDeclaration(unit.getKey(), unit.getValue());
            if (first != null) {
                errors.add(Diagnostic.error(
                                ProcessorTag.UNSCANNED_SOURCE,
                                first,
                                "this file is compiled, but its declarations are not in the policy: it, or its directory, is "
                                        + (reason == null ? "outside the module" : "taken to be " + reason.describe()))
                        .withHelp("move them to the module's sources, list all source directories in `[scan].sources`,"
                                + " or add the file to `[scan].exclude`"));
            }
        }
        return errors;
    }

    /** In a compile of tests: an error for each file that the walk would take for a main source with declarations. */
    List<Diagnostic> testsThatWouldGrant() {
        List<Diagnostic> errors = new ArrayList<>();
        for (Map.Entry<String, Unit> unit : scanned.entrySet()) {
            Location first =
                    unit.getKey().startsWith("src/main/") ? null : firstDeclaration(unit.getKey(), unit.getValue());
            if (first != null) {
                errors.add(Diagnostic.error(
                                ProcessorTag.TEST_WOULD_GRANT,
                                first,
                                "this file is compiled as a test, but its directory is scanned, so it would grant access")
                        .withHelp("add its directory to `[scan].exclude`"));
            }
        }
        return errors;
    }

    private @Nullable Location firstDeclaration(String name, Unit unit) {
        String text = unit.text();
        if (!JavaTokens.mentions(text, "openshell")) {
            return null;
        }
        Diagnostics faulty = new Diagnostics();
        List<Directive> directives =
                project.directivesOf(SourceFile.inMemory(Path.of(""), name, Language.JAVA, text), faulty);
        if (!directives.isEmpty()) {
            return directives.get(0).location();
        }
        return faulty.hasErrors() ? faulty.list().get(0).location() : null;
    }

    private boolean isExcluded(String name) {
        return project.config().scan().exclude().matches(name);
    }

    private @Nullable Reason reasonFor(String name) {
        for (Skipped skipped : project.skipped()) {
            if (skipped.covers(name)) {
                return skipped.reason();
            }
        }
        return null;
    }

    /** The compiler and an option may reach the module through different links. */
    private Path asSeenFromRoot(Path file) {
        try {
            Path realRoot = project.root().toRealPath();
            Path real = file.toRealPath();
            return real.startsWith(realRoot) ? project.root().resolve(realRoot.relativize(real)) : file;
        } catch (IOException e) {
            throw TextFiles.unreadable(file.toString(), e);
        }
    }
}
