package io.github.openshell4j.core.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** Finds the libraries on a class path. Whatever cannot be read is an {@link InvalidInputException}. */
public final class LibraryFinder {
    private LibraryFinder() {}

    /** The libraries that a class loader can see, sorted by name. No class is loaded. */
    public static List<Library> on(ClassLoader loader) {
        Set<Library> found = new LinkedHashSet<>();
        try {
            for (URL index : Collections.list(loader.getResources(LibraryFile.INDEX))) {
                for (String file : files(index)) {
                    found.add(read(index, file));
                }
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(LibraryFile.INDEX, e);
        }
        List<Library> libraries = new ArrayList<>(found);
        libraries.sort(Comparator.comparing(Library::name));
        return libraries;
    }

    /** The libraries in these jars and directories, sorted by name. */
    public static List<Library> on(List<Path> classPath) {
        try {
            List<URL> urls = new ArrayList<>();
            for (Path entry : classPath) {
                urls.add(entry.toUri().toURL());
            }
            try (URLClassLoader loader = new URLClassLoader(urls.toArray(new URL[0]), null)) {
                return on(loader);
            }
        } catch (IOException e) {
            throw TextFiles.unreadable("the class path", e);
        }
    }

    /** The files that an index lists, and those of its jar that it does not: careless shading keeps one index only. */
    private static SortedSet<String> files(URL index) throws IOException {
        SortedSet<String> files = new TreeSet<>();
        for (String line : text(index).lines().map(String::strip).toList()) {
            if (!line.isEmpty() && !line.startsWith("#")) {
                if (!line.matches("\\w+")) {
                    throw broken(index, "the index lists `" + line + "`, which is not the name of a file");
                }
                files.add(LibraryFile.DIRECTORY + line + LibraryFile.SUFFIX);
            }
        }
        if (open(index) instanceof JarURLConnection connection) {
            try (JarFile jar = connection.getJarFile()) {
                List<String> stored = jar.stream()
                        .map(ZipEntry::getName)
                        .filter(LibraryFile::isStored)
                        .toList();
                files.addAll(stored);
            }
        }
        return files;
    }

    private static Library read(URL index, String file) {
        try {
            URL url = new URL(index, "../../" + file);
            return LibraryFile.parse(text(url), url.toString());
        } catch (IOException e) {
            throw broken(index, "the index lists `" + file + "`, which cannot be read");
        }
    }

    private static String text(URL url) throws IOException {
        try (InputStream in = open(url).getInputStream()) {
            byte[] bytes = in.readNBytes(LibraryFile.MAX_BYTES + 1);
            if (bytes.length > LibraryFile.MAX_BYTES) {
                throw broken(url, "the file is larger than the limit of " + LibraryFile.MAX_BYTES + " bytes");
            }
            return new String(bytes, UTF_8);
        }
    }

    /** Without the JDK's cache, which would keep jars open and show old content after a rebuild. */
    private static URLConnection open(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        return connection;
    }

    private static InvalidInputException broken(URL file, String message) {
        return new InvalidInputException(Diagnostic.error(
                        LibraryTag.BROKEN_LIBRARY, Location.of(file.toString()), message)
                .withHelp("rebuild the library from clean, and keep `" + LibraryFile.DIRECTORY + "` when shading"));
    }
}
