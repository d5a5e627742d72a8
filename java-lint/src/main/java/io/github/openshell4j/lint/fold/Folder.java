package io.github.openshell4j.lint.fold;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;

/** Folds an expression. An enum constant folds to its name, and an array or list to its first item. */
final class Folder {
    private static final int MAX_DEPTH = 100;

    private final Code code;
    private final List<? extends VariableElement> parameters;
    private final Variables variables;
    private int depth;

    /** Folds the body of a method whose callers will supply these parameters. */
    Folder(Code code, List<? extends VariableElement> parameters) {
        this.code = code;
        this.parameters = parameters;
        this.variables = new Variables(code);
    }

    Value fold(TreePath expression) {
        if (depth >= MAX_DEPTH) {
            return Value.UNKNOWN;
        }
        depth++;
        Value value = foldUnwrapped(Code.unwrap(expression));
        depth--;
        return value;
    }

    private Value foldUnwrapped(TreePath path) {
        Tree tree = path.getLeaf();
        return switch (tree.getKind()) {
            case NULL_LITERAL -> Value.NONE;
            case IDENTIFIER, MEMBER_SELECT ->
                code.element(path) instanceof VariableElement variable ? variable(variable) : Value.UNKNOWN;
            case PLUS -> {
                BinaryTree sum = (BinaryTree) tree;
                yield Kinds.isString(code.type(path))
                        ? fold(path, sum.getLeftOperand()).plus(fold(path, sum.getRightOperand()))
                        : Value.UNKNOWN;
            }
            case CONDITIONAL_EXPRESSION -> {
                ConditionalExpressionTree choice = (ConditionalExpressionTree) tree;
                yield fold(path, choice.getTrueExpression()).or(fold(path, choice.getFalseExpression()));
            }
            case SWITCH_EXPRESSION -> anyCase(path, (SwitchExpressionTree) tree);
            case NEW_ARRAY -> {
                List<? extends ExpressionTree> items = ((NewArrayTree) tree).getInitializers();
                yield items == null || items.isEmpty() ? Value.UNKNOWN : fold(path, items.get(0));
            }
            case METHOD_INVOCATION, NEW_CLASS -> {
                Call call = code.call(path);
                yield call == null ? Value.UNKNOWN : new CallFolder(this, call).fold();
            }
            default ->
                tree instanceof LiteralTree literal ? Value.of(String.valueOf(literal.getValue())) : Value.UNKNOWN;
        };
    }

    private Value fold(TreePath parent, Tree child) {
        return fold(new TreePath(parent, child));
    }

    private Value variable(VariableElement variable) {
        Object constant = variable.getConstantValue();
        if (constant != null) {
            return Value.of(constant.toString());
        }
        if (variable.getKind() == ElementKind.ENUM_CONSTANT) {
            return Value.of(variable.getSimpleName().toString());
        }
        int index = parameters.indexOf(variable);
        return index >= 0 ? scope -> scope.argument(index) : variables.fold(variable);
    }

    private Value anyCase(TreePath path, SwitchExpressionTree tree) {
        List<Value> choices = new ArrayList<>();
        for (CaseTree branch : tree.getCases()) {
            if (branch.getBody() instanceof ExpressionTree result) {
                choices.add(fold(path, result));
            } else if (!(branch.getBody() instanceof ThrowTree)) {
                choices.add(Value.UNKNOWN);
            }
        }
        return Value.anyOf(choices);
    }
}
