package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/** One parsed file. Its nodes are a flat list, so that nothing has to recurse however deeply the code nests. */
final class Syntax {
    private final String file;
    private final String source;
    private final int[] lineStarts;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<Integer, String> types = new HashMap<>();
    private final Map<Integer, String> fields = new HashMap<>();
    private int firstError = -1;

    private Syntax(String file, String source) {
        this.file = file;
        this.source = source;
        this.lineStarts = IntStream.rangeClosed(0, source.length())
                .filter(i -> i == 0 || source.charAt(i - 1) == '\n')
                .toArray();
    }

    static Syntax parse(Grammar grammar, TSLanguage language, String file, String text) {
        Syntax syntax = new Syntax(file, text.replace("\r\n", "\n").replace('\r', '\n'));
        try (Parser parser = new Parser();
                TSTree tree = parser.parse(language, grammar.disarm(ascii(syntax.source)));
                TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
            syntax.copy(cursor, tree.getRootNode().hasError());
        }
        return syntax;
    }

    /** Tree-sitter counts bytes. With one ASCII stand-in for every other char, its offsets are the text's indexes. */
    private static String ascii(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c == 0 || c > 0x7f) {
                chars[i] = c == 0 || c == '\uFEFF' || Character.isSpaceChar(c) ? ' ' : '_';
            }
        }
        return new String(chars);
    }

    private void copy(TSTreeCursor cursor, boolean hasError) {
        Node parent = null;
        while (true) {
            TSNode raw = cursor.currentNode();
            if (hasError && firstError < 0 && (raw.isError() || raw.isMissing())) {
                firstError = raw.getStartByte();
            }
            Node node = keep(raw, cursor, parent);
            if (node != null && cursor.gotoFirstChild()) {
                parent = node;
                continue;
            }
            while (!cursor.gotoNextSibling()) {
                if (parent == null || !cursor.gotoParent()) {
                    return;
                }
                parent = parent.parent();
            }
        }
    }

    /** Native calls are what a copy costs, so each kind of node and field is asked for its name once. */
    private @Nullable Node keep(TSNode raw, TSTreeCursor cursor, @Nullable Node parent) {
        String field = fields.computeIfAbsent(cursor.currentFieldId(), id -> id == 0 ? "" : cursor.currentFieldName());
        String type = field.equals("operator")
                ? raw.getType()
                : types.computeIfAbsent(Parser.symbol(raw), symbol -> raw.isNamed() ? raw.getType() : "");
        if (type.isEmpty() || type.equals("comment") || type.equals("line_continuation")) {
            return null;
        }
        Node node = new Node(type, field, source, Parser.start(raw), Parser.end(raw), parent);
        nodes.add(node);
        return node;
    }

    /** Every node, parents first. */
    List<Node> nodes() {
        return nodes;
    }

    Location locate(Node node) {
        return locate(node.start);
    }

    Optional<Location> firstError() {
        return firstError < 0 ? Optional.empty() : Optional.of(locate(firstError));
    }

    private Location locate(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        int line = found < 0 ? -found - 2 : found;
        // Counting characters on a minified line would cost its length for every finding.
        int width = offset - lineStarts[line];
        return new Location(
                file, line + 1, 1 + (width > 4096 ? width : source.codePointCount(lineStarts[line], offset)));
    }
}
