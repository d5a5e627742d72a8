package io.github.openshell4j.cli.detect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which names a file declares, where each is visible, and what it is given. */
final class Scopes {
    /** Names that are declared further out than this count as undeclared. */
    private static final int MAX_NESTING = 256;

    /** All that is ever given to one name. */
    static final class Binding {
        final List<Node> values = new ArrayList<>(1);
        /** The declared type, where the code has one besides the value. */
        Node type = Node.NONE;
        /** The qualified name, if it is an import. */
        String imported = "";
        /** Whether it can also hold something that is not in {@link #values}. */
        boolean open;

        Binding holds(Node value) {
            if (value.exists()) {
                values.add(value);
            }
            return this;
        }

        /** Something that tells what kind of thing it is, but not its value: a type, or a parameter's default. */
        void resembles(Node hint) {
            holds(hint).open = true;
        }

        /** Its only value, if it is a constant in effect. */
        Node constant() {
            return !open && values.size() == 1 ? values.get(0) : Node.NONE;
        }
    }

    private final Map<Node, Map<String, Binding>> declared = new HashMap<>();
    private final Node root;
    private final Set<String> scopeTypes;

    Scopes(Node root, Set<String> scopeTypes) {
        this.root = root;
        this.scopeTypes = scopeTypes;
    }

    /** Declares a name in the scope around {@code at}. */
    Binding declare(Node at, String name) {
        return declareIn(enclosing(at, scopeTypes), name);
    }

    /** Declares a name in the nearest node of this type around {@code at}, or else in the file. */
    Binding declare(Node at, String scopeType, String name) {
        return declareIn(enclosing(at, Set.of(scopeType)), name);
    }

    Binding declareInFile(String name) {
        return declareIn(root, name);
    }

    /** The binding that an assignment at {@code at} changes. */
    Binding assign(Node at, String name) {
        Binding binding = find(at, name);
        return binding == null ? declareInFile(name) : binding;
    }

    @Nullable
    Binding find(Node at, String name) {
        Node node = at;
        for (int i = 0; i < MAX_NESTING && node.exists(); i++, node = node.parent()) {
            Binding binding = declared.getOrDefault(node, Map.of()).get(name);
            if (binding != null) {
                return binding;
            }
        }
        return declared.getOrDefault(root, Map.of()).get(name);
    }

    private Binding declareIn(Node scope, String name) {
        return declared.computeIfAbsent(scope, s -> new HashMap<>()).computeIfAbsent(name, n -> new Binding());
    }

    private Node enclosing(Node at, Set<String> types) {
        Node node = at.parent();
        for (int i = 0; i < MAX_NESTING && node.exists(); i++, node = node.parent()) {
            if (types.contains(node.type)) {
                return node;
            }
        }
        return root;
    }
}
