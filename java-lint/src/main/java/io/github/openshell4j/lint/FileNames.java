package io.github.openshell4j.lint;

import io.github.openshell4j.core.lint.Judge;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.SourceFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** The project's names for the files that javac compiles. */
final class FileNames {
    private final List<SourceFile> files = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();
    private final Map<String, String> byPath = new HashMap<>();
    private final Map<Path, String> byRealPath = new HashMap<>();

    FileNames(Project project) {
        for (SourceFile file : project.scan().files()) {
            if (file.shownAs().endsWith(".java")) {
                files.add(file);
                byPath.put(file.path().toString(), file.shownAs());
                if (Judge.reads(file.shownAs(), project.config())) {
                    reported.add(file.shownAs());
                }
            }
        }
    }

    /** Null for a file that lint does not report on, such as a generated or an excluded one. */
    @Nullable
    String of(JavaFileObject file) {
        String name = byPath.get(file.getName());
        if (name == null) {
            name = byAnyOtherPath(file.toUri());
        }
        return reported.contains(name) ? name : null;
    }

    /** Maven and Gradle pass absolute paths. A relative one, or one through a link, takes the file system's help. */
    private @Nullable String byAnyOtherPath(URI uri) {
        if (!"file".equals(uri.getScheme())) {
            return null;
        }
        if (byRealPath.isEmpty()) {
            files.forEach(file -> byRealPath.put(real(file.path()), file.shownAs()));
        }
        return byRealPath.get(real(Path.of(uri)));
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notOnDisk) {
            return file;
        }
    }
}
