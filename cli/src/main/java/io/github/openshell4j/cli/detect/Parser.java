package io.github.openshell4j.cli.detect;

import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;

/**
 * Tree-sitter's parser, for one thread. Each getter of {@link TSNode} makes a second native call to ask whether the
 * node is null, which a cursor's node never is. The methods here make one.
 */
final class Parser extends TSParser {
    TSTree parse(TSLanguage language, String text) {
        setLanguage(language);
        return parseString(null, text);
    }

    static int symbol(TSNode node) {
        return ts_node_symbol(node);
    }

    static int start(TSNode node) {
        return ts_node_start_byte(node);
    }

    static int end(TSNode node) {
        return ts_node_end_byte(node);
    }
}
