package io.github.openshell4j.cli.detect;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A node of a syntax tree, copied out of native memory. Asking for a part that is not there gives {@link #NONE}. */
final class Node {
    static final Node NONE = new Node("", "", "", 0, 0, null);

    final String type;
    /** The role in its parent, such as {@code left}; empty if it has none. */
    final String field;

    final int start;
    final int end;
    private final String source;
    private final @Nullable Node parent;
    private List<Node> children = List.of();

    Node(String type, String field, String source, int start, int end, @Nullable Node parent) {
        this.type = type;
        this.field = field;
        this.source = source;
        this.start = start;
        this.end = end;
        this.parent = parent;
        if (parent != null) {
            if (parent.children.isEmpty()) {
                parent.children = new ArrayList<>(2);
            }
            parent.children.add(this);
        }
    }

    boolean exists() {
        return !type.isEmpty();
    }

    boolean is(String type) {
        return this.type.equals(type);
    }

    Node parent() {
        return parent == null ? NONE : parent;
    }

    /** Without comments and punctuation. */
    List<Node> children() {
        return children;
    }

    List<Node> children(String field) {
        return children.stream().filter(child -> child.field.equals(field)).toList();
    }

    Node child(int index) {
        return index >= 0 && index < children.size() ? children.get(index) : NONE;
    }

    Node child(String field) {
        for (Node child : children) {
            if (child.field.equals(field)) {
                return child;
            }
        }
        return NONE;
    }

    /** The source text, or the first 4,096 characters of it, so that asking costs little at any depth. */
    String text() {
        return source.substring(start, Math.min(end, start + 4096));
    }
}
