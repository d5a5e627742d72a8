package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.glob.Glob;

/** Bounds the work of comparing patterns by a count, so that the verdict is the same on every machine. */
final class Effort {
    private long left = 20_000_000;

    void spend(long steps) {
        left -= steps;
    }

    /** Whether the patterns overlap, which takes time for each pair of their characters. */
    boolean overlap(Glob one, Glob other) {
        spend(8 + (long) one.toString().length() * other.toString().length() / 8);
        return one.overlaps(other);
    }

    boolean isSpent() {
        return left < 0;
    }
}
