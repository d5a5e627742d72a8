package io.github.openshell4j.lint.detect;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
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
import java.util.Set;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** The one pass over a class. It resolves a call only if its name is of interest, which few are. */
final class CallScanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Code code;
    private final Members members;
    private final Set<Name> ofInterest;
    private final List<Call> calls = new ArrayList<>();
    private final List<TreePath> annotations = new ArrayList<>();

    CallScanner(Code code, Members members, Set<Name> ofInterest) {
        this.code = code;
        this.members = members;
        this.ofInterest = ofInterest;
    }

    List<Call> calls() {
        return calls;
    }

    /** The annotations whose names are of interest. */
    List<TreePath> annotations() {
        return annotations;
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        if (ofInterest.contains(lastName(tree.getMethodSelect()))) {
            add(getCurrentPath());
        }
        return super.visitMethodInvocation(tree, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        add(getCurrentPath());
        return super.visitNewClass(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW || ofInterest.contains(tree.getName())) {
            add(getCurrentPath());
        }
        return super.visitMemberReference(tree, null);
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
        if (ofInterest.contains(lastName(tree.getAnnotationType()))) {
            annotations.add(getCurrentPath());
        }
        for (ExpressionTree argument : tree.getArguments()) {
            if (argument instanceof AssignmentTree pair && ofInterest.contains(lastName(pair.getVariable()))) {
                add(new TreePath(getCurrentPath(), pair));
            }
        }
        return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        if (getCurrentPath().getParentPath().getLeaf() instanceof ClassTree) {
            members.addField(getCurrentPath(), code);
        }
        scan(tree.getModifiers().getAnnotations(), null);
        return scan(tree.getInitializer(), null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (tree.getReturnType() == null
                && getCurrentPath().getParentPath().getLeaf() instanceof ClassTree type
                && type.getSimpleName().isEmpty()) {
            return null; // javac's own constructor for an anonymous class repeats its `new`
        }
        members.addMethod(getCurrentPath(), code);
        scan(tree.getModifiers().getAnnotations(), null);
        scan(tree.getParameters(), null);
        return scan(tree.getBody(), null);
    }

    /** Most trees are names and literals, which hold no call and need no path. */
    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        return tree instanceof IdentifierTree || tree instanceof LiteralTree ? null : super.scan(tree, null);
    }

    private void add(TreePath path) {
        Call call = code.call(path);
        if (call != null) {
            calls.add(call);
        }
    }

    private static @Nullable Name lastName(Tree tree) {
        if (tree instanceof MemberSelectTree select) {
            return select.getIdentifier();
        }
        return tree instanceof IdentifierTree identifier ? identifier.getName() : null;
    }
}
