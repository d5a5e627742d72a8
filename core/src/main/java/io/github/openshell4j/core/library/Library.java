package io.github.openshell4j.core.library;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.generation.Binaries;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A module's declarations, as another module sees them.
 *
 * @param directives once read from a jar, their files are shown as {@code name!file}
 */
public record Library(String name, List<Directive> directives) {
    public Library {
        directives = List.copyOf(directives);
    }

    /** What a module tells those that depend on it: all that grants, with each {@code bin} moved into its egress. */
    public static Library of(String name, List<Declaration> declarations) {
        List<Directive> directives = new ArrayList<>();
        Binaries binaries = new Binaries(declarations);
        for (Declaration declaration : declarations) {
            Directive directive = declaration.directive();
            Optional<Binaries.Binding> binary =
                    declaration instanceof Declaration.Egress egress ? binaries.named(egress) : Optional.empty();
            if (directive.verb() != Verb.IGNORE && directive.verb() != Verb.BIN) {
                directives.add(
                        binary.isPresent() ? directive.with("bin", binary.get().path()) : directive);
            }
        }
        return new Library(name, directives);
    }

    /** Whether a config means this library by {@code typed}: its name or, for {@code group:artifact}, the artifact. */
    public boolean answersTo(String typed) {
        return name.equals(typed) || name.endsWith(":" + typed);
    }

    /** Whether both ask for the same, whatever their places, reasons and order. */
    public boolean sameAccessAs(Library other) {
        return access().equals(other.access());
    }

    private Set<List<Object>> access() {
        Set<List<Object>> access = new HashSet<>();
        for (Directive directive : directives) {
            Map<String, Set<String>> attributes = new HashMap<>();
            directive.attributes().forEach((key, values) -> attributes.put(key, Set.copyOf(values)));
            attributes.keySet().removeAll(List.of("reason", "scope"));
            access.add(List.of(directive.verb(), directive.words(), attributes, directive.language()));
        }
        return access;
    }
}
