package io.github.openshell4j.cli.logs.event;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches a byte array eight bytes at a time. Each search gives {@code to} if it finds nothing. */
final class Bytes {
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;

    private Bytes() {}

    static int nextControl(byte[] bytes, int from, int to) {
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long found = below((long) WORDS.get(bytes, at), ' ');
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < to && (bytes[at] & 0xff) >= ' ') {
            at++;
        }
        return at;
    }

    static int nextOf(char one, char other, byte[] bytes, int from, int to) {
        int at = from;
        for (; at + Long.BYTES <= to; at += Long.BYTES) {
            long word = (long) WORDS.get(bytes, at);
            long found = below(word ^ (one * EACH_BYTE), 1) | below(word ^ (other * EACH_BYTE), 1);
            if (found != 0) {
                return at + Long.numberOfTrailingZeros(found) / Byte.SIZE;
            }
        }
        while (at < to && bytes[at] != one && bytes[at] != other) {
            at++;
        }
        return Math.min(at, to);
    }

    /** The lowest bit that is set lies in the first byte that is less than {@code limit}. */
    private static long below(long word, int limit) {
        return (word - limit * EACH_BYTE) & ~word & (EACH_BYTE << 7);
    }
}
