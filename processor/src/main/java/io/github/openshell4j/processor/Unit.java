package io.github.openshell4j.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.source.Layout;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A source file that javac is compiling.
 *
 * @param path absent if the file exists only in memory
 */
record Unit(CompilationUnitTree tree, Optional<Path> path) {
    static Unit of(CompilationUnitTree tree) {
        URI uri = tree.getSourceFile().toUri();
        Path path =
                "file".equals(uri.getScheme()) && !uri.isOpaque() ? Path.of(uri).normalize() : null;
        return new Unit(tree, Optional.ofNullable(path != null && Files.isRegularFile(path) ? path : null));
    }

    /** The name of a file that has no path. */
    String nameInMemory() {
        URI uri = tree.getSourceFile().toUri();
        String name = uri.isOpaque() ? uri.getSchemeSpecificPart() : uri.getPath();
        return name.substring(name.startsWith("/") ? 1 : 0);
    }

    String text() {
        try {
            return tree.getSourceFile().getCharContent(true).toString();
        } catch (IOException e) {
            throw TextFiles.unreadable(tree.getSourceFile().getName(), e);
        }
    }

    /** The directory in which the file's package starts, or else the file's own. */
    Path sourceRoot() {
        return Layout.sourceRoot(path.orElseThrow(), Objects.toString(tree.getPackageName(), ""));
    }

    /** The value of {@code -encoding}. No API tells it, but the readers that javac hands out know it. */
    Charset encoding() {
        try (Reader reader = tree.getSourceFile().openReader(true)) {
            Charset charset = reader instanceof InputStreamReader bytes ? Charset.forName(bytes.getEncoding()) : UTF_8;
            return charset.equals(StandardCharsets.US_ASCII) ? UTF_8 : charset; // the default of a bare container
        } catch (IOException e) {
            throw TextFiles.unreadable(tree.getSourceFile().getName(), e);
        }
    }

    /** The qualified names of its top-level types. */
    List<String> typeNames() {
        String prefix = tree.getPackageName() == null ? "" : tree.getPackageName() + ".";
        List<String> names = new ArrayList<>();
        for (Tree declaration : tree.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                names.add(prefix + type.getSimpleName());
            }
        }
        return names;
    }
}
