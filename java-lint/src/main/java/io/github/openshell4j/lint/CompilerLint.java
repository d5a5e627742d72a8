package io.github.openshell4j.lint;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.lint.Grants;
import io.github.openshell4j.core.lint.Judge;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.text.Printable;
import io.github.openshell4j.lint.detect.Detector;
import io.github.openshell4j.lint.detect.Place;
import io.github.openshell4j.lint.sdk.Sdks;
import io.github.openshell4j.lint.spring.SpringSettings;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.Diagnostic.Kind;

/**
 * Lints each class when javac has attributed it. It reports after the last one but before that one is written, so that
 * an error leaves the output incomplete and the next build compiles again.
 */
public final class CompilerLint implements TaskListener {
    private final ProcessingEnvironment environment;
    private final Project project;
    private final Generation generation;
    private final Trees trees;
    private final Detector detector;
    private final FileNames names;
    private final Set<Tree> waiting = new HashSet<>();
    private boolean isDone;

    private CompilerLint(ProcessingEnvironment environment, Project project, Generation generation, JavacTask task) {
        this.environment = environment;
        this.project = project;
        this.generation = generation;
        this.trees = Trees.instance(task);
        Config config = project.config();
        this.detector = new Detector(
                task, Sdks.load(project.root(), config.lint().sdks()), project.root(), project.root()::resolve);
        this.names = new FileNames(project);
    }

    /** Runs the parts that need no compiler, on any thread, only so that the JVM has loaded them by {@link #start}. */
    public static void warmUp(Project project, Generation generation) {
        if (project.config().lint().level() != Config.LintLevel.OFF) {
            Sdks sdks = Sdks.load(project.root(), List.of());
            Path sources = project.root().resolve("src/main/java");
            SpringSettings.beside(sources, project.root()).detect(sdks);
            Judge.warmUp(new Grants(project, generation));
        }
    }

    /**
     * Lints the running compile, unless the project has turned that off. Call it once, in any round. It never throws.
     *
     * @param environment javac's own, not a wrapper
     * @param generation what the project generates without libraries
     */
    public static void start(ProcessingEnvironment environment, Project project, Generation generation) {
        if (project.config().lint().level() == Config.LintLevel.OFF) {
            return;
        }
        try {
            JavacTask task = JavacTask.instance(environment);
            task.addTaskListener(new CompilerLint(environment, project, generation, task));
        } catch (InvalidInputException e) {
            for (Diagnostic error : e.errors()) {
                environment.getMessager().printMessage(level(project), error.location() + ": " + error.describe());
            }
        } catch (RuntimeException | LinkageError e) {
            giveUp(environment, e);
        }
    }

    @Override
    public void finished(TaskEvent event) {
        if (isDone) {
            return;
        }
        try {
            switch (event.getKind()) {
                case ENTER -> expect(event.getCompilationUnit());
                case ANALYZE -> scan(event);
                case COMPILATION -> report(); // javac entered a class that it never attributed
                default -> {}
            }
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            isDone = true;
            giveUp(environment, e);
        }
    }

    private void expect(CompilationUnitTree unit) {
        for (Tree type : unit.getTypeDecls()) {
            if (type instanceof ClassTree) {
                waiting.add(type);
            }
        }
    }

    private void scan(TaskEvent event) {
        CompilationUnitTree unit = event.getCompilationUnit();
        for (Tree tree : unit.getTypeDecls()) {
            if (tree instanceof ClassTree type
                    && event.getTypeElement() != null
                    && type.getSimpleName().equals(event.getTypeElement().getSimpleName())
                    && waiting.remove(type)) {
                detector.scan(new TreePath(new TreePath(unit), type), names.of(unit.getSourceFile()));
                if (waiting.isEmpty()) {
                    report();
                }
            }
        }
    }

    private void report() {
        isDone = true;
        for (Finding finding : Judge.findings(detector.finish(), new Grants(project, generation))) {
            Diagnostic diagnostic = finding.diagnostic();
            Kind kind = diagnostic.severity() == Severity.INFO ? Kind.NOTE : level(project);
            String text = diagnostic.describe()
                    + (finding.annotation().isEmpty()
                            ? ""
                            : "\n  add: " + finding.annotation() + "\n  or: " + finding.directive());
            Optional<Place> place = detector.placeOf(diagnostic.location());
            if (place.isPresent()) {
                trees.printMessage(kind, text, place.get().tree(), place.get().unit());
            } else {
                String at = Printable.escape(diagnostic.location().toString());
                environment.getMessager().printMessage(kind, at.equals(".") ? text : at + ": " + text);
            }
        }
    }

    private static Kind level(Project project) {
        Config.LintLevel level = project.config().lint().level();
        return level == Config.LintLevel.ERROR ? Kind.ERROR : level == Config.LintLevel.NOTE ? Kind.NOTE : Kind.WARNING;
    }

    /** A note, because even a warning fails a compile with {@code -Werror}. */
    private static void giveUp(ProcessingEnvironment environment, Throwable fault) {
        Diagnostic note = Diagnostic.info(LintTag.NOT_CHECKED, Location.of("."), "lint stopped on a fault: " + fault)
                .withHelp("the policy is not affected; please report this");
        environment.getMessager().printMessage(Kind.NOTE, note.describe());
    }
}
