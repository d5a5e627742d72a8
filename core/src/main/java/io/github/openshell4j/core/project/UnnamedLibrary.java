package io.github.openshell4j.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.generation.Binaries;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.library.LibraryTag;
import io.github.openshell4j.core.source.Layout;
import io.github.openshell4j.core.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Lets a library compile without any config. A compiler is not told whether it builds a library, so this looks for the
 * signs of an application. A wrong guess grants nothing: whatever verifies or writes a policy still wants the JVM.
 */
final class UnnamedLibrary {
    private UnnamedLibrary() {}

    /** The declarations, less the egress that waits for an application's JVM if this module looks like a library. */
    static List<Declaration> withoutWaitingEgress(Project project, Diagnostics diagnostics) {
        List<Declaration> declarations = project.scan().declarations();
        Config config = project.config();
        Binaries binaries = new Binaries(declarations);
        List<Declaration> bound = new ArrayList<>();
        Location firstWaiting = null;
        for (Declaration declaration : declarations) {
            if (!(declaration instanceof Declaration.Egress egress && binaries.waitsForJvm(egress, config))) {
                bound.add(declaration);
            } else if (firstWaiting == null) {
                firstWaiting = declaration.location();
            }
        }
        if (firstWaiting == null || config.libraries().name().isPresent() || !looksLikeALibrary(project)) {
            return declarations;
        }
        diagnostics.add(Diagnostic.info(
                        LibraryTag.ASSUMED_LIBRARY,
                        firstWaiting,
                        "this module names no JVM and has no `main` method or `@VerifyPolicy` test, so it is taken for"
                                + " the library `" + project.library().name() + "`, whose egress goes to applications")
                .withHelp("in " + config.file() + ", say so with `name` under `[libraries]`, or if it is an"
                        + " application set `java` under `[languages]`"));
        return bound;
    }

    private static boolean looksLikeALibrary(Project project) {
        Path root = project.root();
        Pattern main = Pattern.compile("\\b(void|fun|def)\\s+main\\s*\\(");
        return Layout.hasBuildFile(root)
                && !Files.exists(root.resolve("openshell/policy.yaml"))
                && project.files().stream()
                        .filter(file -> Binaries.runsInJvm(file.language().key()))
                        .filter(file -> file.path().toFile().length() <= SourceFile.MAX_BYTES)
                        .noneMatch(file -> main.matcher(file.text()).find())
                && !verifiesPolicy(root.resolve("src/test"));
    }

    private static boolean verifiesPolicy(Path tests) {
        if (!Files.isDirectory(tests)) {
            return false;
        }
        try (Stream<Path> files = Files.walk(tests)) {
            return files.filter(file -> file.toString().matches(".*\\.(java|kt|scala|groovy)"))
                    .filter(file -> Files.isRegularFile(file) && file.toFile().length() <= SourceFile.MAX_BYTES)
                    .map(file -> TextFiles.readBytes(file, file.toString(), SourceFile.MAX_BYTES))
                    .anyMatch(bytes -> new String(bytes, UTF_8).contains("VerifyPolicy"));
        } catch (IOException e) {
            throw TextFiles.unreadable(tests.toString(), e);
        } catch (UncheckedIOException e) {
            throw TextFiles.unreadable(tests.toString(), Objects.requireNonNull(e.getCause()));
        }
    }
}
