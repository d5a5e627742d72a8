package io.github.openshell4j.core.text;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Orders strings as their UTF-8 bytes, which is how OpenShell's tools sort. */
public enum Utf8Order implements Comparator<String> {
    INSTANCE;

    /** An unmodifiable copy of {@code map} in this order. */
    public static <V> SortedMap<String, V> sorted(Map<String, ? extends V> map) {
        SortedMap<String, V> sorted = new TreeMap<>(INSTANCE);
        sorted.putAll(map);
        return Collections.unmodifiableSortedMap(sorted);
    }

    @Override
    public int compare(String left, String right) {
        if (!hasPairs(left) && !hasPairs(right)) {
            return left.compareTo(right);
        }
        int shared = Math.min(left.length(), right.length());
        for (int i = 0; i < shared; i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    /** Only surrogate pairs sort differently in UTF-16. */
    private static boolean hasPairs(String text) {
        return text.codePointCount(0, text.length()) < text.length();
    }
}
