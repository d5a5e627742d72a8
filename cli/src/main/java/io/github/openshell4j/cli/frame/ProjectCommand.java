package io.github.openshell4j.cli.frame;

import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.config.ConfigTag;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.project.ProjectBuilder;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The base of commands that read a project's declarations. */
public abstract class ProjectCommand extends Subcommand {
    @Option(
            names = "--class-path",
            paramLabel = "PATH",
            description =
                    "Jars and class directories, as for java: they supply constants, types and libraries' declarations.")
    private String classPath = "";

    @Option(
            names = "--profiles-dir",
            paramLabel = "DIR",
            description = "Provider profiles, in place of [providers] profiles_dir.")
    private @Nullable String profilesDir;

    /** The whole project, as the options describe it. */
    protected final Project project() {
        return project(new PathsOption());
    }

    /** The part of the project that {@code paths} name. */
    protected final Project project(PathsOption paths) {
        List<Path> selected = new ArrayList<>();
        for (String typed : paths.typed()) {
            selected.add(file(typed));
        }
        progress("reading the sources");
        return projectBuilder().paths(selected).open();
    }

    /** The project as the options describe it, for a command that has more to say about it. */
    protected final ProjectBuilder projectBuilder() {
        ProjectBuilder project = Project.at(root()).classPath(classPath());
        Optional<String> config = configOption();
        if (config.isPresent()) {
            project.config(file(config.get()), config.get());
        }
        if (profilesDir != null) {
            project.profilesDir(file(profilesDir));
        }
        return project;
    }

    /** The arguments with which another command would read the same project, for advice to paste. */
    protected final List<String> projectArguments(PathsOption paths) {
        List<String> arguments = new ArrayList<>();
        rootOption().ifPresent(root -> arguments.addAll(List.of("--root", root)));
        configOption().ifPresent(config -> arguments.addAll(List.of("--config", config)));
        if (!classPath.isEmpty()) {
            arguments.addAll(List.of("--class-path", classPath));
        }
        if (profilesDir != null) {
            arguments.addAll(List.of("--profiles-dir", profilesDir));
        }
        arguments.addAll(paths.typed());
        return arguments;
    }

    /** Says on standard error what the scan passed over. */
    protected final void reportUnscanned(Project project) {
        for (Diagnostic note : project.notes()) {
            if (note.severity() == Severity.INFO) {
                err().line(Style.NOTE.of("note"), ": ", note.message());
                if (format() == Format.HUMAN && !note.help().isEmpty()) {
                    err().line(Style.DIM.of("  help: " + note.help()));
                }
            } else {
                report(err(), List.of(note));
            }
        }
    }

    /** A bad {@code system_paths} counts as a failure to generate, as it does in openshell-annotate. */
    @Override
    final int exitCodeFor(InvalidInputException failure) {
        boolean generation = failure.errors().stream().allMatch(error -> error.tag() == ConfigTag.UNKNOWN_SYSTEM_PATHS);
        return generation ? Exit.FINDINGS : Exit.ERROR;
    }

    /**
     * The entries of {@code --class-path}, with {@code lib/*} expanded. Build tools list directories that they never
     * made, but a jar that is missing would take a library's declarations with it.
     */
    protected final List<Path> classPath() {
        List<Path> entries = new ArrayList<>();
        for (String entry : classPath.strip().split(File.pathSeparator, -1)) {
            if (entry.equals("*") || entry.endsWith("/*") || entry.endsWith(File.separator + "*")) {
                entries.addAll(jarsIn(entry.length() == 1 ? "." : entry.substring(0, entry.length() - 1)));
            } else if (isJar(entry) && !Files.exists(file(entry))) {
                throw TextFiles.unreadable(entry, new NoSuchFileException(entry));
            } else if (!entry.isEmpty()) {
                entries.add(file(entry));
            }
        }
        return entries;
    }

    private List<Path> jarsIn(String directory) {
        try (Stream<Path> files = Files.list(file(directory))) {
            return files.filter(file -> isJar(file.toString())).sorted().toList();
        } catch (IOException e) {
            throw TextFiles.unreadable(directory, e);
        }
    }

    private static boolean isJar(String name) {
        return name.endsWith(".jar") || name.endsWith(".JAR");
    }
}
