package io.github.openshell4j.cli.logs.event;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** The keys that a log's records repeat, so that each is decoded and hashed once and not on every line. */
final class Keys {
    private static final int SLOTS = 1024;
    private static final int MAX_LENGTH = 64;

    private final byte[][] spellings = new byte[SLOTS][0];
    private final String[] keys = new String[SLOTS];

    /** The key in this range; empty if it is longer than any that matters. */
    String of(byte[] bytes, int from, int to) {
        if (from == to || to - from > MAX_LENGTH) {
            return "";
        }
        int slot = ((to - from) * 167 + bytes[from] * 31 + bytes[to - 1] * 7 + bytes[(from + to) / 2]) & (SLOTS - 1);
        if (!Arrays.equals(spellings[slot], 0, spellings[slot].length, bytes, from, to)) {
            spellings[slot] = Arrays.copyOfRange(bytes, from, to);
            keys[slot] = new String(spellings[slot], ISO_8859_1);
        }
        return keys[slot];
    }
}
