package io.github.openshell4j.core.library;

import static io.github.openshell4j.core.library.LibraryTag.AMBIGUOUS_LIBRARY;
import static io.github.openshell4j.core.library.LibraryTag.MISSING_LIBRARY;
import static io.github.openshell4j.core.library.LibraryTag.UNDECIDED_LIBRARY;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.text.Plural;
import java.util.ArrayList;
import java.util.List;

/** Applies {@code [libraries]}: no library's access joins a policy, or is left out of it, unless the config says so. */
public final class Libraries {
    private Libraries() {}

    /**
     * The declarations of the included libraries, checked as if they were the application's own.
     *
     * @param found what {@link LibraryFinder} found
     * @param self the name of the module whose policy this is, which may be on its own class path
     */
    public static List<Declaration> select(List<Library> found, String self, Config config, Diagnostics diagnostics) {
        List<String> include = config.libraries().include();
        List<Library> others =
                found.stream().filter(library -> !library.name().equals(self)).toList();
        if (found.size() - others.size() > 1) {
            diagnostics.add(Diagnostic.error(
                            AMBIGUOUS_LIBRARY,
                            config.location(),
                            "a library on the class path has this module's own name, `" + self + "`")
                    .withHelp("set another `name` under `[libraries]` in one of them, or rebuild both from clean"));
        }
        List<Declaration> declarations = new ArrayList<>();
        for (Library library : others) {
            boolean included = include.stream().anyMatch(library::answersTo);
            boolean excluded = config.libraries().exclude().stream().anyMatch(library::answersTo);
            if (included && excluded) {
                diagnostics.add(Diagnostic.error(
                                AMBIGUOUS_LIBRARY,
                                config.location(),
                                "`" + library.name() + "` is both included and excluded")
                        .withHelp("list it once, by its full name"));
            } else if (included) {
                declarations.addAll(Declarations.check(library.directives(), diagnostics));
            } else if (!excluded && !library.directives().isEmpty()) {
                diagnostics.add(undecided(library, config));
            }
        }
        for (String name : include) {
            checkMeansOne(name, others, config, diagnostics);
        }
        return declarations;
    }

    private static Diagnostic undecided(Library library, Config config) {
        List<String> asked = library.directives().stream()
                .map(directive -> (directive.verb().keyword() + " " + String.join(" ", directive.words())).strip())
                .distinct()
                .map(access -> "`" + access + "`")
                .toList();
        String name = "[\"" + library.name() + "\"]";
        return Diagnostic.error(
                        UNDECIDED_LIBRARY,
                        config.location(),
                        "the library `" + library.name() + "` declares access (" + Plural.atMost(3, asked)
                                + ") but is neither included nor excluded")
                .withHelp("under `[libraries]`, add `include = " + name + "` to grant it, or `exclude = " + name + "`");
    }

    private static void checkMeansOne(String name, List<Library> libraries, Config config, Diagnostics diagnostics) {
        List<String> matches = libraries.stream()
                .filter(library -> library.answersTo(name))
                .map(Library::name)
                .toList();
        if (matches.isEmpty()) {
            diagnostics.add(Diagnostic.error(
                            MISSING_LIBRARY,
                            config.location(),
                            "no library `" + name + "` with declarations is on the class path")
                    .withHelp(
                            libraries.isEmpty()
                                    ? "build it with the processor and depend on it; on the command line, pass `--class-path`"
                                    : Spelling.suggest(
                                            name,
                                            libraries.stream()
                                                    .map(Library::name)
                                                    .toList())));
        } else if (matches.size() > 1) {
            diagnostics.add(
                    Diagnostic.error(
                                    AMBIGUOUS_LIBRARY,
                                    config.location(),
                                    "`" + name + "` stands for " + matches.size() + " libraries: `"
                                            + String.join("`, `", matches) + "`")
                            .withHelp(
                                    "use a full name; if they have the same, keep one on the class path, or rebuild it from clean"));
        }
    }
}
