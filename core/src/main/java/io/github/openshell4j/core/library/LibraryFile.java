package io.github.openshell4j.core.library;

import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveParser;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.generation.RuleKeys;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.io.TextFiles;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The stored form of a {@link Library}. Jars outlive releases, so every version that was ever written stays readable. */
public final class LibraryFile {
    /** Lists a jar's declaration files. Shading tools join files in this directory instead of keeping only one. */
    public static final String INDEX = "META-INF/services/io.github.openshell4j.declarations";

    static final String DIRECTORY = "META-INF/openshell/";
    static final String SUFFIX = ".declarations.json";
    static final int MAX_BYTES = 16 * TextFiles.MIB;

    private static final int VERSION = 1;

    private LibraryFile() {}

    /** The resources to put into the module's output, by path. The index is there even if it lists nothing. */
    public static Map<String, String> resources(Library library) {
        if (library.directives().isEmpty()) {
            return Map.of(INDEX, "");
        }
        List<Object> declarations = new ArrayList<>();
        for (Directive directive : library.directives()) {
            declarations.add(Json.object(
                    "file", directive.location().file(),
                    "line", directive.location().line(),
                    "language", directive.language(),
                    "directive", DirectiveText.of(directive)));
        }
        String id = id(library);
        Map<String, String> resources = new LinkedHashMap<>();
        resources.put(
                DIRECTORY + id + SUFFIX,
                Json.pretty(Json.object("version", VERSION, "name", library.name(), "declarations", declarations)));
        resources.put(INDEX, id + "\n");
        return resources;
    }

    /** Whether a resource holds a module's declarations. One left over from an earlier build must be deleted. */
    public static boolean isStored(String path) {
        return path.startsWith(DIRECTORY) && path.endsWith(SUFFIX);
    }

    /** The name, and a hash that keeps apart modules that happen to share it. */
    private static String id(Library library) {

        int hash =
                (library.name() + " " + library.directives().get(0).location().file()).hashCode();
        return RuleKeys.slug(library.name()) + "_" + HexFormat.of().toHexDigits(hash);
    }

    /** Reads a stored file, or fails with what is wrong with it. */
    static Library parse(String text, String shownAs) {
        JsonValue stored = Json.parse(text, Location.of(shownAs));
        long version = stored.get("version").integer();
        if (version != VERSION) {
            throw new InvalidInputException(Diagnostic.error(
                            LibraryTag.UNKNOWN_LIBRARY_FORMAT,
                            Location.of(shownAs),
                            "these declarations have format version " + version + ", and this release reads " + VERSION)
                    .withHelp("upgrade openshell4j to the release that built the library"));
        }
        if (!stored.get("declarations").isPresent()) {
            throw stored.get("declarations").mustBe("an array");
        }
        Diagnostics diagnostics = new Diagnostics();
        String name = stored.get("name").string();
        List<Directive> directives = new ArrayList<>();
        for (JsonValue item : stored.get("declarations").items()) {
            String line = item.get("directive").string();
            if (!DirectiveParser.isDirective(line)) {
                throw item.get("directive").mustBe("a directive");
            }
            Location location = Location.of(name + "!" + item.get("file").string(), (int)
                    item.get("line").integer());
            DirectiveParser.parse(line, location, item.get("language").string(), diagnostics)
                    .ifPresent(directive -> directives.add(directive.from(name)));
        }
        diagnostics.throwIfErrors();
        return new Library(name, directives);
    }
}
