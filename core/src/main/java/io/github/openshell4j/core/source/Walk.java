package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lexer.Syntax;
import io.github.openshell4j.core.source.Skipped.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which files of a project are read, and why the others are passed over. */
public final class Walk {
    private static final int MAX_DEPTH = 500;

    /**
     * A directory, with what its ancestors say about it.
     *
     * @param prefix how it is shown, with a final {@code /} unless it is the root
     * @param inModule whether it belongs to a module with main sources, so that another build below it is not ours
     * @param inPackages whether the directories below it are packages, whose names mean nothing
     */
    private record Place(
            Path path, String prefix, IgnoreRules ignores, boolean inModule, boolean inPackages, int depth) {
        boolean isAt(String relative) {
            return prefix.equals(relative) || prefix.endsWith("/" + relative);
        }
    }

    private final Selection selection;
    private final Config config;
    private final Inventory inventory = new Inventory();
    private final Set<Path> followed = new HashSet<>();

    /** Set in a walk through what another passed over, which only wants to know if declarations are there. */
    private final boolean takesTests;

    private final @Nullable SearchAhead ahead;

    private Walk(Selection selection, boolean takesTests, @Nullable SearchAhead ahead) {
        this.ahead = ahead;
        this.selection = selection;
        this.takesTests = takesTests;
        config = selection.config();
    }

    /**
     * Walks the selected files.
     *
     * @throws io.github.openshell4j.core.diagnostic.InvalidInputException if a directory cannot be read
     */
    public static Inventory of(Selection selection) {
        return new Walk(selection, false, null).selected();
    }

    /** The same, for a caller that will read the files: spare processors search each as it is found. */
    public static Inventory searching(Selection selection) {
        try (SearchAhead ahead = new SearchAhead()) {
            return new Walk(selection, false, ahead).selected();
        }
    }

    private Inventory selected() {
        for (Path javaRoot : selection.paths().isEmpty() ? selection.javaRoots() : List.<Path>of()) {
            if (!javaRoot.equals(selection.root())) {
                named(javaRoot);
            }
        }
        for (Path path : selection.paths().isEmpty() ? List.of(selection.root()) : selection.paths()) {
            named(path);
        }
        return inventory;
    }

    /** The source files in something that was passed over. */
    static List<SourceFile> filesIn(Skipped skipped, Selection selection) {
        Walk walk = new Walk(
                new Selection(selection.root(), selection.config(), List.of(), List.of(), selection.javaEncoding()),
                true,
                null);
        if (skipped.isDirectory()) {
            walk.directory(new Place(skipped.path(), skipped.shownAs(), IgnoreRules.NONE, false, false, 0));
        } else {
            walk.add(skipped.path(), skipped.shownAs());
        }
        return walk.inventory.files();
    }

    /** Walks a path that the user named. It is read wherever it stands, unless it is excluded or a test. */
    private void named(Path target) {
        Path root = selection.root();
        String shownAs = selection.shownAs(target);
        boolean isDirectory = attributes(target, shownAs.isEmpty() ? root.toString() : shownAs)
                .isDirectory();
        Path start = target.startsWith(root) ? root : isDirectory ? target : Objects.requireNonNull(target.getParent());
        String prefix = start.equals(root) ? "" : selection.shownAs(start) + "/";
        Place place = place(new Place(start, prefix, IgnoreRules.NONE, false, false, 0), start, prefix, false);
        Path last = isDirectory ? target : Objects.requireNonNull(target.getParent());
        while (!place.path().equals(last)) {
            Path child = place.path().resolve(last.getName(place.path().getNameCount()));
            String name = Selection.nameOf(child);
            if (isTest(place, child, name)) {
                inventory.add(new Skipped(target, shownAs + (isDirectory ? "/" : ""), Reason.TEST));
                return;
            }
            place = place(withIgnoreFiles(place), child, place.prefix() + name + "/", startsPackages(place, name));
        }
        if (isDirectory) {
            directory(place);
        } else if (Layout.isTestFile(Selection.nameOf(target))) {
            inventory.add(new Skipped(target, shownAs, Reason.TEST));
        } else {
            add(target, shownAs);
        }
    }

