package io.github.openshell4j.lint.fold;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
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
    /** These begin a new object, which has settings that its own chain does not show. */
    private static final Set<String> COPIES = Set.of("copy", "clone", "mutate", "toBuilder", "newBuilder");

    private final Code code;
    private final List<Call> calls = new ArrayList<>();
    private final Set<Tree> seen = new HashSet<>();
    private final Set<Tree> conditional = new HashSet<>();
    private final Set<Element> variables = new HashSet<>();
    private boolean escapes;

    private Chain(Code code) {
        this.code = code;
    }

    /** The chain that {@code expression} is part of, or that made its value. */
    public static Chain around(TreePath expression, Code code) {
        Chain chain = new Chain(code);
        chain.followRoot(chain.start(Code.unwrap(expression), new HashSet<>()));
        return chain;
    }

    /** A call, and the calls on its result. */
    public static Chain after(Call call) {
        Chain chain = new Chain(call.code());
        chain.follow(call, false);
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

    private TreePath start(TreePath path, Set<Element> visited) {
        Call call = code.call(path);
        if (call != null) {
            return call.receiver() != null && !isCopy(call) && continues(call)
                    ? start(Code.unwrap(call.receiver()), visited)
                    : path;
        }
        Element variable = code.element(path);
        TreePath initializer = visited.add(variable) ? code.uses().firstValue(variable) : null;
        return initializer == null ? path : start(Code.unwrap(initializer), visited);
    }

    private static boolean isCopy(Call call) {
        return call.receiver() != null && COPIES.contains(call.name());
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

    private void followRoot(TreePath root) {
        Call call = code.call(root);
        if (call != null) {
            escapes |= isCopy(call);
            follow(call, false);
        } else {
            escapes = true;
            if (!(code.element(root) instanceof VariableElement variable && followVariable(variable))) {
                followValue(root, false);
            }
        }
    }

    private void follow(Call call, boolean isConditional) {
        if (seen.add(call.path().getLeaf())) {
            calls.add(call);
            if (isConditional) {
                conditional.add(call.path().getLeaf());
            }
            if (!call.name().equals("build")) {
                followValue(call.path(), isConditional);
            }
        }
    }

    /** Follows what is done with the value of an expression. */
    private void followValue(TreePath expression, boolean isConditional) {
        TreePath value = Code.wrap(expression);
        TreePath parent = value.getParentPath();
        Tree use = parent.getLeaf();
        if (use instanceof MemberSelectTree || use instanceof MemberReferenceTree) {
            boolean isReference = use instanceof MemberReferenceTree;
            Call next = code.call(isReference ? parent : parent.getParentPath());
            if (next != null && next.method().equals(code.element(parent)) && !isCopy(next)) {
                follow(next, isConditional || isReference);
            }
        } else if (use instanceof AssignmentTree assignment) {
            escapes |= assignment.getExpression() == value.getLeaf()
                    && !(code.element(new TreePath(parent, assignment.getVariable()))
                                    instanceof VariableElement variable
                            && followVariable(variable));
        } else if (use instanceof VariableTree && code.element(parent) instanceof VariableElement variable) {
            followVariable(variable);
        } else if (!(use instanceof ExpressionStatementTree)) {
            escapes = true;
        }
    }

    private boolean followVariable(VariableElement variable) {
        TreePath declaration = code.uses().declaration(variable);
        if (declaration == null) {
            return false;
        }
        if (variables.add(variable)) {
            TreePath first = code.uses().firstValue(variable);
            Tree block = statementOf(first == null ? declaration : first)
                    .getParentPath()
                    .getLeaf();
            for (TreePath use : code.uses().of(variable)) {
                followValue(use, !isInBlock(use, block));
            }
        }
        return true;
    }

    private static boolean isInBlock(TreePath use, Tree block) {
        return block instanceof BlockTree && statementOf(use).getParentPath().getLeaf() == block;
    }

    private static TreePath statementOf(TreePath path) {
        return path.getLeaf() instanceof StatementTree ? path : statementOf(path.getParentPath());
    }
}
