package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.annotation.JavaSource;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lexer.Syntax;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file in which directives are looked for. */
public final class SourceFile implements JavaSource {
    /** No file is too large to be searched, but one that mentions us is lexed only up to this size. */
    public static final int MAX_BYTES = 8 * TextFiles.MIB;

    private static final String WORD = "openshell";
    private static final Needle PLAIN = new Needle(WORD);
    private static final Needle ESCAPE = new Needle("u00");
    private static final Needle ESCAPED_A_TO_O = new Needle("u006");
    private static final Needle ESCAPED_P_TO_Z = new Needle("u007");

    private final Path path;
    private final String shownAs;
    private final Language language;
    private final Charset encoding;
    private final @Nullable String text;

    private SourceFile(Path path, String shownAs, Language language, Charset encoding, @Nullable String text) {
        this.path = path;
        this.shownAs = shownAs;
        this.language = language;
        this.encoding = encoding;
        this.text = text;
    }

    static SourceFile onDisk(Path path, String shownAs, Language language, Charset encoding) {
        return new SourceFile(path, shownAs, language, encoding, null);
    }

    /** A file with this text, whatever is stored at its path. */
    public static SourceFile inMemory(Path path, String shownAs, Language language, String text) {
        return new SourceFile(path, shownAs, language, UTF_8, text);
    }

    public Path path() {
        return path;
    }

    @Override
    public String shownAs() {
        return shownAs;
    }

    public Language language() {
        return language;
    }

    public Charset encoding() {
        return encoding;
    }

    /** The text without its byte order mark. Bytes that are not in the encoding become U+FFFD. */
    @Override
    public String text() {
        String whole = text != null ? text : new String(TextFiles.readBytes(path, shownAs, MAX_BYTES), encoding);
        return whole.startsWith("\uFEFF") ? whole.substring(1) : whole;
    }

    /**
     * Whether the file may declare anything. Most do not, and this tells without decoding them.
     *
     * @param buffer room to read into
     */
    boolean mayDeclare(byte[] buffer) {
        if (text != null || (!encoding.equals(UTF_8) && !WORD.equals(new String(WORD.getBytes(UTF_8), encoding)))) {
            return true;
        }
        try (InputStream in = open()) {
            int kept = 0;
            while (true) {
                int length = kept + in.readNBytes(buffer, kept, buffer.length - kept);
                if (holdsWordOrEscape(buffer, length)) {
                    return true;
                }
                if (kept == 0 && length > 2 && (buffer[0] & buffer[1] & 0xFE) == 0xFE) {
                    return failIfWideTextDeclares();
                }
                if (length < buffer.length) {
                    return false;
                }
                kept = WORD.length();
                System.arraycopy(buffer, length - kept, buffer, 0, kept);
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(shownAs, e);
        }
    }

    /** In a cold JVM the old stream costs far less than a channel, which is better at odd names and at naming faults. */
    private InputStream open() throws IOException {
        try {
            return new FileInputStream(path.toString());
        } catch (FileNotFoundException e) {
            return Files.newInputStream(path);
        }
    }

    private boolean holdsWordOrEscape(byte[] bytes, int length) {
        if (PLAIN.isIn(bytes, length)) {
            return true;
        }
        return language.syntax() == Syntax.JAVA
                && ESCAPE.isIn(bytes, length)
                && (ESCAPED_A_TO_O.isIn(bytes, length) || ESCAPED_P_TO_Z.isIn(bytes, length));
    }

    private boolean failIfWideTextDeclares() {
        if (new String(TextFiles.readBytes(path, shownAs, MAX_BYTES), StandardCharsets.UTF_16).contains(WORD)) {
            throw new InvalidInputException(Diagnostic.error(
                            SourceTag.WRONG_ENCODING, Location.of(shownAs), "the file is UTF-16, not " + encoding)
                    .withHelp("save it as " + encoding));
        }
        return false;
    }
}
