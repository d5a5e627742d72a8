package io.github.openshell4j.processor;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import io.github.openshell4j.core.declaration.AnnotationForm;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lexer.Lines;
import io.github.openshell4j.core.project.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Fails the compile if javac, once it has analysed a class, finds other annotations of ours in it than we read from its
 * text. A mistake in our copy of Java's rules then cannot become a grant.
 */
final class CrossCheck implements TaskListener {
    private final Javac javac;
    private final Reporter reporter;
    private final Map<CompilationUnitTree, String> names = new HashMap<>();
    private final Map<String, List<Directive>> directivesByFile = new HashMap<>();

    /** Prepares to check the units, which are given by the names under which they are cited. */
    CrossCheck(Javac javac, Map<String, Unit> units, Scan scan, Reporter reporter) {
        this.javac = javac;
        this.reporter = reporter;
        for (Map.Entry<String, Unit> unit : units.entrySet()) {
            if (scan.mayBeAnnotated().contains(unit.getKey())) {
                names.put(unit.getValue().tree(), unit.getKey());
            }
        }
        for (Directive directive : scan.directives()) {
            directivesByFile.putIfAbsent(directive.location().file(), new ArrayList<>());
            Objects.requireNonNull(directivesByFile.get(directive.location().file()))
                    .add(directive);
        }
    }

    @Override
    public void finished(TaskEvent event) {
        String file = event.getKind() == TaskEvent.Kind.ANALYZE ? names.get(event.getCompilationUnit()) : null;
        if (file == null) {
            return;
        }
        try {
            CompilationUnitTree unit = event.getCompilationUnit();
            TreePath path = event.getTypeElement() == null ? null : javac.trees.getPath(event.getTypeElement());
            Tree declaration = path != null && path.getLeaf() instanceof ClassTree ? path.getLeaf() : header(unit);
            if (declaration != null) {
                compare(new TreePath(new TreePath(unit), declaration), file, new Unit(unit, Optional.empty()).text());
            }
        } catch (RuntimeException e) {
            reporter.fail(e);
        }
    }

    /** The declaration of {@code package-info.java} or {@code module-info.java}. */
    private static @Nullable Tree header(CompilationUnitTree unit) {
        return unit.getModule() != null ? unit.getModule() : unit.getPackage();
    }

    private void compare(TreePath declaration, String file, String text) {
        Lines lines = new Lines(text);
        Found found = new Found(file, lines);
        found.scan(declaration, null);
        Map<Directive, Location> ours = new LinkedHashMap<>();
        for (Directive directive : directivesByFile.getOrDefault(file, List.of())) {
            if (found.annotations.contains(directive.location())) {
                ours.put(directive.at(Reporter.NOWHERE), directive.location());
            }
        }
        List<Diagnostic> errors = new ArrayList<>();
        disagree(found.directives, ours, "the compiler reads `%s` here, and the processor does not", errors);
        disagree(ours, found.directives, "the processor reads `%s` here, and the compiler does not", errors);
        reporter.report(errors);
    }

    private static void disagree(
            Map<Directive, Location> read, Map<Directive, Location> other, String message, List<Diagnostic> errors) {
        for (Map.Entry<Directive, Location> directive : read.entrySet()) {
            if (!other.containsKey(directive.getKey())) {
                errors.add(Diagnostic.error(
                                ProcessorTag.COMPILER_DISAGREES,
                                directive.getValue(),
                                message.replace("%s", DirectiveText.of(directive.getKey())))
                        .withHelp("write the annotation with its qualified name and literal values"));
            }
        }
    }

    /** The compiler's view of one declaration and all that is in it. */
    private final class Found extends TreePathScanner<@Nullable Void, @Nullable Void> {
        final Set<Location> annotations = new HashSet<>();
        final Map<Directive, Location> directives = new LinkedHashMap<>();

        private final String file;
        private final Lines lines;

        Found(String file, Lines lines) {
            this.file = file;
            this.lines = lines;
        }

        @Override
        public @Nullable Void visitAnnotation(AnnotationTree annotation, @Nullable Void unused) {
            long start = javac.trees
                    .getSourcePositions()
                    .getStartPosition(getCurrentPath().getCompilationUnit(), annotation);
            Location location = lines.locate(file, (int) Math.max(0, start));
            annotations.add(location);
            TreePath parent = getCurrentPath().getParentPath();
            Tree.Kind kind = parent.getLeaf().getKind();
            if (kind == Tree.Kind.MODIFIERS || kind == Tree.Kind.PACKAGE || kind == Tree.Kind.MODULE) {
                Element element = javac.trees.getElement(kind == Tree.Kind.MODIFIERS ? parent.getParentPath() : parent);
                for (AnnotationMirror mirror :
                        element == null ? List.<AnnotationMirror>of() : element.getAnnotationMirrors()) {
                    add(mirror, location);
                }
            }
            return super.visitAnnotation(annotation, null);
        }

        private void add(AnnotationMirror mirror, Location location) {
            String type = mirror.getAnnotationType().asElement().toString();
            if (!type.startsWith(AnnotationForm.PACKAGE + ".")) {
                return;
            }
            Map<String, List<String>> written = new LinkedHashMap<>();
            for (Map.Entry<? extends ExecutableElement, ? extends AnnotationValue> element :
                    mirror.getElementValues().entrySet()) {
                List<String> values = new ArrayList<>();
                flatten(element.getValue().getValue(), values, location);
                written.put(element.getKey().getSimpleName().toString(), values);
            }
            Optional<AnnotationForm> form = AnnotationForm.named(type.substring(AnnotationForm.PACKAGE.length() + 1));
            if (form.isPresent()) {
                for (Directive directive : form.get().toDirectives(written, Reporter.NOWHERE, new Diagnostics())) {
                    directives.putIfAbsent(directive, location);
                }
            }
        }

        private void flatten(Object value, List<String> values, Location location) {
            if (value instanceof List<?> items) {
                for (Object item : items) {
                    flatten(((AnnotationValue) item).getValue(), values, location);
                }
            } else if (value instanceof AnnotationMirror contained) {
                add(contained, location);
            } else {
                values.add(
                        String.valueOf(value instanceof VariableElement constant ? constant.getSimpleName() : value));
            }
        }
    }
}
