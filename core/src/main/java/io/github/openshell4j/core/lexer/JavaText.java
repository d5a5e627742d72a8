package io.github.openshell4j.core.lexer;

import java.util.Arrays;
import java.util.HexFormat;

/** Java source after its Unicode escapes are translated, which javac does before anything else, even in comments. */
final class JavaText {
    final String translated;

    /** For each escape in order, its offset in the translation and how much longer the source is after it. */
    private final int[] positions;

    private final int[] shifts;
    private final int escapes;

    private JavaText(String translated, int[] positions, int[] shifts, int escapes) {
        this.translated = translated;
        this.positions = positions;
        this.shifts = shifts;
        this.escapes = escapes;
    }

    static JavaText of(String source) {
        int capacity = source.contains("\\u") ? source.length() / 6 : 0;
        int[] positions = new int[capacity];
        int[] shifts = new int[capacity];
        if (capacity == 0) {
            return new JavaText(source, positions, shifts, 0);
        }
        StringBuilder out = new StringBuilder(source.length());
        int escapes = 0;
        boolean afterOddBackslash = false;
        boolean afterEscape = false;
        for (int i = 0; i < source.length(); ) {
            char c = source.charAt(i);
            int end = c == '\\' && (!afterOddBackslash || afterEscape) ? escapeEnd(source, i) : -1;
            afterEscape = end > 0;
            if (afterEscape) {
                c = (char) HexFormat.fromHexDigits(source, end - 4, end);
                positions[escapes] = out.length();
                shifts[escapes++] = end - out.length() - 1;
            }
            out.append(c);
            afterOddBackslash = c == '\\' && !afterOddBackslash;
            i = afterEscape ? end : i + 1;
        }
        return new JavaText(out.toString(), positions, shifts, escapes);
    }

    int storedOffset(int offset) {
        int found = Arrays.binarySearch(positions, 0, escapes, offset);
        int earlier = found >= 0 ? found : -found - 1;
        return offset + (earlier == 0 ? 0 : shifts[earlier - 1]);
    }

    /** The end of the escape that starts at a backslash, or -1 if none does. */
    private static int escapeEnd(String source, int backslash) {
        int digits = backslash + 1;
        while (digits < source.length() && source.charAt(digits) == 'u') {
            digits++;
        }
        if (digits == backslash + 1 || digits + 4 > source.length()) {
            return -1;
        }
        for (int i = digits; i < digits + 4; i++) {
            if (!HexFormat.isHexDigit(source.charAt(i))) {
                return -1;
            }
        }
        return digits + 4;
    }
}
