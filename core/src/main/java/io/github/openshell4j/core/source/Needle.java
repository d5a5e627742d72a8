package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Finds a short ASCII text, in any letter case, in bytes by sampling them. A text of n characters holds a pair that starts at a multiple of
 * n - 1, so only those pairs are looked up. {@code String.indexOf} is slower until the JVM has warmed up.
 */
final class Needle {
    /** The bit that makes an ASCII letter lower case. Digits have it already. */
    private static final int LOWER = 0x20;

    private final byte[] text;

    /** For each pair of characters, one bit for each place in the text where it starts. */
    private final short[] places = new short[1 << 14];

    /** A text of 2 to 16 lower-case letters and digits. */
    Needle(String text) {
        this.text = text.getBytes(UTF_8);
        for (int i = 0; i + 1 < this.text.length; i++) {
            places[(this.text[i] << 7) | this.text[i + 1]] |= (short) (1 << i);
        }
    }

    boolean isIn(byte[] bytes, int length) {
        short[] table = places;
        int stride = text.length - 1;
        for (int i = 0; i < length - 1; i += stride) {
            int candidates = table[((bytes[i] & 0x7F) << 7) | (bytes[i + 1] & 0x7F) | (LOWER << 7) | LOWER];
            for (; candidates != 0; candidates &= candidates - 1) {
                if (startsAt(bytes, i - Integer.numberOfTrailingZeros(candidates), length)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean startsAt(byte[] bytes, int start, int length) {
        if (start < 0 || start + text.length > length) {
            return false;
        }
        for (int i = 0; i < text.length; i++) {
            if ((bytes[start + i] | LOWER) != text[i]) {
                return false;
            }
        }
        return true;
    }
}
