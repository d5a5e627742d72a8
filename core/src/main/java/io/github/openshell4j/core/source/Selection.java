package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.config.Config;
import java.io.File;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;

/**
 * Which files to read. Paths are absolute and normalized.
 *
 * @param paths the files and directories to read, or none for the whole root
 * @param javaRoots the only directories whose Java files are read, or none for no such limit
 * @param javaEncoding of Java files; all others are UTF-8
 */
public record Selection(Path root, Config config, List<Path> paths, List<Path> javaRoots, Charset javaEncoding) {
    /** How a file is cited: from the root, with {@code /} between names. */
    public String shownAs(Path file) {
        if (!Objects.equals(root.getRoot(), file.getRoot())) {
            return file.toString().replace('\\', '/'); // on another drive
        }
        StringBuilder shown = new StringBuilder();
        Path current = root;
        for (Path name : root.relativize(file)) {
            current = current.resolve(name);
            shown.append(shown.isEmpty() ? "" : "/").append(name.toString().isEmpty() ? "" : nameOf(current));
        }
        return shown.toString();
    }

    /** A file's name. Its URI has the stored bytes, which the JVM would otherwise decode by the machine's locale. */
    static String nameOf(Path file) {
        String whole = file.toString(); // a path keeps its text, whereas getFileName() parses it first
        String name = whole.substring(whole.lastIndexOf(File.separatorChar) + 1);
        if (name.getBytes(UTF_8).length == name.length()) {
            return name; // ASCII
        }
        String path = Objects.requireNonNullElse(file.toUri().getPath(), name);
        int end = path.length() - (path.endsWith("/") ? 1 : 0);
        return Normalizer.normalize(path.substring(path.lastIndexOf('/', end - 1) + 1, end), Normalizer.Form.NFC);
    }
}
