package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HexFormat;

/**
 * Finds a word in bytes, in any letter case and with any of its letters written as Java's Unicode escapes. A run of six
 * characters, of the word or of an escape, holds a pair that starts at a multiple of five, so only those pairs are
 * looked up. {@code String.indexOf} is slower until the JVM has warmed up.
 */
final class Needle {
    /** The bit that makes an ASCII letter lower case. Digits have it already. */
    private static final int LOWER = 0x20;

    private static final int ESCAPE_LENGTH = 6;
    private static final int STRIDE = ESCAPE_LENGTH - 1;
    private static final int FIRST_ESCAPE_BIT = STRIDE;

    private final byte[] word;

    /** For each pair of characters, a bit for each place where it starts: in the word, and then in an escape. */
    private final short[] places = new short[1 << 14];

    /** A word of six or more lower-case letters. */
    Needle(String word) {
        this.word = word.getBytes(UTF_8);
        addPairs(word, 0);
        for (int i = 0; i < word.length(); i++) {
            String digits = HexFormat.of().toHexDigits(word.charAt(i));
            addPairs("\\u" + digits, FIRST_ESCAPE_BIT);
            addPairs("uu" + digits, FIRST_ESCAPE_BIT);
        }
    }

    private void addPairs(String text, int firstBit) {
        for (int i = 0; i < STRIDE; i++) {
            places[((text.charAt(i) | LOWER) << 7) | text.charAt(i + 1)] |= (short) (1 << (firstBit + i));
        }
    }

    /** How many bytes two pieces of a text must share, so that nothing is lost between them. */
    int overlap() {
        return word.length * ESCAPE_LENGTH;
    }

    /** It may err only towards {@code true}. */
    boolean isIn(byte[] bytes, int length) {
        short[] table = places;
        for (int i = 0; i < length - 1; i += STRIDE) {
            int found = table[((bytes[i] & 0x7F) << 7) | (bytes[i + 1] & 0x7F) | (LOWER << 7) | LOWER];
            if (found != 0 && isAround(bytes, i, found, length)) {
                return true;
            }
        }
        return false;
    }

    private boolean isAround(byte[] bytes, int pair, int found, int length) {
        for (int rest = found; rest != 0; rest &= rest - 1) {
            int bit = Integer.numberOfTrailingZeros(rest);
            if (bit < FIRST_ESCAPE_BIT
                    ? startsAt(bytes, pair - bit, length)
                    : hasFirstEscapeAt(bytes, pair - (bit - FIRST_ESCAPE_BIT), length)) {
                return true;
            }
        }
        return false;
    }

    /** An escape may repeat its {@code u} without end. That is too rare to follow up, so it counts as found. */
    private boolean hasFirstEscapeAt(byte[] bytes, int start, int length) {
        int letter = escapedAt(bytes, start, length);
        for (int i = 0; letter >= 0 && i < word.length; i++) {
            if (word[i] == letter && (bytes[start] == 'u' || startsAt(bytes, start - i, length))) {
                return true;
            }
        }
        return false;
    }

    private boolean startsAt(byte[] bytes, int start, int length) {
        int at = start;
        for (byte letter : word) {
            if (at < 0 || at >= length) {
                return false;
            } else if ((bytes[at] | LOWER) == letter) {
                at++;
            } else if (bytes[at] == '\\' && escapedAt(bytes, at, length) == letter) {
                at += ESCAPE_LENGTH;
            } else {
                return false;
            }
        }
        return true;
    }

    /** The character that the last six of an escape stand for; negative if they are none, or if it is not Latin-1. */
    private static int escapedAt(byte[] bytes, int at, int length) {
        boolean isEscape = at >= 0
                && at + ESCAPE_LENGTH <= length
                && (bytes[at] == '\\' || bytes[at] == 'u')
                && bytes[at + 1] == 'u'
                && bytes[at + 2] == '0'
                && bytes[at + 3] == '0';
        return isEscape ? (Character.digit(bytes[at + 4], 16) << 4) | Character.digit(bytes[at + 5], 16) : -1;
    }
}
