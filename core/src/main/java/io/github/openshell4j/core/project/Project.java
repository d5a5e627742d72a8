package io.github.openshell4j.core.project;

import io.github.openshell4j.core.annotation.ClassPath;
import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.generation.PolicyGenerator;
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
    /** What counts besides the selected files: see {@link ProjectBuilder}. */
    record Inputs(
            ClassPath constants,
            List<Path> classPath,
            @Nullable ClassLoader loader,
            @Nullable Path profilesDir,
            List<SourceFile> extraFiles,
            boolean readsDisk) {}

    private final Selection selection;
    private final Inputs inputs;
    private @Nullable Inventory inventory;
    private @Nullable Scan scan;
    private @Nullable Library library;
    private @Nullable Generation withoutLibraries;

    Project(Selection selection, Inputs inputs) {
        this.selection = selection;
        this.inputs = inputs;
    }

    public static ProjectBuilder at(Path root) {
        return new ProjectBuilder(root.toAbsolutePath().normalize());
    }

    /** A project with the same config and files, for when the class path's constants have changed. */
    public Project toScanAgain() {
        Project again = reopened();
        again.inventory = inventory;
        return again;
    }

    /** A project with the same config, in which no stage has run. */
    Project reopened() {
        return new Project(selection, inputs);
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
        List<SourceFile> onDisk = inputs.readsDisk() ? walk().files() : List.of();
        if (inputs.extraFiles().isEmpty()) {
            return onDisk;
        }
        for (List<SourceFile> group : List.of(onDisk, inputs.extraFiles())) {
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
        return inputs.readsDisk() ? walk().skipped() : List.of();
    }

    public Scan scan() {
        if (scan == null) {
            if (inventory == null && inputs.readsDisk()) {
                inventory = Walk.searching(selection);
            }
            List<SourceFile> files = files();
            Diagnostics diagnostics = new Diagnostics();
            DirectiveReader reader = new DirectiveReader(files, inputs.constants());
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
        return new DirectiveReader(files, inputs.constants()).read(file, diagnostics);
    }

    /** Notes and warnings on what was not scanned. */
    public List<Diagnostic> notes() {
        return inputs.readsDisk() ? Notes.on(selection, walk()) : List.of();
    }

    /** Of the {@link #notes}, the warnings about declarations in files that grant nothing. They cost less to find. */
    public List<Diagnostic> lostDeclarations() {
        return inputs.readsDisk() ? Notes.onLostDeclarations(selection, walk()) : List.of();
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
                inputs.loader() == null ? LibraryFinder.on(inputs.classPath()) : LibraryFinder.on(inputs.loader());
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
                    own,
                    inputs.readsDisk() ? UnnamedLibrary.withoutWaitingEgress(this, diagnostics) : own,
                    diagnostics);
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
        if (inputs.profilesDir() != null) {
            directories.add(inputs.profilesDir());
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
}
