package io.github.openshell4j.core.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** Reads and writes whole text files. Every failure is an {@link InvalidInputException} that names the file. */
public final class TextFiles {
    public static final int MIB = 1 << 20;

    private TextFiles() {}

    /**
     * Reads UTF-8 text, without its byte order mark.
     *
     * @param shownAs the file's name in messages
     */
    public static String read(Path file, String shownAs, int maxBytes) {
        return decode(readBytes(file, shownAs, maxBytes), shownAs);
    }

    /** Reads the rest of a stream as {@link #read(Path, String, int)} reads a file, and leaves it open. */
    public static String read(InputStream in, String shownAs, int maxBytes) {
        try {
            return decode(readBytes(in, shownAs, maxBytes), shownAs);
        } catch (IOException e) {
            throw unreadable(shownAs, e);
        }
    }

    /** Reads a regular file without its byte order mark. Bytes that are not in the encoding become U+FFFD. */
    public static String readLeniently(Path file, String shownAs, int maxBytes, Charset encoding) {
        try (InputStream in = openRegular(file)) {
            return withoutMark(new String(readBytes(in, shownAs, maxBytes), encoding));
        } catch (IOException e) {
            throw unreadable(shownAs, e);
        }
    }

    /** The text without its byte order mark. */
    public static String withoutMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    private static String decode(byte[] content, String shownAs) {
        ByteBuffer bytes = ByteBuffer.wrap(content);
        try {
            return withoutMark(UTF_8.newDecoder().decode(bytes).toString());
        } catch (CharacterCodingException e) {
            long lineEnds = IntStream.range(0, bytes.position())
                    .filter(i -> bytes.get(i) == '\n')
                    .count();
            throw new InvalidInputException(
                    Diagnostic.error(IoTag.NOT_UTF8, Location.of(shownAs, (int) lineEnds + 1), "the file is not UTF-8")
                            .withHelp("save it as UTF-8"));
        }
    }

    /** Reads a file, and no more of it than it takes to see that it is too large. */
    public static byte[] readBytes(Path file, String shownAs, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return readBytes(in, shownAs, maxBytes);
        } catch (IOException e) {
            throw unreadable(shownAs, e);
        }
    }

    /**
     * Opens a regular file of the default file system. In a cold JVM the old stream costs far less than a channel, which
     * is better at odd names and at naming faults.
     */
    public static InputStream openRegular(Path file) throws IOException {
        try {
            return file.toString().indexOf('\uFFFD') < 0
                    ? new FileInputStream(file.toFile())
                    : Files.newInputStream(file);
        } catch (FileNotFoundException e) {
            return Files.newInputStream(file);
        }
    }

    private static byte[] readBytes(InputStream in, String shownAs, int maxBytes) throws IOException {
        byte[] bytes = in.readNBytes(maxBytes + 1);
        if (bytes.length > maxBytes) {
            throw new InvalidInputException(Diagnostic.error(
                    IoTag.FILE_TOO_LARGE,
                    Location.of(shownAs),
                    "the file is larger than the limit of " + maxBytes + " bytes"));
        }
        return bytes;
    }

    /** The failure to report when reading a file or listing a directory throws {@code cause}. */
    public static InvalidInputException unreadable(String shownAs, IOException cause) {
        return new InvalidInputException(
                Diagnostic.error(IoTag.UNREADABLE_FILE, Location.of(shownAs), "cannot read it: " + describe(cause)));
    }

    /** A path with {@code /} between its names, on any system. */
    public static String slashed(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    /** Writes UTF-8 text as {@link #writeBytes} does. */
    public static void write(Path file, String shownAs, String text) {
        writeBytes(file, shownAs, text.getBytes(UTF_8));
    }

    /**
     * Replaces a file in one step, so that a reader or a crash sees the old content or the new. Missing directories
     * are created; an existing file keeps its permissions, and a link to it stays a link.
     */
    public static void writeBytes(Path file, String shownAs, byte[] bytes) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                Files.write(file, bytes); // a device or pipe, such as /dev/stdout, must not be replaced
            } else if (Files.isSymbolicLink(file) && !Files.exists(file)) {
                throw new IOException("it is a symbolic link that leads to no file");
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), bytes);
            }
        } catch (IOException e) {
            throw new InvalidInputException(
                    Diagnostic.error(IoTag.UNWRITABLE_FILE, Location.of(shownAs), "cannot write it: " + describe(e)));
        }
    }

    private static void replace(Path target, byte[] bytes) throws IOException {
        Path directory = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(directory)) {
            Files.createDirectories(directory);
        }
        Path draft = directory.resolve(
                ".openshell4j-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            if (Files.exists(target)) {
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.write(draft, bytes);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static String describe(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file";
        }
        if (e instanceof FileAlreadyExistsException inTheWay) {
            return "`" + inTheWay.getFile() + "` is not a directory";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        return reason == null ? "the file system refused" : reason.toLowerCase(Locale.ROOT);
    }
}
