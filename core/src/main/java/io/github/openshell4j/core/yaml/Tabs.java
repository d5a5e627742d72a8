package io.github.openshell4j.core.yaml;

import java.util.Arrays;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** YAML 1.2 lets a tab separate tokens or end a line. The scanner takes only spaces there. */
final class Tabs {
    private Tabs() {}

    /** The same document, with a space for each tab that neither indents a line nor lies inside a value. */
    static String separatorsAsSpaces(String text, String shownAs) {
        if (text.indexOf('\t') < 0) {
            return text;
        }
        int[] original = text.codePoints().toArray();
        int[] spaced = withoutTabsAfterIndentation(original);
        if (Arrays.equals(original, spaced)) {
            return text;
        }
        Events events = new Events(new String(spaced, 0, spaced.length), shownAs);
        int nodes = 0;
        int depth = 0;
        // Past a limit this pass just stops: the next one reports it.
        while (nodes <= YamlParser.MAX_NODES && depth <= YamlParser.MAX_DEPTH) {
            Event event = events.next();
            if (event.getEventId() == Event.ID.StreamEnd) {
                break;
            }
            nodes += event instanceof NodeEvent ? 1 : 0;
            depth += event instanceof CollectionStartEvent ? 1 : event instanceof CollectionEndEvent ? -1 : 0;
            if (event instanceof ScalarEvent) {
                int start = event.getStartMark().orElseThrow().getIndex();
                int end = event.getEndMark().orElseThrow().getIndex();
                System.arraycopy(original, start, spaced, start, end - start);
            }
        }
        return new String(spaced, 0, spaced.length);
    }

    private static int[] withoutTabsAfterIndentation(int[] text) {
        int[] spaced = text.clone();
        for (int start = 0; start < text.length; start++) {
            int end = start;
            while (end < text.length && (text[end] == ' ' || text[end] == '\t')) {
                end++;
            }
            boolean startsLine = start == 0 || isLineEnd(text[start - 1]);
            if (!startsLine || end == text.length || isLineEnd(text[end]) || text[end] == '#') {
                Arrays.fill(spaced, start, end, ' ');
            }
            start = end;
        }
        return spaced;
    }

    private static boolean isLineEnd(int c) {
        return c == '\n' || c == '\r';
    }
}
