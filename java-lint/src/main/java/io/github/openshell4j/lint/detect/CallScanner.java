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
import com.sun.source.util.TreeScanner;
import io.github.openshell4j.lint.fold.Call;
import io.github.openshell4j.lint.fold.Code;
import io.github.openshell4j.lint.fold.Members;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/**
 * The one pass over a class. It leaves out types, resolves a call only if its name is of interest, which few are, and
 * makes a path only for a tree that it looks into.
 */
final class CallScanner extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final Code code;
    private final Members members;
    private final Interests interests;
    private final List<Call> calls = new ArrayList<>();
    private final List<TreePath> annotations = new ArrayList<>();

    /** The trees from the class down to the current one, and the paths that were made for them so far. */
    private Tree[] trees = new Tree[64];

    private @Nullable TreePath[] paths = new TreePath[64];
    private int depth;

    CallScanner(TreePath type, Code code, Members members, Interests interests) {
        this.code = code;
        this.members = members;
        this.interests = interests;
        trees[0] = type.getLeaf();
        paths[0] = type;
    }

    void run() {
        trees[0].accept(this, null);
    }

    List<Call> calls() {
        return calls;
    }

    /** The annotations whose names are of interest. */
    List<TreePath> annotations() {
        return annotations;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree != null) {
            if (++depth == trees.length) {
                trees = Arrays.copyOf(trees, 2 * depth);
                paths = Arrays.copyOf(paths, 2 * depth);
            }
            trees[depth] = tree;
            paths[depth] = null;
            tree.accept(this, null);
            depth--;
        }
        return null;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        scan(tree.getModifiers(), null);
        return scan(tree.getMembers(), null);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
        Name name = lastName(tree.getMethodSelect());
        if (interests.contains(name) || (interests.isSuper(name) && constructsTypeOfInterest())) {
            add(path(depth));
        }
        scan(tree.getMethodSelect(), null);
        return scan(tree.getArguments(), null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        if (constructsTypeOfInterest()) {
            add(path(depth));
        }
        scan(tree.getEnclosingExpression(), null);
        scan(tree.getArguments(), null);
        return scan(tree.getClassBody(), null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        boolean isNew = tree.getMode() == MemberReferenceTree.ReferenceMode.NEW;
        if (isNew ? constructsTypeOfInterest() : interests.contains(tree.getName())) {
            add(path(depth));
        }
        return scan(tree.getQualifierExpression(), null);
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
        if (interests.contains(lastName(tree.getAnnotationType()))) {
            annotations.add(path(depth));
        }
        for (ExpressionTree argument : tree.getArguments()) {
            if (argument instanceof AssignmentTree pair && interests.contains(lastName(pair.getVariable()))) {
                add(new TreePath(path(depth), pair));
            }
        }
        return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        if (tree.getInitializer() != null && trees[depth - 1] instanceof ClassTree) {
            members.addField(path(depth), code);
        }
        scan(tree.getModifiers().getAnnotations(), null);
        return scan(tree.getInitializer(), null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        if (tree.getReturnType() == null
                && trees[depth - 1] instanceof ClassTree type
                && type.getSimpleName().isEmpty()) {
            return null; // javac's own constructor for an anonymous class repeats its `new`
        }
        members.addMethod(path(depth), code);
        scan(tree.getModifiers().getAnnotations(), null);
        scan(tree.getParameters(), null);
        return scan(tree.getBody(), null);
    }

    private TreePath path(int level) {
        TreePath path = paths[level];
        if (path == null) {
            path = new TreePath(path(level - 1), trees[level]);
            paths[level] = path;
        }
        return path;
    }

    private boolean constructsTypeOfInterest() {
        return code.element(path(depth)) instanceof ExecutableElement constructor
                && interests.containsType(Call.ownerOf(constructor));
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
