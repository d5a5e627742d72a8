package io.github.openshell4j.cli.logs.event;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import org.jspecify.annotations.Nullable;

/**
 * Steps through a JSON object in a byte array. Nine tenths of an OCSF record is of no use here, and a full parser
 * spends most of its time on that part; this one only matches its quotes and brackets.
 */
final class JsonCursor {
    /** The text is not a JSON object. */
    static final class MalformedException extends Exception {
        private static final long serialVersionUID = 1;

        private MalformedException() {
            super(null, null, false, false);
        }
    }

    private static final int MAX_DEPTH = 200;

    private final byte[] bytes;
    private final int end;
    private final Keys keys;
    private int at;
    private int depth;
    /** Whether the value after the latest key is still ahead. */
    private boolean unread = true;

    private boolean escaped;

    JsonCursor(byte[] bytes, int from, int to, Keys keys) {
        this.keys = keys;
        this.bytes = bytes;
        this.at = from;
        this.end = to;
    }

    /** Enters the current value and gives its first key; null if it is empty or no object. */
    @Nullable
    String firstKey() throws MalformedException {
        if (peek() != '{') {
            return null;
        }
        if (++depth > MAX_DEPTH) {
            throw new MalformedException();
        }
        at++;
        return peek() == '}' ? leave() : key();
    }

    /** Passes the current value, read or not, and gives the next key; null at the end of the object. */
    @Nullable
    String nextKey() throws MalformedException {
        if (unread) {
            skipValue();
        }
        if (peek() == '}') {
            return leave();
        }
        expect(',');
        return key();
    }

    /** The current value if it is a string, else empty. */
    String text() throws MalformedException {
        if (peek() != '"') {
            return "";
        }
        int start = at;
        skipString();
        unread = false;
        if (!escaped) {
            return new String(bytes, start + 1, at - start - 2, UTF_8);
        }
        try {
            return Json.parse(new String(bytes, start, at - start, UTF_8), Location.of(""))
                    .string();
        } catch (InvalidInputException e) {
            throw new MalformedException();
        }
    }

    /** The current value if it is a whole number of up to nine digits, perhaps quoted or with {@code .0}; else -1. */
    int number() throws MalformedException {
        int start = peek() == '"' ? at + 1 : at;
        int value = 0;
        int i = start;
        for (; i < end && i - start < 10 && bytes[i] >= '0' && bytes[i] <= '9'; i++) {
            value = value * 10 + bytes[i] - '0';
        }
        boolean fits = i > start && i - start < 10;
        if (i + 1 < end && bytes[i] == '.' && bytes[i + 1] == '0') {
            i += 2;
        }
        return fits && i < end && ",}\" ".indexOf(bytes[i]) >= 0 ? value : -1;
    }

    boolean isAtEnd() {
        skipSpaces();
        return at == end;
    }

    private @Nullable String leave() {
        at++;
        depth--;
        unread = false;
        return null;
    }

    private String key() throws MalformedException {
        if (peek() != '"') {
            throw new MalformedException();
        }
        int start = at + 1;
        skipString();
        String key = keys.of(bytes, start, at - 1);
        expect(':');
        unread = true;
        return key;
    }

    private void skipValue() throws MalformedException {
        for (int open = 0; at < end; ) {
            byte next = bytes[at];
            if (next == '"') {
                skipString();
                continue;
            }
            if (open == 0 && (next == ',' || next == '}')) {
                return;
            }
            open += next == '{' || next == '[' ? 1 : next == '}' || next == ']' ? -1 : 0;
            at++;
        }
        throw new MalformedException();
    }

    private void skipString() throws MalformedException {
        escaped = false;
        int i = Bytes.nextOf('"', '\\', bytes, at + 1, end);
        while (i < end && bytes[i] == '\\') {
            escaped = true;
            i = Bytes.nextOf('"', '\\', bytes, i + 2, end);
        }
        if (i == end) {
            throw new MalformedException();
        }
        at = i + 1;
    }

    private void expect(char token) throws MalformedException {
        if (peek() != token) {
            throw new MalformedException();
        }
        at++;
    }

    private byte peek() throws MalformedException {
        if (isAtEnd()) {
            throw new MalformedException();
        }
        return bytes[at];
    }

    private void skipSpaces() {
        while (at < end && bytes[at] == ' ') {
            at++;
        }
    }
}
