package io.github.openshell4j.core.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.annotation.ClassFiles;
import io.github.openshell4j.core.annotation.ClassPath;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.config.ConfigTag;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.generation.PolicyGenerator;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.library.Libraries;
import io.github.openshell4j.core.library.Library;
import io.github.openshell4j.core.library.LibraryFinder;
import io.github.openshell4j.core.library.LibraryName;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.profile.Profiles;
import io.github.openshell4j.core.provider.Providers;
import io.github.openshell4j.core.source.DirectiveReader;
import io.github.openshell4j.core.source.Inventory;
import io.github.openshell4j.core.source.Notes;
import io.github.openshell4j.core.source.Selection;
import io.github.openshell4j.core.source.Skipped;
import io.github.openshell4j.core.source.SourceFile;
import io.github.openshell4j.core.source.Walk;
import io.github.openshell4j.core.text.Utf8Order;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A directory with its config and sources. Each stage runs once, when first asked for, on one thread. A config or a
 * file that cannot be read is an {@link InvalidInputException}; what is wrong with declarations comes as diagnostics.
 */
public final class Project {
    private final Selection selection;
    private final Builder options;
    private @Nullable Inventory inventory;
    private @Nullable Scan scan;
    private @Nullable Library library;
    private @Nullable Generation withoutLibraries;

    private Project(Selection selection, Builder options) {
        this.selection = selection;
        this.options = options;
    }

    public static Builder at(Path root) {
        return new Builder(root.toAbsolutePath().normalize());
    }

    /** A project with the same config and files, for when the class path's constants have changed. */
    public Project toScanAgain() {
        Project again = reopened();
        again.inventory = inventory;
        return again;
    }

    /** A project with the same config, in which no stage has run. */
    Project reopened() {
        return new Project(selection, options);
    }

    /** Absolute and normalized. */
    public Path root() {
        return selection.root();
    }

    public Config config() {
        return selection.config();
    }

    /** The only directories whose Java files are read, or none if they are read wherever they stand. */
    public List<Path> javaRoots() {
        return selection.javaRoots();
    }

    /** How a file is cited: from the root, with {@code /} between names. */
    public String shownAs(Path file) {
        return selection.shownAs(file.toAbsolutePath().normalize());
    }

    /** The files that are searched for declarations, by name. */
    public List<SourceFile> files() {
        SortedMap<String, SourceFile> files = new TreeMap<>(Utf8Order.INSTANCE);
        List<SourceFile> onDisk = options.readsDisk ? walk().files() : List.of();
        if (options.extraFiles.isEmpty()) {
            return onDisk;
        }
        for (List<SourceFile> group : List.of(onDisk, options.extraFiles)) {
            for (SourceFile file : group) {
                if (!config().scan().exclude().matches(file.shownAs())) {
                    files.put(file.shownAs(), file);
                }
            }
        }
        return List.copyOf(files.values());
    }

    /** What the walk passed over. */
    public List<Skipped> skipped() {
        return options.readsDisk ? walk().skipped() : List.of();
    }

    public Scan scan() {
        if (scan == null) {
            if (inventory == null && options.readsDisk) {
                inventory = Walk.searching(selection);
            }
            List<SourceFile> files = files();
            Diagnostics diagnostics = new Diagnostics();
            DirectiveReader reader = new DirectiveReader(files, options.constants);
            List<Directive> directives = reader.readAll(diagnostics);
            List<Declaration> declarations = Declarations.check(directives, diagnostics);
            scan = new Scan(
                    files,
                    reader.filesThatMayBeAnnotated(),
                    List.copyOf(directives),
                    List.copyOf(declarations),
                    byLocation(diagnostics.list()));
        }
        return scan;
    }

    /** The directives of one file that may be new or edited, and whose annotations may use this project's constants. */
    public List<Directive> directivesOf(SourceFile file, Diagnostics diagnostics) {
        List<SourceFile> files = new ArrayList<>(List.of(file));
        for (SourceFile other : files()) {
            if (!other.shownAs().equals(file.shownAs())) {
                files.add(other);
            }
        }
        return new DirectiveReader(files, options.constants).read(file, diagnostics);
    }

    /** Notes and warnings on what was not scanned. */
    public List<Diagnostic> notes() {
        return options.readsDisk ? Notes.on(selection, walk()) : List.of();
    }

    /** This module's declarations, as its jar carries them. */
    public Library library() {
        if (library == null) {
            List<Declaration> own = scan().declarations();
            library = Library.of(LibraryName.of(root(), config(), own), own);
        }
        return library;
    }

