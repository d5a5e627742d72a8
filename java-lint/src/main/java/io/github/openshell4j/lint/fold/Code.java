package io.github.openshell4j.lint.fold;

import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** One attributed top-level class. Nothing here may be kept, since javac rewrites the trees afterwards. */
public final class Code {
    private static final Set<String> COLLECTIONS =
            Set.of("java.util.List#of", "java.util.Set#of", "java.util.Arrays#asList");

    private final Trees trees;
    private final TreePath root;
    private final Function<String, List<KnownText>> placeholders;
    private final Folder folder = new Folder(this, List.of());
    private @Nullable Uses uses;

    /**
     * Wraps the class at {@code root}.
     *
     * @param placeholders fills in Spring's {@code ${name}}
     */
    public Code(Trees trees, TreePath root, Function<String, List<KnownText>> placeholders) {
        this.trees = trees;
        this.root = root;
        this.placeholders = placeholders;
    }

    public @Nullable Element element(TreePath path) {
        return trees.getElement(path);
    }

    public @Nullable TypeMirror type(TreePath path) {
        return trees.getTypeMirror(path);
    }

    /** The call at {@code path}, or null if it is no call or did not resolve. */
    public @Nullable Call call(TreePath path) {
        return Call.resolve(unwrap(path), this);
    }

    public Value fold(TreePath expression) {
        return folder.fold(expression);
    }

    /** Any item of an array or collection that is written out, in place or as a variable's first value. */
    public Value foldItems(TreePath iterated) {
        TreePath path = unwrap(iterated);
        List<Value> items = new ArrayList<>();
        TreePath first = element(path) instanceof VariableElement variable ? uses().firstValue(variable) : null;
        if (first != null) {
            items.add(Value.UNKNOWN); // the variable may be changed
            path = unwrap(first);
        }
        Call call = call(path);
        if (call != null && COLLECTIONS.contains(call.symbol())) {
            for (TreePath item : call.arguments()) {
                boolean isSpread = type(item) instanceof ArrayType;
                items.add(isSpread ? Value.UNKNOWN : fold(item));
            }
        } else if (path.getLeaf() instanceof NewArrayTree array && array.getInitializers() != null) {
            for (Tree item : array.getInitializers()) {
                items.add(fold(new TreePath(path, item)));
            }
        }
        return items.isEmpty() ? Value.UNKNOWN : Value.anyOf(items);
    }

    /** An annotation's value as Spring would read it. */
    public Value withPlaceholdersFilled(Value value) {
        Function<String, List<KnownText>> fill = placeholders;
        return scope -> {
            List<KnownText> texts = new ArrayList<>();
            for (KnownText text : scope.step(value)) {
                texts.addAll(fill.apply(text.pattern()));
            }
            return texts;
        };
    }

    /** Built on demand: most classes have no call that needs it. */
    Uses uses() {
        if (uses == null) {
            uses = new Uses(this, root);
        }
        return uses;
    }

    /** The expression inside parentheses and casts. */
    public static TreePath unwrap(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof ParenthesizedTree parenthesized) {
            return unwrap(new TreePath(path, parenthesized.getExpression()));
        }
        return tree instanceof TypeCastTree cast ? unwrap(new TreePath(path, cast.getExpression())) : path;
    }

    /** The outermost parentheses or cast around an expression, or else the expression. */
    public static TreePath wrap(TreePath path) {
        Tree parent = path.getParentPath().getLeaf();
        return parent instanceof ParenthesizedTree || parent instanceof TypeCastTree
                ? wrap(path.getParentPath())
                : path;
    }
}
