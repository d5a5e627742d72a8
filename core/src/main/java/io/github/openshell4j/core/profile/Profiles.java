package io.github.openshell4j.core.profile;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.text.Utf8Order;
import io.github.openshell4j.core.yaml.Document;
import io.github.openshell4j.core.yaml.YamlParser;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * The profiles in some directories. A profile with errors does no harm until it is looked up; then it fails, so that
 * the access it adds is never left out of a check in silence.
 */
public final class Profiles {
    private final Map<String, Found> byId = new LinkedHashMap<>();
    private final List<Location> skipped = new ArrayList<>();

    private record Found(Profile profile, List<Diagnostic> errors) {
        Profile valid() {
            if (!errors.isEmpty()) {
                throw new InvalidInputException(errors);
            }
            return profile;
        }
    }

    private Profiles() {}

    /**
     * Reads the YAML and JSON files that have an {@code id}: directory by directory, and in each by name.
     *
     * @param root a file below it is shown by its relative path, and any other by its directory's name and its own
     * @param diagnostics takes a warning for each file that is passed over
     * @throws InvalidInputException if a directory cannot be listed
     */
    public static Profiles load(List<Path> directories, Path root, Diagnostics diagnostics) {
        Profiles profiles = new Profiles();
        Set<Path> seen = new HashSet<>();
        for (Path directory : directories) {
            Path absolute = directory.toAbsolutePath().normalize();
            if (seen.add(absolute)) {
                Path base = root.toAbsolutePath().normalize();
                String shownAs = absolute.startsWith(base)
                        ? TextFiles.slashed(base.relativize(absolute))
                        : String.valueOf(absolute.getFileName());
                for (String name : candidates(directory, absolute.startsWith(base) ? shownAs : directory.toString())) {
                    profiles.add(directory.resolve(name), shownAs.isEmpty() ? name : shownAs + "/" + name, diagnostics);
                }
            }
        }
        return profiles;
    }

    private static Set<String> candidates(Path directory, String shownAs) {
        Set<String> names = new TreeSet<>(Utf8Order.INSTANCE);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
                if (List.of("yaml", "yml", "json").contains(extension) && Files.isRegularFile(file)) {
                    names.add(name);
                }
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(shownAs, e);
        } catch (DirectoryIteratorException e) {
            throw TextFiles.unreadable(shownAs, Objects.requireNonNull(e.getCause()));
        }
        return names;
    }

    private void add(Path file, String shownAs, Diagnostics diagnostics) {
        Document document;
        try {
            document = Document.parse(TextFiles.read(file, shownAs, YamlParser.MAX_BYTES), shownAs);
        } catch (InvalidInputException e) {
            Diagnostic cause = e.errors().get(0);
            skip(cause.location(), cause.message(), cause.help(), diagnostics);
            return;
        }
        if (!document.root().has("id")) {
            if (document.root().has("credentials") || document.root().has("display_name")) {
                skip(Location.of(shownAs), "it has no `id`", "add one, such as `id: billing-api`", diagnostics);
            }
            return;
        }
        Profile profile = ProfileReader.lenient(document, file, shownAs);
        Found first = byId.putIfAbsent(profile.id(), new Found(profile, ProfileReader.errors(document, profile)));
        if (first != null) {
            diagnostics.add(Diagnostic.warning(
                    ProfileTag.DUPLICATE_PROFILE,
                    profile.origins().locate(FieldPath.ROOT.key("id")),
                    "the profile `" + profile.id() + "` is already defined in "
                            + first.profile().shownAs() + ", which is the one used"));
        }
    }

    private void skip(Location location, String cause, String help, Diagnostics diagnostics) {
        skipped.add(location);
        diagnostics.add(Diagnostic.warning(ProfileTag.SKIPPED_PROFILE, location, "not read as a profile: " + cause)
                .withHelp(help));
    }

    /** The fault of each file that may have been meant as a profile, but could not be read as one. */
    public List<Location> skipped() {
        return List.copyOf(skipped);
    }

    /**
     * The profile with this id.
     *
     * @throws InvalidInputException if it has errors
     */
    public Optional<Profile> byId(String id) {
        Found found = byId.get(id);
        return found == null ? Optional.empty() : Optional.of(found.valid());
    }

    /**
     * The first profile with a credential that fills the variable.
     *
     * @throws InvalidInputException if that profile has errors
     */
    public Optional<Profile> supplying(String variable) {
        for (Found found : byId.values()) {
            if (found.profile().envVars().contains(variable)) {
                return Optional.of(found.valid());
            }
        }
        return Optional.empty();
    }

    /** The ids of all profiles, in the order found. */
    public List<String> ids() {
        return List.copyOf(byId.keySet());
    }
}
