package io.github.openshell4j.lint.fold;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The calls that create and configure one object, in one expression or through a variable, up to {@code build}. */
public final class Chain {
    private final Code code;
    private final List<Call> calls = new ArrayList<>();
    private final Set<Tree> conditional = new HashSet<>();
    private final Set<Element> variables = new HashSet<>();
    private boolean escapes;

    private Chain(Code code) {
        this.code = code;
    }

    /** The chain that {@code expression} is part of, or that made its value. */
    public static Chain around(TreePath expression, Code code) {
        Chain chain = new Chain(code);
        chain.follow(chain.start(Code.unwrap(expression), new HashSet<>()), false, true);
        return chain;
    }

    /** A call, and the calls on its result. */
    public static Chain after(Call call) {
        Chain chain = new Chain(call.code());
        chain.follow(call.path(), false, true);
        return chain;
    }

    public List<Call> calls() {
        return calls;
    }

    public boolean has(Collection<String> names) {
        for (Call call : calls) {
            if (names.contains(call.name())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the object may be made without this call. */
    public boolean isConditional(Call call) {
        return conditional.contains(call.path().getLeaf());
    }

    /** Whether code that is out of sight may configure the object too. */
    public boolean isOpen() {
        return escapes;
    }

    private TreePath start(TreePath path, Set<Element> seen) {
        Call call = code.call(path);
        if (call != null) {
            return call.receiver() != null && continues(call) ? start(Code.unwrap(call.receiver()), seen) : path;
        }
        Element variable = code.element(path);
        TreePath initializer = seen.add(variable) ? code.uses().initializer(variable) : null;
        return initializer == null ? path : start(Code.unwrap(initializer), seen);
    }

    /** A call on a variable belongs to the variable's chain only if it changes it, as a builder's or a setter does. */
    private boolean continues(Call call) {
        TreePath receiver = Code.unwrap(Objects.requireNonNull(call.receiver()));
        Call previous = code.call(receiver);
        if (previous != null) {
            return !previous.name().equals("build");
        }
        TypeMirror result = code.type(call.path());
        return call.name().equals("build")
                || call.method().getReturnType().getKind() == TypeKind.VOID
                || Kinds.name(result).equals(Kinds.name(code.type(receiver)));
    }

    private void follow(TreePath start, boolean isConditional, boolean isRoot) {
        TreePath path = start;
        Call call = code.call(path);
        if (call == null && isRoot) {
            escapes = true;
            if (code.element(path) instanceof VariableElement variable && followVariable(variable)) {
                return;
            }
        }
        do {
            if (call != null) {
                calls.add(call);
                if (isConditional) {
                    conditional.add(call.path().getLeaf());
                }
                if (call.name().equals("build")) {
                    return;
                }
                path = call.path();
            }
            path = Code.wrap(path);
            TreePath parent = path.getParentPath();
            call = parent.getLeaf() instanceof MemberSelectTree
                            && parent.getParentPath().getLeaf() instanceof MethodInvocationTree invocation
                            && invocation.getMethodSelect() == parent.getLeaf()
                    ? code.call(parent.getParentPath())
                    : null;
        } while (call != null);
        followResult(path);
    }

    private void followResult(TreePath result) {
        TreePath parent = result.getParentPath();
        if (parent.getLeaf() instanceof VariableTree && code.element(parent) instanceof VariableElement variable) {
            followVariable(variable);
        } else if (parent.getLeaf() instanceof AssignmentTree assignment) {
            escapes |= !variables.contains(code.element(new TreePath(parent, assignment.getVariable())));
        } else if (!(parent.getLeaf() instanceof ExpressionStatementTree)) {
            escapes = true;
        }
    }

    private boolean followVariable(VariableElement variable) {
        TreePath declaration = code.uses().declaration(variable);
        if (declaration == null) {
            return false;
        }
        if (variables.add(variable)) {
            for (TreePath use : code.uses().of(variable)) {
                follow(use, !isInBlock(use, declaration.getParentPath().getLeaf()), false);
            }
        }
        return true;
    }

    private static boolean isInBlock(TreePath use, Tree block) {
        TreePath statement = use;
        while (!(statement.getLeaf() instanceof StatementTree)) {
            statement = statement.getParentPath();
        }
        return block instanceof BlockTree && statement.getParentPath().getLeaf() == block;
    }
}
