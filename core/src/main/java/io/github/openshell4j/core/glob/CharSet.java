package io.github.openshell4j.core.glob;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A set of code points.
 *
 * @param ranges disjoint and ascending
 */
public record CharSet(List<Range> ranges) {
    public static final CharSet ANY = new CharSet(List.of(new Range(0, Character.MAX_CODE_POINT)));

    /** The code points from {@code first} to {@code last}, both included. */
    public record Range(int first, int last) {}

    public CharSet {
        ranges = List.copyOf(ranges);
    }

    public static CharSet of(int codePoint) {
        return new CharSet(List.of(new Range(codePoint, codePoint)));
    }

    static CharSet union(List<Range> ranges) {
        List<Range> sorted = new ArrayList<>(ranges);
        sorted.sort(Comparator.comparingInt(Range::first));
        List<Range> merged = new ArrayList<>();
        for (Range range : sorted) {
            int last = merged.size() - 1;
            if (last >= 0 && range.first <= merged.get(last).last + 1) {
                merged.set(last, new Range(merged.get(last).first, Math.max(merged.get(last).last, range.last)));
            } else {
                merged.add(range);
            }
        }
        return new CharSet(merged);
    }

    CharSet complement() {
        List<Range> gaps = new ArrayList<>();
        int next = 0;
        for (Range range : ranges) {
            if (range.first > next) {
                gaps.add(new Range(next, range.first - 1));
            }
            next = range.last + 1;
        }
        if (next <= Character.MAX_CODE_POINT) {
            gaps.add(new Range(next, Character.MAX_CODE_POINT));
        }
        return new CharSet(gaps);
    }

    public boolean contains(int codePoint) {
        return meets(codePoint, codePoint);
    }

    boolean overlaps(CharSet other) {
        for (Range range : other.ranges) {
            if (meets(range.first, range.last)) {
                return true;
            }
        }
        return false;
    }

    private boolean meets(int first, int last) {
        for (Range range : ranges) {
            if (range.first <= last && first <= range.last) {
                return true;
            }
        }
        return false;
    }
}
