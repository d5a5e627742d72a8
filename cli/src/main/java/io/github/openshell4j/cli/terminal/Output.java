package io.github.openshell4j.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.text.Printable;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Standard output or error, in UTF-8 with {@code \n}. Text is escaped here, so callers pass users' text as it is. */
public final class Output {
    /** The stream took no more, as when the reader of a pipe has gone or a disk is full. */
    public static final class WriteFailedException extends RuntimeException {
        private WriteFailedException(IOException cause) {
            super(cause.getMessage(), cause);
        }

        public boolean isClosedPipe() {
            return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        }
    }

    private final Screen screen;
    private final OutputStream stream;
    private final boolean color;
    private final boolean icons;

    Output(Screen screen, OutputStream stream, boolean color, boolean icons) {
        this.screen = screen;
        this.stream = new BufferedOutputStream(stream, 1 << 16);
        this.color = color;
        this.icons = icons;
    }

    /** One line of {@link Icon}s, {@link Style.Span}s and other values. No part can end the line or steer a terminal. */
    public void line(Object... parts) {
        StringBuilder line = new StringBuilder();
        for (Object part : parts) {
            if (part instanceof Icon icon) {
                line.append(icons ? paint(icon.span()) : "");
            } else {
                line.append(part instanceof Style.Span span ? paint(span) : Printable.escape(part.toString()));
            }
        }
        document(line.append('\n').toString());
    }

    /** Text of several lines, in which line ends are ours and not a user's. */
    public void lines(String text) {
        for (String line : text.lines().toList()) {
            line(line);
        }
    }

    /** A value as {@link Json#pretty}, with the characters that JSON allows but a terminal would obey escaped too. */
    public void json(@Nullable Object value) {
        document(safeJson(value));
    }

    /** An array as {@link #json} prints it, without ever holding more than one item. */
    public void jsonArray(Iterator<?> items) {
        String separator = "\n";
        document("[");
        while (items.hasNext()) {
            document(separator + safeJson(items.next()).indent(2).stripTrailing());
            separator = ",\n";
        }
        document(separator.equals("\n") ? "]\n" : "\n]\n");
    }

    private static String safeJson(@Nullable Object value) {
        String json = Json.pretty(value);
        StringBuilder safe = new StringBuilder(json.length());
        for (int i = 0; i < json.length(); ) {
            int c = json.codePointAt(i);
            i += Character.charCount(c);
            if (c < 0x7f || Printable.isPrintable(c)) {
                safe.appendCodePoint(c);
            } else {
                for (char unit : Character.toChars(c)) {
                    safe.append("\\u").append(HexFormat.of().toHexDigits(unit));
                }
            }
        }
        return safe.toString();
    }

    /** Text whose writer has done its own escaping, such as YAML or Markdown, byte for byte. */
    public void document(String text) {
        screen.write(this, text);
    }

    public boolean hasColor() {
        return color;
    }

    void append(String text) {
        try {
            stream.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new WriteFailedException(e);
        }
    }

    /** Hands over what has been written, for a command whose process may end before it returns. */
    public void flush() {
        try {
            stream.flush();
        } catch (IOException e) {
            throw new WriteFailedException(e);
        }
    }

    private String paint(Style.Span span) {
        String text = Printable.escape(span.text());
        return color ? span.style().paint(text) : text;
    }
}
