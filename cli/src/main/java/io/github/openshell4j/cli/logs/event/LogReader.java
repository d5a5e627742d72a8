package io.github.openshell4j.cli.logs.event;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads a log line by line, in memory that depends on neither the log's length nor a line's. */
public final class LogReader {
    /** Longer lines are skipped as unreadable. */
    public static final int MAX_LINE_BYTES = 1 << 20;

    private static final byte ESCAPE = 0x1b;

    private final InputStream in;
    private final byte[] buffer = new byte[MAX_LINE_BYTES + 1];
    private int position;
    private int limit;
    private boolean afterCarriageReturn;

    public LogReader(InputStream in) {
        this.in = in;
    }

    /** The next line, or null at the end of the log. */
    public @Nullable LogLine next() throws IOException {
        boolean tooLong = false;
        boolean controls = false;
        int end = position;
        while (true) {
            end = Bytes.nextControl(buffer, end, limit);
            if (end == limit) {
                if (limit - position == buffer.length) {
                    tooLong = true;
                    position = limit;
                }
                end = limit - position;
                if (fill()) {
                    continue;
                }
                if (end == 0 && !tooLong) {
                    return null;
                }
                break;
            }
            if (buffer[end] == '\n' && end == position && afterCarriageReturn && !tooLong) {
                afterCarriageReturn = false;
                position = ++end;
            } else if (buffer[end] == '\n' || buffer[end] == '\r') {
                afterCarriageReturn = buffer[end] == '\r';
                break;
            } else {
                controls = true;
                end++;
            }
        }
        int start = position;
        position = Math.min(end + 1, limit);
        if (tooLong) {
            return new LogLine.Unreadable("the line is longer than " + MAX_LINE_BYTES + " bytes");
        }
        return controls ? parseWithControls(start, end) : parse(start, end);
    }

    /** Moves the unfinished line to the front and reads more behind it. */
    private boolean fill() throws IOException {
        if (position > 0) {
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
        }
        int count = in.read(buffer, limit, Math.min(buffer.length - limit, 1 << 16));
        limit += Math.max(count, 0);
        return count >= 0;
    }

    /** Drops colour codes, and reads a tab as a space. */
    private LogLine parseWithControls(int start, int end) {
        int kept = start;
        for (int i = start; i < end; i++) {
            if (buffer[i] == 0) {
                return new LogLine.Unreadable("not UTF-8 text; is the log compressed, or UTF-16?");
            }
            int colourEnd = buffer[i] == ESCAPE ? colourEnd(i, end) : -1;
            if (colourEnd < 0) {
                buffer[kept++] = buffer[i] == '\t' ? (byte) ' ' : buffer[i];
            } else {
                i = colourEnd;
            }
        }
        return parse(start, kept);
    }

    private int colourEnd(int escape, int end) {
        if (escape + 1 == end || buffer[escape + 1] != '[') {
            return -1;
        }
        int i = escape + 2;
        while (i < end && buffer[i] >= '0' && buffer[i] <= ';') {
            i++;
        }
        return i < end && (buffer[i] == 'm' || buffer[i] == 'K') ? i : -1;
    }

    private LogLine parse(int start, int end) {
        int brace = Bytes.nextOf('{', '{', buffer, start, end);
        String prefix = text(start, brace);
        if (brace == end) {
            return prefix.isEmpty() ? LogLine.Unrelated.INSTANCE : Shorthand.parse(prefix);
        }
        // A brace inside a shorthand event is part of a path or reason, whatever it goes on to spell.
        if (Shorthand.severityTag(prefix) < 0) {
            LogLine record = Ocsf.parse(buffer, brace, end);
            if (record != null) {
                return record;
            }
        }
        String line = text(start, end);
        return prefix.isEmpty() ? new LogLine.Unreadable("not a whole OCSF record on one line") : Shorthand.parse(line);
    }

    private String text(int start, int end) {
        return TextFiles.withoutMark(new String(buffer, start, end - start, UTF_8))
                .strip();
    }
}
