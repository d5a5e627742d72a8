package io.github.openshell4j.core.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Finds the patterns that may overlap a given one, without visiting the rest. Two patterns can match the same text only
 * if the literal start of one begins the other's, and the literal end of one ends the other's.
 */
public final class AffixIndex<T> {
    private final NavigableMap<String, NavigableMap<String, List<T>>> byEndThenStart = new TreeMap<>();
    private final Effort effort;

    public AffixIndex() {
        this(new Effort());
    }

    AffixIndex(Effort effort) {
        this.effort = effort;
    }

    public void add(String start, String end, T value) {
        byEndThenStart
                .computeIfAbsent(reverse(end), unused -> new TreeMap<>())
                .computeIfAbsent(start, unused -> new ArrayList<>())
                .add(value);
    }

    public List<T> candidates(String start, String end) {
        List<T> candidates = new ArrayList<>();
        for (NavigableMap<String, List<T>> byStart : related(byEndThenStart, reverse(end))) {
            for (List<T> values : related(byStart, start)) {
                candidates.addAll(values);
            }
        }
        effort.spend(candidates.size());
        return candidates;
    }

    private static String reverse(String text) {
        return new StringBuilder(text).reverse().toString();
    }

    /** The values whose key begins with {@code text}, or is how {@code text} begins. */
    private <V> List<V> related(NavigableMap<String, V> map, String text) {
        List<V> related = new ArrayList<>();
        for (Map.Entry<String, V> longer : map.tailMap(text, false).entrySet()) {
            if (!longer.getKey().startsWith(text)) {
                break;
            }
            related.add(longer.getValue());
        }
        Map.Entry<String, V> shorter = map.floorEntry(text);
        while (shorter != null) {
            String key = shorter.getKey();
            if (text.startsWith(key)) {
                related.add(shorter.getValue());
                shorter = map.lowerEntry(key);
            } else {
                shorter = map.floorEntry(text.substring(0, sharedLength(key, text)));
            }
        }
        effort.spend(1 + related.size());
        return related;
    }

    private static int sharedLength(String left, String right) {
        int length = 0;
        while (length < Math.min(left.length(), right.length()) && left.charAt(length) == right.charAt(length)) {
            length++;
        }
        return length;
    }
}
