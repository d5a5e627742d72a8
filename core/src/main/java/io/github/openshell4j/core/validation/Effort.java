package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.glob.Glob;

/** Bounds the work of comparing patterns by a count, so that the verdict is the same on every machine. */
final class Effort {
    private long left = 20_000_000;

    void spend(long steps) {
        left -= steps;
    }

    /** Whether the patterns overlap. Unless their literal ends differ, that takes time for each pair of characters. */
    boolean overlap(Glob one, Glob other) {
        boolean alike = one.mayOverlap(other);
        spend(alike ? 8 + (long) one.toString().length() * other.toString().length() / 2 : 1);
        return alike && one.overlaps(other);
    }

    boolean isSpent() {
        return left < 0;
    }
}
