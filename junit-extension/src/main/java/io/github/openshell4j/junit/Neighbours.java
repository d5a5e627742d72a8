package io.github.openshell4j.junit;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.library.Library;
import io.github.openshell4j.core.library.LibraryFinder;
import io.github.openshell4j.core.project.BuildRecord;
import io.github.openshell4j.core.project.ClassOutput;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.text.Printable;
import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.opentest4j.AssertionFailedError;

/**
 * The other modules of the same build on a test's class path. A library has no test of its own to notice that its
 * processor never ran, or that the build tool skipped a compile, so the application's test reads its sources too.
 */
final class Neighbours {
    private Neighbours() {}

    /** Fails if a module that the config does not exclude declares other access than its output carries. */
    static void requireFresh(Project application, boolean isGradle, ClassLoader classPath) {
        for (Path classes : mainOutputsOn(classPath)) {
            // Our own modules, beside the example, speak of directives in every file and declare none.
            if (!Files.exists(classes.resolve("io/github/openshell4j"))) {
                ClassOutput.of(classes)
                        .filter(output -> output.isMain() && !output.root().equals(application.root()))
                        .ifPresent(output -> requireFresh(
                                new Build(classes, isGradle), output.root(), application.config(), classPath));
            }
        }
    }

    private static void requireFresh(Build build, Path root, Config application, ClassLoader classPath) {
        String module = "the module in " + Printable.escape(root.toString());
        try {
            ProcessorOutput output =
                    Files.exists(build.classes().resolve(BuildRecord.RESOURCE)) ? new ProcessorOutput(build) : null;
            Project project = (output == null ? Project.at(root) : output.project())
                    .classPath(classPath)
                    .open();
            Library fresh = project.library();
            if (application.libraries().exclude().stream().anyMatch(fresh::answersTo)) {
                return;
            }
            Diagnostics diagnostics = new Diagnostics();
            diagnostics.addAll(project.scan().diagnostics());
            diagnostics.throwIfErrors();
            if (output == null && !fresh.directives().isEmpty() && !isOn(classPath, fresh)) {
                throw new AssertionFailedError(module + " declares access"
                        + Printable.escape(
                                " (" + fresh.directives().get(0).location().fileAndLine() + ")")
                        + ", but the openshell4j processor did not run there"
                        + "\nto fix: " + build.processorSetup()
                        + "\nor, to do without its access, add `exclude = [\"" + Printable.escape(fresh.name())
                        + "\"]` under `[libraries]`");
            }
            if (output != null && !output.carries(fresh)) {
                throw new AssertionFailedError(
                        module + " is stale: it was compiled with other declarations than it has now" + "\nto fix: "
                                + build.rebuildCommand());
            }
        } catch (InvalidInputException e) {
            throw new AssertionFailedError("cannot tell what " + module + " declares\n" + e.getMessage());
        }
    }

    /** A module may compile to a place that we do not know, and still bring its declarations in its jar. */
    private static boolean isOn(ClassLoader classPath, Library library) {
        return LibraryFinder.on(classPath).stream()
                .anyMatch(found -> found.name().equals(library.name()) && found.sameAccessAs(library));
    }

    /** The directories on the class path and module path, and those that Maven or Gradle made its jars from. */
    private static SortedSet<Path> mainOutputsOn(ClassLoader classPath) {
        SortedSet<Path> outputs = new TreeSet<>();
        for (Path entry : entriesOf(classPath)) {
            Path folder = entry.resolve("..").normalize();
            String name = String.valueOf(entry.getFileName());
            if (name.equals("main") && folder.resolve("..").normalize().endsWith("build/classes")) {
                outputs.add(folder.resolveSibling("java/main")); // the processor's, also beside Kotlin's classes
            } else if (Files.isDirectory(entry)) {
                outputs.add(entry);
            } else if (folder.endsWith("target") && !name.endsWith("-tests.jar")) {
                outputs.add(folder.resolve("classes"));
            } else if (folder.endsWith("build/libs") && !name.endsWith("-test-fixtures.jar")) {
                outputs.add(folder.resolveSibling("classes/java/main"));
            }
        }
        return outputs;
    }

    private static List<Path> entriesOf(ClassLoader classPath) {
        List<Path> entries = new ArrayList<>();
        for (String entry : System.getProperty("jdk.module.path", "").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty()) {
                entries.add(Path.of(entry).toAbsolutePath().normalize());
            }
        }
        try {
            List<URL> urls = Collections.list(classPath.getResources(""));
            for (URL manifest : Collections.list(classPath.getResources("META-INF/MANIFEST.MF"))) {
                if (manifest.openConnection() instanceof JarURLConnection jar) {
                    urls.add(jar.getJarFileURL());
                }
            }
            for (URL url : urls) {
                if (url.getProtocol().equals("file")) {
                    entries.add(Path.of(url.toURI()).normalize());
                }
            }
        } catch (IOException | URISyntaxException e) {
            throw TextFiles.unreadable("the class path", new IOException(e.getMessage(), e));
        }
        return entries;
    }
}
