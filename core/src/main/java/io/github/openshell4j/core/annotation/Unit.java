package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.lexer.JavaTokens;
import io.github.openshell4j.core.lexer.Lines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The outline of one Java file: its imports, its types and where it is annotated. */
final class Unit {
    /** An import. The name of one on demand is that of its package or type. */
    record Import(List<String> name, boolean isStatic, boolean onDemand) {
        boolean names(String simpleName) {
            return !onDemand && name.get(name.size() - 1).equals(simpleName);
        }

        /** The package or type whose members it imports. */
        List<String> container() {
            return onDemand ? name : name.subList(0, name.size() - 1);
        }
    }

    /** An annotation of any type, by the index of its {@code @}. */
    record Site(int token, Scope scope) {}

    /** Some 100,000 lines of code. It keeps the outline of any file within a small heap. */
    private static final int MAX_TOKENS = 1_000_000;

    final String file;
    final JavaTokens tokens;
    final List<Import> imports = new ArrayList<>();
    final List<Site> sites = new ArrayList<>();
    final Map<String, Type> types = new HashMap<>();
    String packageName = "";

    private final String text;
    private @Nullable Lines lines;

    Unit(String file, String text) {
        this.file = file;
        this.text = text;
        tokens = JavaTokens.of(text, MAX_TOKENS + 1);
        if (tokens.has(MAX_TOKENS)) {
            throw new InvalidInputException(Diagnostic.error(
                            AnnotationTag.UNREADABLE_JAVA,
                            Location.of(file),
                            "the file has more tokens than the limit of " + MAX_TOKENS)
                    .withHelp("move its annotations and their constants to a smaller file"));
        }
    }

    /** The parts of the dotted name that starts at a token. The name has {@code 2 * size - 1} tokens. */
    List<String> nameAt(int token) {
        List<String> parts = new ArrayList<>();
        for (int i = token; tokens.isName(i) && (i == token || tokens.is(i - 1, ".")); i += 2) {
            parts.add(tokens.text(i));
        }
        return parts;
    }

    Location locate(int token) {
        if (lines == null) {
            lines = new Lines(text);
        }
        return lines.locate(file, tokens.offset(token));
    }

    InvalidInputException error(Tag tag, int token, String message, String help) {
        return new InvalidInputException(
                Diagnostic.error(tag, locate(token), message).withHelp(help));
    }
}
