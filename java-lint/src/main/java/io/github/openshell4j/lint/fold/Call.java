package io.github.openshell4j.lint.fold;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * A resolved use of a method or constructor: a call, a method reference, or a value for an annotation's element.
 *
 * @param owner the type that declares it
 * @param arguments none for a method reference
 */
public record Call(
        Code code,
        TreePath path,
        ExecutableElement method,
        TypeElement owner,
        @Nullable TreePath receiver,
        List<TreePath> arguments) {
    /** The name of every constructor. */
    public static final String NEW = "new";

    static @Nullable Call resolve(TreePath path, Code code) {
        Tree tree = path.getLeaf();
        if (tree instanceof MethodInvocationTree call) {
            TreePath receiver = call.getMethodSelect() instanceof MemberSelectTree select
                    ? new TreePath(new TreePath(path, select), select.getExpression())
                    : null;
            return of(code, path, code.element(path), receiver, call.getArguments());
        }
        if (tree instanceof NewClassTree call) {
            return of(code, path, code.element(path), null, call.getArguments());
        }
        if (tree instanceof MemberReferenceTree reference) {
            return of(
                    code, path, code.element(path), new TreePath(path, reference.getQualifierExpression()), List.of());
        }
        if (tree instanceof AssignmentTree pair) {
            Element element = code.element(new TreePath(path, pair.getVariable()));
            return of(code, path, element, null, List.of(pair.getExpression()));
        }
        return null;
    }

    private static @Nullable Call of(
            Code code,
            TreePath path,
            @Nullable Element element,
            @Nullable TreePath receiver,
            List<? extends Tree> passed) {
        if (!(element instanceof ExecutableElement method)) {
            return null;
        }
        TypeElement owner = ownerOf(method);
        if (owner == null) {
            return null;
        }
        List<TreePath> arguments = new ArrayList<>();
        for (Tree argument : passed) {
            arguments.add(new TreePath(path, argument));
        }
        boolean isStatic = method.getModifiers().contains(Modifier.STATIC);
        return new Call(code, path, method, owner, isStatic ? null : receiver, arguments);
    }

    /** The type that declares a method. An anonymous class's constructor counts as its superclass's. */
    public static @Nullable TypeElement ownerOf(ExecutableElement method) {
        if (!(method.getEnclosingElement() instanceof TypeElement declaring)) {
            return null;
        }
        return declaring.getSimpleName().isEmpty()
                        && method.getKind() == ElementKind.CONSTRUCTOR
                        && declaring.getSuperclass() instanceof DeclaredType extended
                ? (TypeElement) extended.asElement()
                : declaring;
    }

    /** The name that the code spells: the method's, or for a constructor its type's. */
    public String simpleName() {
        return (method.getKind() == ElementKind.CONSTRUCTOR ? owner : method)
                .getSimpleName()
                .toString();
    }

    public String name() {
        return method.getKind() == ElementKind.CONSTRUCTOR
                ? NEW
                : method.getSimpleName().toString();
    }

    public String ownerName() {
        return Kinds.name(owner);
    }

    public String packageName() {
        Element outer = owner;
        while (!(outer instanceof PackageElement)) {
            outer = Objects.requireNonNull(outer.getEnclosingElement());
        }
        return outer.toString();
    }

    /** Such as {@code java.nio.file.Files#write}. */
    public String symbol() {
        return ownerName() + "#" + name();
    }

    /** How many arguments are passed, or for a method reference will be. */
    public int arity() {
        return path.getLeaf() instanceof MemberReferenceTree
                ? method.getParameters().size()
                : arguments.size();
    }

    /** The type of an argument, or null if there is none. */
    public @Nullable TypeMirror type(int index) {
        if (index < arguments.size()) {
            return code.type(arguments.get(index));
        }
        return index < arity() ? method.getParameters().get(index).asType() : null;
    }

    public Value argument(int index) {
        return index < arguments.size() ? code.fold(arguments.get(index)) : Value.UNKNOWN;
    }

    /** An argument that is a literal or a compile-time constant, or else null. */
    public @Nullable Object constant(int index) {
        if (index >= arguments.size()) {
            return null;
        }
        TreePath argument = Code.unwrap(arguments.get(index));
        if (argument.getLeaf() instanceof LiteralTree literal) {
            return literal.getValue();
        }
        return code.element(argument) instanceof VariableElement variable ? variable.getConstantValue() : null;
    }

    public Value target() {
        return receiver == null ? Value.UNKNOWN : code.fold(receiver);
    }

    /** As its author would name it: {@code Files.write}, {@code new Socket}, {@code @FeignClient}. */
    @Override
    public String toString() {
        String type = owner.getSimpleName().toString();
        if (owner.getEnclosingElement() instanceof TypeElement outer) {
            type = outer.getSimpleName() + "." + type;
        }
        if (owner.getKind() == ElementKind.ANNOTATION_TYPE) {
            return "@" + type;
        }
        return name().equals(NEW) ? "new " + type : type + "." + name();
    }
}
