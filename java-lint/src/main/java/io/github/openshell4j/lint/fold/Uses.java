package io.github.openshell4j.lint.fold;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Where a top-level class declares each of its variables, and where it names each variable and method. */
final class Uses {
    private final Map<Element, TreePath> declarations = new HashMap<>();
    private final Map<Element, List<TreePath>> mentions = new HashMap<>();

    Uses(Code code, TreePath root) {
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
                Element variable = code.element(getCurrentPath());
                if (variable != null) {
                    declarations.put(variable, getCurrentPath());
                }
                return super.visitVariable(tree, null);
            }

            @Override
            public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
                mention();
                return null;
            }

            @Override
            public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
                mention();
                return super.visitMemberSelect(tree, null);
            }

            @Override
            public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
                mention();
                return super.visitMemberReference(tree, null);
            }

            @Override
            public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
                mention();
                return super.visitNewClass(tree, null);
            }

            private void mention() {
                Element element = code.element(getCurrentPath());
                if (element instanceof VariableElement || element instanceof ExecutableElement) {
                    mentions.computeIfAbsent(element, key -> new ArrayList<>()).add(getCurrentPath());
                }
            }
        }.scan(root, null);
    }

    /** Null for a variable of another class. */
    @Nullable
    TreePath declaration(@Nullable Element variable) {
        return declarations.get(variable);
    }

    /** Null for a variable of another class, or one without an initializer. */
    @Nullable
    TreePath initializer(@Nullable Element variable) {
        TreePath declaration = declaration(variable);
        return declaration != null
                        && declaration.getLeaf() instanceof VariableTree tree
                        && tree.getInitializer() != null
                ? new TreePath(declaration, tree.getInitializer())
                : null;
    }

    /** What is assigned to a variable, in the order of the source and without its initializer. */
    List<TreePath> assignedTo(@Nullable Element variable) {
        List<TreePath> values = new ArrayList<>();
        for (TreePath use : of(variable)) {
            if (use.getParentPath().getLeaf() instanceof AssignmentTree assignment
                    && assignment.getVariable() == use.getLeaf()) {
                values.add(new TreePath(use.getParentPath(), assignment.getExpression()));
            }
        }
        return values;
    }

    /** A variable's initializer, or else the first value other than null that a field or local variable is given. */
    @Nullable
    TreePath firstValue(@Nullable Element variable) {
        if (variable == null || variable.getKind() == ElementKind.PARAMETER) {
            return null;
        }
        List<TreePath> values = assignedTo(variable);
        TreePath initializer = initializer(variable);
        if (initializer != null) {
            values.add(0, initializer);
        }
        values.removeIf(value -> value.getLeaf().getKind() == Tree.Kind.NULL_LITERAL);
        return values.isEmpty() ? null : values.get(0);
    }

    List<TreePath> of(@Nullable Element element) {
        return mentions.getOrDefault(element, List.of());
    }
}