    private void directory(Place outer) {
        List<Path> entries;
        try {
            if (outer.depth() > MAX_DEPTH) {
                throw new IOException("directories nest deeper than the limit of " + MAX_DEPTH);
            }
            entries = Layout.entries(outer.path());
        } catch (IOException e) {
            throw TextFiles.unreadable(outer.prefix().isEmpty() ? "." : outer.prefix(), e);
        }
        String[] names = new String[entries.size()];
        boolean hasHidden = false;
        for (int i = 0; i < names.length; i++) {
            names[i] = Selection.nameOf(entries.get(i));
            hasHidden |= names[i].startsWith(".");
        }
        Place place = hasHidden ? withIgnoreFiles(outer) : outer;
        for (int i = 0; i < names.length; i++) {
            entry(place, entries.get(i), names[i]);
        }
    }

    private void entry(Place place, Path entry, String name) {
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        } catch (NoSuchFileException deletedMeanwhile) {
            return;
        } catch (IOException e) {
            throw TextFiles.unreadable(place.prefix() + name, e);
        }
        boolean isLink = attributes.isSymbolicLink();
        if (isLink ? Files.isDirectory(entry) : attributes.isDirectory()) {
            subdirectory(place, entry, name, isLink);
        } else if (isLink ? Files.isRegularFile(entry) : attributes.isRegularFile()) {
            file(place, entry, name, attributes);
        }
    }

    private void subdirectory(Place place, Path directory, String name, boolean isLink) {
        String shownAs = place.prefix() + name;
        boolean isPackage = place.inPackages()
                || (Layout.isOutputName(name) && !name.equals("node_modules") && isPackage(directory, name, false));
        // Ignore files often list these names for the sake of build output, and catch packages by mistake.
        boolean overridesIgnores = isPackage && (Layout.isOutputName(name) || name.equals("out") || name.equals("bin"));
        boolean startsPackages = startsPackages(place, name);
        Reason reason = null;
        if (selection.javaRoots().contains(directory) && selection.paths().isEmpty()) {
            return; // walked before the root
        } else if (config.scan().exclude().matches(shownAs + "/")) {
            reason = Reason.EXCLUDED;
        } else if (name.startsWith(".")) {
            reason = Reason.HIDDEN;
        } else if (Layout.isOutputName(name) && !isPackage) {
            reason = Reason.OUTPUT;
        } else if (!takesTests && isTest(place, directory, name)) {
            reason = Reason.TEST;
        } else if (!overridesIgnores && place.ignores().ignores(shownAs, true)) {
            reason = Reason.IGNORED;
        } else if (place.inModule()
                && !isPackage
                && (Layout.hasBuildFile(directory) || Layout.hasMainSources(directory))) {
            reason = Reason.OTHER_MODULE;
        } else if (isLink && !((place.inPackages() || startsPackages) && isFirstVisit(place, directory, shownAs))) {
            reason = Reason.LINK;
        }
        if (reason == null) {
            directory(place(place, directory, shownAs + "/", isPackage || startsPackages));
        } else {
            inventory.add(new Skipped(directory, shownAs + "/", reason));
        }
    }

    private void file(Place place, Path file, String name, BasicFileAttributes attributes) {
        boolean isLink = attributes.isSymbolicLink();
        String shownAs = place.prefix().concat(name);
        Language language = Language.of(name, config).orElse(null);
        if (language == null && Language.unreadKind(name, config).isEmpty()) {
            if (config.scan().exclude().matches(shownAs)) {
                inventory.add(new Skipped(file, shownAs, Reason.EXCLUDED));
            } else if (!name.startsWith(".") && !Layout.isTestFile(name)) {
                inventory.add(new Stranger(file, shownAs, place.ignores()));
            }
            return;
        }
        Reason reason = null;
        if (name.startsWith(".")) {
            reason = Reason.HIDDEN;
        } else if (!takesTests && Layout.isTestFile(name)) {
            reason = Reason.TEST;
        } else if (place.ignores().ignores(shownAs, false)) {
            reason = Reason.IGNORED;
        } else if (isLink && !place.inPackages()) {
            reason = Reason.LINK;
        } else if (language != null && language.syntax() == Syntax.JAVA && !isCompiled(place, file)) {
            reason = Reason.NOT_COMPILED;
        }
        if (reason == null || config.scan().exclude().matches(shownAs)) {
            add(file, shownAs, language, isLink ? attributes(file, shownAs) : attributes);
        } else {
            inventory.add(new Skipped(file, shownAs, reason));
        }
    }

    private void add(Path file, String shownAs) {
        add(file, shownAs, Language.of(shownAs, config).orElse(null), attributes(file, shownAs));
    }

    private void add(Path file, String shownAs, @Nullable Language language, BasicFileAttributes attributes) {
        if (config.scan().exclude().matches(shownAs)) {
            inventory.add(new Skipped(file, shownAs, Reason.EXCLUDED));
        } else if (language != null) {
            boolean isJava = language.syntax() == Syntax.JAVA;
            SourceFile source =
                    SourceFile.onDisk(file, shownAs, language, isJava ? selection.javaEncoding() : UTF_8, attributes);
            inventory.add(source);
            if (ahead != null) {
                ahead.add(source);
            }
        } else {
            String name = Selection.nameOf(file);
            String kind = Language.unreadKind(name, config);
            inventory.addUnread(shownAs, kind.isEmpty() ? name : kind);
            inventory.add(new Stranger(file, shownAs, IgnoreRules.NONE));
        }
    }

    private boolean isCompiled(Place place, Path file) {
        for (Path javaRoot : selection.javaRoots()) {
            if (file.startsWith(javaRoot)) {
                return true;
            }
        }
        return selection.javaRoots().isEmpty()
                && (takesTests || place.inPackages() || !("/" + place.prefix()).contains("/src/main/resources/"));
    }

    private boolean isTest(Place place, Path directory, String name) {
        if (place.inPackages()) {
            return false;
        }
        return (place.isAt("src/") && Layout.isOtherSourceSet(directory, name) && !isNamedAsMain(directory, name))
                || (Layout.isTestName(name) && !isPackage(directory, name, true));
    }

    /** Whether a source set, such as {@code src/generated}, is among the Java roots. Naming tests changes nothing. */
    private boolean isNamedAsMain(Path sourceSet, String name) {
        for (Path javaRoot : selection.javaRoots()) {
            if (javaRoot.startsWith(sourceSet)) {
                return !Layout.mentionsTests(name);
            }
        }
        return false;
    }

    private static boolean isPackage(Path directory, String name, boolean needsParent) {
        return !Layout.isBesideBuildFile(directory) && Layout.isPackage(directory, name, needsParent);
    }

    private static boolean startsPackages(Place place, String name) {
        return place.isAt("src/main/") && Layout.isPackageRoot(name);
    }

    /** The compiler follows a link among packages, so we do too: once, and never to a directory above it. */
    private boolean isFirstVisit(Place place, Path link, String shownAs) {
        try {
            Path target = link.toRealPath();
            for (Path above = place.path(); above != null; above = above.getParent()) {
                if (above.toRealPath().startsWith(target)) {
                    return false;
                }
            }
            return followed.add(target);
        } catch (IOException e) {
            throw TextFiles.unreadable(shownAs, e);
        }
    }

    private Place place(Place outer, Path directory, String prefix, boolean startsPackages) {
        boolean inPackages = outer.inPackages() || startsPackages;
        boolean inModule = !takesTests
                && (outer.inModule()
                        || !selection.javaRoots().isEmpty()
                        || (!inPackages && Layout.hasMainSources(directory)));
        return new Place(directory, prefix, outer.ignores(), inModule, inPackages, outer.depth() + 1);
    }

    private static Place withIgnoreFiles(Place place) {
        IgnoreRules ignores = place.ignores();
        for (String name : IgnoreRules.FILE_NAMES) {
            Path file = place.path().resolve(name);
            ignores = Files.isRegularFile(file) ? ignores.with(file, place.prefix()) : ignores;
        }
        return new Place(place.path(), place.prefix(), ignores, place.inModule(), place.inPackages(), place.depth());
    }

    private static BasicFileAttributes attributes(Path path, String shownAs) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException e) {
            throw TextFiles.unreadable(shownAs, e);
        }
    }
}
