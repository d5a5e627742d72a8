package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.annotation.JavaSource;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/** A file in which directives are looked for. */
public final class SourceFile implements JavaSource {
    /** No file is too large to be searched, but one that mentions us is lexed only up to this size. */
    public static final int MAX_BYTES = 8 * TextFiles.MIB;

    static final int BUFFER_BYTES = 64 * 1024;

    private static final String WORD = "openshell";
    private static final Needle NEEDLE = new Needle(WORD);

    private final Path path;
    private final String shownAs;
    private final Language language;
    private final Charset encoding;
    private final @Nullable String text;
    private final @Nullable BasicFileAttributes stored;
    private volatile @Nullable Boolean mayDeclare;

    private SourceFile(
            Path path,
            String shownAs,
            Language language,
            Charset encoding,
            @Nullable String text,
            @Nullable BasicFileAttributes stored) {
        this.path = path;
        this.shownAs = shownAs;
        this.language = language;
        this.encoding = encoding;
        this.text = text;
        this.stored = stored;
    }

    static SourceFile onDisk(
            Path path, String shownAs, Language language, Charset encoding, BasicFileAttributes stored) {
        return new SourceFile(path, shownAs, language, encoding, null, stored);
    }

    /** A file with this text, whatever is stored at its path. */
    public static SourceFile inMemory(Path path, String shownAs, Language language, String text) {
        return new SourceFile(path, shownAs, language, UTF_8, text, null);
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

    /** Whether both are one stored file, found with the same size and time. */
    public boolean isSameVersionAs(SourceFile other) {
        return stored != null
                && other.stored != null
                && path.equals(other.path)
                && stored.size() == other.stored.size()
                && stored.lastModifiedTime().equals(other.stored.lastModifiedTime());
    }

    /** The text without its byte order mark. Bytes that are not in the encoding become U+FFFD. */
    @Override
    public String text() {
        return text != null ? TextFiles.withoutMark(text) : TextFiles.readLeniently(path, shownAs, MAX_BYTES, encoding);
    }

    /**
     * Whether the file may declare anything. Most do not, and this tells without decoding them.
     *
     * @param buffer {@link #BUFFER_BYTES} of room to read into
     */
    boolean mayDeclare(byte[] buffer) {
        Boolean known = mayDeclare;
        if (known == null) {
            known = search(buffer);
            mayDeclare = known;
        }
        return known;
    }

    boolean isSearched() {
        return mayDeclare != null;
    }

    private boolean search(byte[] buffer) {
        if (text != null || (!encoding.equals(UTF_8) && !WORD.equals(new String(WORD.getBytes(UTF_8), encoding)))) {
            return true;
        }
        try (InputStream in = TextFiles.openRegular(path)) {
            int kept = 0;
            int length = Math.max(0, in.read(buffer));
            boolean isWhole = stored != null && length == stored.size() && length < buffer.length; // saves a read
            while (true) {
                length += isWhole ? 0 : in.readNBytes(buffer, length, buffer.length - length);
                if (NEEDLE.isIn(buffer, length)) {
                    return true;
                }
                if (kept == 0 && length > 2 && (buffer[0] & buffer[1] & 0xFE) == 0xFE) {
                    return failIfWideTextDeclares();
                }
                if (length < buffer.length) {
                    return false;
                }
                kept = NEEDLE.overlap();
                System.arraycopy(buffer, length - kept, buffer, 0, kept);
                length = kept;
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(shownAs, e);
        }
    }

    private boolean failIfWideTextDeclares() {
        if (new String(TextFiles.readBytes(path, shownAs, MAX_BYTES), StandardCharsets.UTF_16).contains(WORD)) {
            throw new InvalidInputException(
                    Diagnostic.error(IoTag.WRONG_ENCODING, Location.of(shownAs), "the file is UTF-16, not " + encoding)
                            .withHelp("save it as " + encoding));
        }
        return false;
    }
}