    /** The policy of this module and of the libraries that its config includes. */
    public Generation generate() {
        List<Library> found =
                options.loader == null ? LibraryFinder.on(options.classPath) : LibraryFinder.on(options.loader);
        Diagnostics diagnostics = new Diagnostics();
        String self = found.isEmpty() ? "" : LibraryName.of(root(), config(), scan().declarations());
        List<Declaration> declarations = new ArrayList<>(scan().declarations());
        declarations.addAll(Libraries.select(found, self, config(), diagnostics));
        return generate(declarations, declarations, diagnostics);
    }

    /** The policy of this module alone, which is what the processor writes: a compiler cannot see every library. */
    public Generation generateWithoutLibraries() {
        if (withoutLibraries == null) {
            Diagnostics diagnostics = new Diagnostics();
            List<Declaration> own = scan().declarations();
            withoutLibraries = generate(
                    own, options.readsDisk ? UnnamedLibrary.withoutWaitingEgress(this, diagnostics) : own, diagnostics);
        }
        return withoutLibraries;
    }

    private Generation generate(List<Declaration> declarations, List<Declaration> granted, Diagnostics aboutLibraries) {
        Diagnostics diagnostics = new Diagnostics();
        diagnostics.addAll(scan().diagnostics());
        diagnostics.addAll(aboutLibraries.list());
        // With a faulty directive left out, merging would report faults that are only its echo.
        Diagnostics merging = diagnostics.hasErrors() ? new Diagnostics() : diagnostics;
        SourcedPolicy policy = PolicyGenerator.generate(granted, config(), base(), merging);
        Providers providers = Providers.resolve(declarations, config(), profiles(merging), policy, merging);
        return new Generation(declarations, policy, providers, diagnostics);
    }

    /** The provider profiles that the config, or the caller, names. */
    public Profiles profiles(Diagnostics diagnostics) {
        return Profiles.load(profileDirectories(), root(), diagnostics);
    }

    List<Path> profileDirectories() {
        List<Path> directories = new ArrayList<>();
        Optional<String> configured = config().providers().profilesDir();
        if (options.profilesDir != null) {
            directories.add(options.profilesDir);
        } else if (configured.isPresent()) {
            directories.add(Config.resolve(root(), configured.get()));
        }
        for (String directory : config().providers().profilesDirs()) {
            directories.add(Config.resolve(root(), directory));
        }
        return directories;
    }

    private @Nullable SourcedPolicy base() {
        Optional<String> base = config().policy().base();
        return base.isEmpty() ? null : PolicyReader.read(Config.resolve(root(), base.get()), base.get());
    }

    private Inventory walk() {
        if (inventory == null) {
            inventory = Walk.of(selection);
        }
        return inventory;
    }

    private static List<Diagnostic> byLocation(List<Diagnostic> diagnostics) {
        return diagnostics.size() < 2
                ? diagnostics
                : diagnostics.stream()
                        .sorted(Comparator.comparing(Diagnostic::location))
                        .toList();
    }

    /** Where a project is, and how it differs from the defaults. */
    public static final class Builder {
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

        private Builder(Path root) {
            this.root = root;
        }

        Path root() {
            return root;
        }

        /** Reads this config instead of the root's. */
        public Builder config(Path file, String shownAs) {
            config = Config.read(file, shownAs);
            return this;
        }

        /** Reads only these files and directories; none means the whole root. */
        public Builder paths(List<Path> paths) {
            this.paths = absolute(paths);
            return this;
        }

        /** Reads Java files only in these directories; none means as the config says. */
        public Builder javaRoots(List<Path> javaRoots) {
            this.javaRoots = absolute(javaRoots);
            return this;
        }

        /** The encoding of Java files, unless the config names one. */
        public Builder encoding(Charset encoding) {
            this.encoding = encoding;
            return this;
        }

        /** Jars and directories that supply constants and libraries. */
        public Builder classPath(List<Path> classPath) {
            this.classPath = List.copyOf(classPath);
            return constants(ClassFiles.of(classPath));
        }

        /** A loader that supplies constants and libraries. It is never asked to load a class. */
        public Builder classPath(ClassLoader loader) {
            this.loader = loader;
            return constants(ClassFiles.of(loader));
        }

        /** Where constants that are not in the sources come from. */
        public Builder constants(ClassPath constants) {
            this.constants = constants;
            return this;
        }

        /** Takes the place of {@code [providers] profiles_dir}. */
        public Builder profilesDir(Path profilesDir) {
            this.profilesDir = profilesDir;
            return this;
        }

        /** Adds files that are in memory. Each takes the place of a stored file of the same name. */
        public Builder files(List<SourceFile> files) {
            extraFiles = List.copyOf(files);
            return this;
        }

        /** Reads nothing under the root, neither sources nor a config: the project is the files that were added. */
        public Builder inMemoryOnly() {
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
                    this);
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
}
