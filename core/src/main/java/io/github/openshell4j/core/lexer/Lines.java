package io.github.openshell4j.core.lexer;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.Arrays;

/** Turns offsets into lines and columns, and back. LF, CRLF and CR each end a line. */
public final class Lines {
    private final int length;
    private int[] starts = new int[64];
    private int count = 1;

    public Lines(CharSequence text) {
        length = text.length();
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && (i + 1 == length || text.charAt(i + 1) != '\n'))) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, 2 * count);
                }
                starts[count++] = i + 1;
            }
        }
    }

    public Location locate(String file, int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset);
        int index = found >= 0 ? found : -found - 2;
        return new Location(file, index + 1, offset - starts[index] + 1);
    }

    /** The offset at which a line, counted from 1, starts; the end of the text if there is no such line. */
    public int startOf(int line) {
        return line >= 1 && line <= count ? starts[line - 1] : length;
    }
}
