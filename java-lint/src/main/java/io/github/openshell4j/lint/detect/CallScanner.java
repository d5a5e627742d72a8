package io.github.openshell4j.lint.detect;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Code;
import io.github.openshell4j.lint.fold.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one pass over a class. It resolves a call only if its name is of interest, which few are. */
final class CallScanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Code code;
    private final Members members;
    private final Predicate<String> isOfInterest;
    private final List<Call> calls = new ArrayList<>();
    private final List<TreePath> annotations = new ArrayList<>();

    CallScanner(Code code, Members members, Predicate<String> isOfInterest) {
        this.code = code;
        this.members = members;
        this.isOfInterest = isOfInterest;
    }

    List<Call> calls() {
        return calls;
    }

    /** The annotations that have the name of one of Spring's that matter. */
    List<TreePath> annotations() {
        return annotations;
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        String name = lastName(tree.getMethodSelect());
        consider(name.equals("super") ? Call.NEW : name, getCurrentPath());
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        consider(Call.NEW, getCurrentPath());
        return super.visitNewClass(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        boolean isNew = tree.getMode() == MemberReferenceTree.ReferenceMode.NEW;
        consider(isNew ? Call.NEW : tree.getName().toString(), getCurrentPath());
        return super.visitMemberReference(tree, null);
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
        String name = lastName(tree.getAnnotationType());
        if (name.equals("SpringBootApplication") || name.equals("Value")) {
            annotations.add(getCurrentPath());
        }
        for (ExpressionTree argument : tree.getArguments()) {
            if (argument instanceof AssignmentTree pair) {
                consider(lastName(pair.getVariable()), new TreePath(getCurrentPath(), pair));
            }
        }
        return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree) {
            members.addField(getCurrentPath(), code);
        }
        return super.visitVariable(tree, null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (tree.getReturnType() == null
                && getCurrentPath().getParentPath().getLeaf() instanceof ClassTree type
                && type.getSimpleName().isEmpty()) {
            return null; // javac's own constructor for an anonymous class repeats its `new`
        }
        members.addMethod(getCurrentPath(), code);
        return super.visitMethod(tree, null);
    }

    private void consider(String name, TreePath path) {
        Call call = isOfInterest.test(name) ? code.call(path) : null;
        if (call != null) {
            calls.add(call);
        }
    }

    private static String lastName(Tree tree) {
        if (tree instanceof MemberSelectTree select) {
            return select.getIdentifier().toString();
        }
        return tree instanceof IdentifierTree identifier ? identifier.getName().toString() : "";
    }
}
