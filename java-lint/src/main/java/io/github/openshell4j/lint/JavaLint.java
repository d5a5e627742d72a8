package io.github.openshell4j.lint;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.lint.sdk.Sdks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipFile;

/** Lints Java sources outside a build. This class names no type of javac, which a JRE does not have. */
public final class JavaLint {
    private JavaLint() {}

    /**
     * What a project's Java files do.
     *
     * @param isReported which files to report on, by their names in the project; the others supply types and constants
     */
    public static Detection detect(Project project, Predicate<String> isReported, List<Path> classPath) {
        Sdks sdks = Sdks.load(project.root(), project.config().lint().sdks());
        List<SourceFile> sources = project.files().stream()
                .filter(file -> file.language().equals(Language.JAVA))
                .toList();
        List<String> reported =
                sources.stream().map(SourceFile::shownAs).filter(isReported).toList();
        if (reported.isEmpty()) {
            return new Detection(List.of(), List.of());
        }
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            Diagnostic noCompiler = Diagnostic.warning(
                            LintTag.NOT_CHECKED,
                            Location.of(reported.get(0)),
                            reported.size() + " Java file(s) were not checked, because this Java has no compiler")
                    .withHelp("run lint with a JDK, not a JRE");
            return new Detection(List.of(), List.of(noCompiler));
        }
        classPath.forEach(JavaLint::requireReadable);
        return new Analysis(project.root(), sdks, isReported, classPath).run(sources);
    }

    /** javac answers a damaged jar with a crash that does not name it. */
    private static void requireReadable(Path entry) {
        try {
            if (Files.isRegularFile(entry)) {
                new ZipFile(entry.toFile()).close();
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(entry.toString(), e);
        }
    }
}
