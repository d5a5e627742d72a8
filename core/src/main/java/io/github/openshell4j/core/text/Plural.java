package io.github.openshell4j.core.text;

import java.util.List;

/** Counts in reports for people. */
public final class Plural {
    private Plural() {}

    /** {@code 1 file}, {@code 2 files}. */
    public static String of(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** The first items, and how many are left out: {@code a, b and 3 more}. */
    public static String atMost(int limit, List<String> items) {
        return items.size() <= limit
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, limit)) + " and " + (items.size() - limit) + " more";
    }
}
