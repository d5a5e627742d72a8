package io.github.openshell4j.lint.fold;

import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Folds a variable to everything that its class ever puts into it, in whatever order. */
final class Variables {
    private final Code code;
    private final Map<Element, Value> folded = new HashMap<>();
    private final Set<Element> inProgress = new HashSet<>();
    private final Set<Element> selfReferring = new HashSet<>();

    Variables(Code code) {
        this.code = code;
    }

    Value fold(VariableElement variable) {
        Value known = folded.get(variable);
        if (known != null) {
            return known;
        }
        if (!inProgress.add(variable)) {
            selfReferring.add(variable);
            return Value.NONE;
        }
        Value value = compute(variable);
        inProgress.remove(variable);
        if (selfReferring.contains(variable)) {
            value = value.plus(Value.UNKNOWN); // as in url = url + query
        }
        folded.put(variable, value);
        return value;
    }

    private Value compute(VariableElement variable) {
        for (AnnotationMirror annotation : variable.getAnnotationMirrors()) {
            if (Kinds.name(annotation.getAnnotationType()).equals(Kinds.SPRING_VALUE)) {
                for (AnnotationValue expression : annotation.getElementValues().values()) {
                    return code.withPlaceholdersFilled(Value.of(String.valueOf(expression.getValue())));
                }
            }
        }
        Set<Modifier> modifiers = variable.getModifiers();
        if (variable.getSimpleName().contentEquals("separator")
                && Kinds.name(variable.getEnclosingElement()).equals("java.io.File")) {
            return Value.of("/");
        }
        TreePath declaration = code.uses().declaration(variable);
        if (declaration == null) {
            return Value.ofMember(variable, List.of());
        }
        List<Value> choices = new ArrayList<>();
        choices.add(initial(variable, declaration));
        if (variable.getKind().isField()
                && !modifiers.contains(Modifier.FINAL)
                && !modifiers.contains(Modifier.PRIVATE)) {
            choices.add(Value.UNKNOWN);
        }
        for (TreePath value : code.uses().assignedTo(variable)) {
            choices.add(code.fold(value));
        }
        for (TreePath use : code.uses().of(variable)) {
            Tree parent = use.getParentPath().getLeaf();
            if (parent instanceof UnaryTree
                    || (parent instanceof CompoundAssignmentTree update && update.getVariable() == use.getLeaf())) {
                selfReferring.add(variable);
            }
        }
        return Value.anyOf(choices);
    }

    private Value initial(VariableElement variable, TreePath declaration) {
        TreePath initializer = code.uses().initializer(variable);
        if (initializer != null) {
            return code.fold(initializer);
        }
        Tree parent = declaration.getParentPath().getLeaf();
        if (parent instanceof MethodTree && variable.getEnclosingElement() instanceof ExecutableElement method) {
            return passedTo(method, method.getParameters().indexOf(variable));
        }
        return switch (variable.getKind()) {
            case FIELD -> variable.getAnnotationMirrors().isEmpty() ? Value.NONE : Value.UNKNOWN;
            case LOCAL_VARIABLE ->
                parent instanceof EnhancedForLoopTree loop
                        ? code.foldItems(new TreePath(declaration.getParentPath(), loop.getExpression()))
                        : Value.NONE;
            default -> Value.UNKNOWN;
        };
    }

    private Value passedTo(ExecutableElement method, int index) {
        List<Value> choices = new ArrayList<>();
        for (TreePath use : code.uses().of(method)) {
            Tree tree = use.getLeaf();
            boolean isWholeCall = tree instanceof NewClassTree || tree instanceof MemberReferenceTree;
            Call call = code.call(isWholeCall ? use : use.getParentPath());
            choices.add(call == null || index < 0 ? Value.UNKNOWN : call.argument(index));
        }
        if (choices.isEmpty() || !method.getModifiers().contains(Modifier.PRIVATE)) {
            choices.add(Value.UNKNOWN);
        }
        return Value.anyOf(choices);
    }
}
