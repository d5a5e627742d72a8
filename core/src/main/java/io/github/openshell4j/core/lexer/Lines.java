package io.github.openshell4j.core.lexer;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.Arrays;
import java.util.Optional;

/** Turns offsets into lines and columns, and back. LF, CRLF and CR each end a line. It reads only as far as it is asked, and is for one thread. */
public final class Lines {
    private final String text;
    private int[] starts = new int[64];
    private int count = 1;
    private int read;

    public Lines(String text) {
        this.text = text;
    }

    public Location locate(String file, int offset) {
        while (read < Math.min(offset, text.length())) {
            readLine();
        }
        int found = Arrays.binarySearch(starts, 0, count, offset);
        int index = found >= 0 ? found : -found - 2;
        return new Location(file, index + 1, offset - starts[index] + 1);
    }

    /** The offset at which a line, counted from 1, starts; the end of the text if there is no such line. */
    public int startOf(int line) {
        while (count < line && read < text.length()) {
            readLine();
        }
        return line >= 1 && line <= count ? starts[line - 1] : text.length();
    }

    /** A line, counted from 1, without its end. */
    public Optional<String> text(int line) {
        int start = startOf(line);
        int end = start;
        while (end < text.length() && !Lexer.isLineEnd(text.charAt(end))) {
            end++;
        }
        return start < text.length() ? Optional.of(text.substring(start, end)) : Optional.empty();
    }

    private void readLine() {
        while (read < text.length()) {
            char c = text.charAt(read++);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", read))) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, 2 * count);
                }
                starts[count++] = read;
                return;
            }
        }
    }
}
