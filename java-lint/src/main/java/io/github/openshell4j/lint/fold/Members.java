package io.github.openshell4j.lint.fold;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import io.github.openshell4j.core.lint.KnownText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** The values of final fields and one-line methods, kept for the classes that use them. */
public final class Members {
    private final Map<Element, Value> values = new HashMap<>();

    public void addField(TreePath declaration, Code code) {
        VariableTree tree = (VariableTree) declaration.getLeaf();
        if (tree.getInitializer() != null
                && code.element(declaration) instanceof VariableElement field
                && field.getModifiers().contains(Modifier.FINAL)
                && field.getConstantValue() == null
                && Kinds.isText(field.asType())) {
            values.put(field, code.fold(new TreePath(declaration, tree.getInitializer())));
        }
    }

    /** Keeps a method that only returns an expression and that no subclass can override. */
    public void addMethod(TreePath declaration, Code code) {
        MethodTree tree = (MethodTree) declaration.getLeaf();
        Set<Modifier> modifiers = tree.getModifiers().getFlags();
        if ((modifiers.contains(Modifier.STATIC) || modifiers.contains(Modifier.PRIVATE))
                && tree.getBody() != null
                && tree.getBody().getStatements().size() == 1
                && tree.getBody().getStatements().get(0) instanceof ReturnTree only
                && only.getExpression() != null
                && code.element(declaration) instanceof ExecutableElement method
                && !method.isVarArgs()
                && Kinds.isText(method.getReturnType())) {
            Folder body = new Folder(code, method.getParameters());
            values.put(method, body.fold(new TreePath(declaration, only.getExpression())));
        }
    }

    /** At least one text. Call it only when every class has been added. */
    public List<KnownText> evaluate(Value value) {
        List<KnownText> texts = new Scope(values).step(value);
        return texts.isEmpty() ? List.of(KnownText.UNKNOWN) : texts;
    }
}
