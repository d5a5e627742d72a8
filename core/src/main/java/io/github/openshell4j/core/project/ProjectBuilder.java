package io.github.openshell4j.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.annotation.ClassFiles;
import io.github.openshell4j.core.annotation.ClassPath;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.config.ConfigTag;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.source.Selection;
import io.github.openshell4j.core.source.SourceFile;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a project is, and how it differs from the defaults. */
public final class ProjectBuilder {
    private final Path root;
    private @Nullable Config config;
    private List<Path> paths = List.of();
    private List<Path> javaRoots = List.of();
    private Charset encoding = UTF_8;
    private ClassPath constants = ClassFiles.of(List.of());
    private List<Path> classPath = List.of();
    private @Nullable ClassLoader loader;
    private @Nullable Path profilesDir;
    private List<SourceFile> extraFiles = List.of();
    private boolean readsDisk = true;

    ProjectBuilder(Path root) {
        this.root = root;
    }

    Path root() {
        return root;
    }

    /** Reads this config instead of the root's. */
    public ProjectBuilder config(Path file, String shownAs) {
        config = Config.read(file, shownAs);
        return this;
    }

    /** Reads only these files and directories; none means the whole root. */
    public ProjectBuilder paths(List<Path> paths) {
        this.paths = absolute(paths);
        return this;
    }

    /** Reads Java files only in these directories; none means as the config says. */
    public ProjectBuilder javaRoots(List<Path> javaRoots) {
        this.javaRoots = absolute(javaRoots);
        return this;
    }

    /** The encoding of Java files, unless the config names one. */
    public ProjectBuilder encoding(Charset encoding) {
        this.encoding = encoding;
        return this;
    }

    /** Jars and directories that supply constants and libraries. */
    public ProjectBuilder classPath(List<Path> classPath) {
        this.classPath = List.copyOf(classPath);
        return constants(ClassFiles.of(classPath));
    }

    /** A loader that supplies constants and libraries. It is never asked to load a class. */
    public ProjectBuilder classPath(ClassLoader loader) {
        this.loader = loader;
        return constants(ClassFiles.of(loader));
    }

    /** Where constants that are not in the sources come from. */
    public ProjectBuilder constants(ClassPath constants) {
        this.constants = constants;
        return this;
    }

    /** Takes the place of {@code [providers] profiles_dir}. */
    public ProjectBuilder profilesDir(Path profilesDir) {
        this.profilesDir = profilesDir;
        return this;
    }

    /** Adds files that are in memory. Each takes the place of a stored file of the same name. */
    public ProjectBuilder files(List<SourceFile> files) {
        extraFiles = List.copyOf(files);
        return this;
    }

    /** Reads nothing under the root, neither sources nor a config: the project is the files that were added. */
    public ProjectBuilder inMemoryOnly() {
        readsDisk = false;
        return this;
    }

    /** Reads the config. */
    public Project open() {
        if (readsDisk && !Files.isDirectory(root)) {
            throw TextFiles.unreadable(root.toString(), new IOException("no such directory"));
        }
        Config settings = config != null ? config : readsDisk ? Config.in(root) : Config.defaults();
        return new Project(
                new Selection(
                        root,
                        settings,
                        paths,
                        javaRoots.isEmpty() ? configuredJavaRoots(settings) : javaRoots,
                        settings.scan().encoding().orElse(encoding)),
                new Project.Inputs(constants, classPath, loader, profilesDir, extraFiles, readsDisk));
    }

    private List<Path> configuredJavaRoots(Config settings) {
        List<Path> directories = new ArrayList<>();
        for (String source : settings.scan().sources()) {
            Path directory = Config.resolve(root, source);
            if (!Files.isDirectory(directory)) {
                throw new InvalidInputException(Diagnostic.error(
                                ConfigTag.BAD_SETTING,
                                settings.location(),
                                "`[scan].sources` names `" + source + "`, which is not a directory")
                        .withHelp("correct it or, if a build generates the directory, build first"));
            }
            directories.add(directory);
        }
        return absolute(directories);
    }

    private static List<Path> absolute(List<Path> paths) {
        List<Path> absolute = new ArrayList<>();
        for (Path path : paths) {
            absolute.add(path.toAbsolutePath().normalize());
        }
        return List.copyOf(absolute);
    }
}
