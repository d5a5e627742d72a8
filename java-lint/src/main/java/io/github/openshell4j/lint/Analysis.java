package io.github.openshell4j.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.lint.Observation;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.lint.detect.Detector;
import io.github.openshell4j.lint.sdk.Sdks;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Has javac attribute source files. It runs no processor and writes no class. */
final class Analysis {
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-Xlint:none", "-Xmaxerrs", "1000000", "--should-stop=ifError=FLOW");

    private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private final Path root;
    private final Sdks sdks;
    private final Predicate<String> isReported;
    private final List<Path> classPath;
    private final Map<URI, Source> sources = new HashMap<>();
    private final Map<String, Path> paths = new HashMap<>();
    private final List<Observation> observations = new ArrayList<>();
    private final List<Diagnostic> unchecked = new ArrayList<>();
    private final Unresolved unresolved = new Unresolved();

    Analysis(Path root, Sdks sdks, Predicate<String> isReported, List<Path> classPath) {
        this.root = root;
        this.sdks = sdks;
        this.isReported = isReported;
        this.classPath = classPath;
    }

    Detection run(List<SourceFile> files) {
        Deque<List<Source>> batches = new ArrayDeque<>(List.of(new ArrayList<>()));
        for (SourceFile file : files) {
            if (!file.path().endsWith("module-info.java")) {
                try {
                    Source source = new Source(file);
                    sources.put(source.toUri(), source);
                    paths.put(file.shownAs(), file.path());
                    batches.element().add(source);
                } catch (InvalidInputException e) {
                    skip(file.shownAs(), 0, e.errors().get(0).message());
                }
            }
        }
        try (StandardJavaFileManager manager = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            manager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            while (!batches.isEmpty()) {
                batches.addAll(analyseOrReport(batches.remove(), manager));
            }
        } catch (IOException e) {
            throw TextFiles.unreadable("--class-path", e);
        }
        unresolved.summary().ifPresent(unchecked::add);
        return new Detection(observations, unchecked);
    }

    private List<List<Source>> analyseOrReport(List<Source> batch, StandardJavaFileManager manager) throws IOException {
        try {
            return batch.isEmpty() ? List.of() : analyse(batch, manager);
        } catch (RuntimeException | StackOverflowError crash) {
            if (batch.size() > 1) {
                return List.of(batch.subList(0, batch.size() / 2), batch.subList(batch.size() / 2, batch.size()));
            }
            skip(
                    batch.get(0).shownAs,
                    0,
                    crash instanceof StackOverflowError || crash.getCause() instanceof StackOverflowError
                            ? "it is nested too deeply"
                            : "its analysis failed with " + crash);
            return List.of();
        }
    }

    /** Analyses the batch or, if javac cannot take it whole, returns the batches to try in its place. */
    private List<List<Source>> analyse(List<Source> batch, StandardJavaFileManager manager) throws IOException {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        JavacTask task = (JavacTask) javac.getTask(Writer.nullWriter(), manager, errors, OPTIONS, null, batch);
        List<CompilationUnitTree> units = new ArrayList<>();
        task.parse().forEach(units::add);
        List<Source> parsed = withoutSyntaxErrors(batch, errors);
        if (parsed.size() < batch.size()) {
            return List.of(parsed);
        }
        Set<Source> clashing = clashing(units);
        if (!clashing.isEmpty()) {
            return List.of(
                    batch.stream().filter(source -> !clashing.contains(source)).toList(),
                    batch.stream().filter(clashing::contains).toList());
        }
        task.analyze();
        Detector detector = new Detector(task, sdks, root, this::locate);
        for (CompilationUnitTree unit : units) {
            String shownAs = source(unit.getSourceFile()).shownAs;
            for (Tree type : unit.getTypeDecls()) {
                if (type instanceof ClassTree) {
                    detector.scan(new TreePath(new TreePath(unit), type), isReported.test(shownAs) ? shownAs : null);
                }
            }
        }
        Detection detection = detector.finish();
        observations.addAll(detection.observations());
        unchecked.addAll(detection.unchecked());
        for (javax.tools.Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
            if (error.getKind() == javax.tools.Diagnostic.Kind.ERROR) {
                Source source = error.getSource() == null
                        ? null
                        : sources.get(error.getSource().toUri());
                if (source == null || isReported.test(source.shownAs)) {
                    unresolved.add(source == null ? "." : source.shownAs, error);
                }
            }
        }
        return List.of();
    }

    private List<Source> withoutSyntaxErrors(List<Source> batch, DiagnosticCollector<JavaFileObject> errors) {
        Set<Source> parsed = new LinkedHashSet<>(batch);
        for (javax.tools.Diagnostic<? extends JavaFileObject> error : errors.getDiagnostics()) {
            if (error.getKind() == javax.tools.Diagnostic.Kind.ERROR
                    && error.getSource() != null
                    && parsed.remove(source(error.getSource()))) {
                String why = "Java " + Runtime.version().feature() + " cannot parse it: " + Unresolved.headline(error);
                skip(source(error.getSource()).shownAs, (int) Math.max(0, error.getLineNumber()), why);
            }
        }
        return List.copyOf(parsed);
    }

    /** The files of every source root that repeats a class of an earlier one, as the modules of a repository may. */
    private Set<Source> clashing(List<CompilationUnitTree> units) {
        Map<Path, List<CompilationUnitTree>> byRoot = new LinkedHashMap<>();
        for (CompilationUnitTree unit : units) {
            Path sourceRoot = Detector.sourceRoot(locate(source(unit.getSourceFile()).shownAs), unit);
            byRoot.computeIfAbsent(sourceRoot, key -> new ArrayList<>()).add(unit);
        }
        Set<String> taken = new HashSet<>();
        Set<Source> clashing = new HashSet<>();
        for (List<CompilationUnitTree> module : byRoot.values()) {
            Set<String> names = new HashSet<>();
            for (CompilationUnitTree unit : module) {
                for (Tree tree : unit.getTypeDecls()) {
                    if (tree instanceof ClassTree type) {
                        names.add(unit.getPackageName() + "." + type.getSimpleName());
                    }
                }
            }
            if (Collections.disjoint(taken, names)) {
                taken.addAll(names);
            } else {
                module.forEach(unit -> clashing.add(source(unit.getSourceFile())));
            }
        }
        return clashing;
    }

    private void skip(String file, int line, String why) {
        if (isReported.test(file)) {
            unchecked.add(Diagnostic.warning(
                    LintTag.NOT_CHECKED, Location.of(file, line), "the file was not checked: " + why));
        }
    }

    private Path locate(String shownAs) {
        return Objects.requireNonNull(paths.get(shownAs));
    }

    private Source source(JavaFileObject file) {
        return Objects.requireNonNull(sources.get(file.toUri()));
    }

    /** A file with the text that the project's scan read, so that both count the same lines. */
    private static final class Source extends SimpleJavaFileObject {
        private final String shownAs;
        private final String text;

        Source(SourceFile file) {
            super(file.path().toUri(), Kind.SOURCE);
            this.shownAs = file.shownAs();
            this.text = file.text();
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }
}
