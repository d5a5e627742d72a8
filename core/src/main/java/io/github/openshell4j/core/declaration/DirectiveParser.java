package io.github.openshell4j.core.declaration;

import static io.github.openshell4j.core.declaration.DeclarationTag.MALFORMED_DIRECTIVE;
import static io.github.openshell4j.core.declaration.DeclarationTag.REPEATED_ATTRIBUTE;
import static io.github.openshell4j.core.declaration.DeclarationTag.UNKNOWN_ATTRIBUTE;
import static io.github.openshell4j.core.declaration.DeclarationTag.UNKNOWN_DIRECTIVE;
import static io.github.openshell4j.core.declaration.DeclarationTag.WRONG_WORD_COUNT;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.policy.Keyword;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns one line of a comment into a {@link Directive}. */
public final class DirectiveParser {
    public static final String MARKER = "@openshell";

    private final String text;
    private final Location location;
    private final List<String> words = new ArrayList<>();
    private final Map<String, List<String>> attributes = new LinkedHashMap<>();
    private int at = MARKER.length();

    private DirectiveParser(String text, Location location) {
        this.text = text;
        this.location = location;
    }

    /** Whether a line of a comment, trimmed and without the comment's opener and closer, is a directive. */
    public static boolean isDirective(String line) {
        return line.startsWith(MARKER) && (line.length() == MARKER.length() || isSpace(line.charAt(MARKER.length())));
    }

    /** Parses a line that {@linkplain #isDirective is a directive}, or reports the first fault in it. */
    public static Optional<Directive> parse(String line, Location location, String language, Diagnostics diagnostics) {
        try {
            return Optional.of(new DirectiveParser(line, location).directive(language));
        } catch (InvalidInputException e) {
            diagnostics.addAll(e.errors());
            return Optional.empty();
        }
    }

    /** Unicode's white space, which has the no-break spaces that arrive with pasted text. */
    public static boolean isSpace(int c) {
        return Character.isSpaceChar(c) || (c >= '\t' && c <= '\r') || c == 0x85;
    }

    private Directive directive(String language) {
        Verb verb = verb();
        while (skipSpace()) {
            token(verb);
        }
        List<String> path = verb.endsInPath() ? attributes.remove("path") : null;
        if (path != null) {
            words.addAll(path);
        }
        if (words.size() > verb.wordCount()) {
            throw error(
                    WRONG_WORD_COUNT,
                    "unexpected word `" + words.get(verb.wordCount()) + "`",
                    "quote text that holds spaces, as in `reason=\"two words\"`"
                            + (verb.endsInPath() ? " or `path=\"/my files\"`" : ""));
        }
        if (words.size() < verb.wordCount()) {
            throw error(WRONG_WORD_COUNT, "`" + verb.keyword() + "` is incomplete", verb.usage());
        }
        attributes.replaceAll((key, values) -> List.copyOf(values));
        return new Directive(verb, words, attributes, location, language, "");
    }

    private Verb verb() {
        skipSpace();
        String name = until(false);
        Optional<Verb> verb = Keyword.parse(Verb.values(), name);
        if (verb.isEmpty()) {
            String fault = name.isEmpty()
                    ? "empty directive"
                    : name.contains("=")
                            ? "a directive starts with its name, not `" + name + "`"
                            : "unknown directive `" + name + "`";
            throw error(UNKNOWN_DIRECTIVE, fault, Spelling.suggest(name, Keyword.spellings(Verb.values())));
        }
        return verb.get();
    }

    private void token(Verb verb) {
        if (text.charAt(at) == '/') {
            words.add(until(false));
            return;
        }
        String name = until(true);
        if (name.contains("\"")) {
            throw error(
                    MALFORMED_DIRECTIVE,
                    "only an attribute's value can be quoted, not `" + name + "`",
                    verb.endsInPath() ? "write a path with spaces as `path=\"/my files\"`" : verb.usage());
        }
        if (!skip('=')) {
            words.add(name);
            return;
        }
        checkKey(verb, name);
        String value = skip('"') ? quoted(name) : bare(name);
        attributes.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
    }

    private void checkKey(Verb verb, String key) {
        if (key.isEmpty()) {
            throw error(MALFORMED_DIRECTIVE, "`=` has no key before it", "write `key=value` without spaces");
        }
        if (!verb.attributes().contains(key) && !(verb.endsInPath() && key.equals("path"))) {
            throw error(
                    UNKNOWN_ATTRIBUTE,
                    "`" + verb.keyword() + "` has no attribute `" + key + "`",
                    Spelling.suggest(key, verb.attributes()));
        }
        if (attributes.containsKey(key) && !Directive.repeats(key)) {
            throw error(REPEATED_ATTRIBUTE, "`" + key + "` is given twice", "only `allow` and `deny` may repeat");
        }
    }

    private String bare(String key) {
        String value = until(false);
        if (value.contains("\"")) {
            throw error(
                    MALFORMED_DIRECTIVE,
                    "the value of `" + key + "` has a quote inside it",
                    "quote the whole value, and write `\\\"` for a quote in it");
        }
        return value;
    }

    private String quoted(String key) {
        StringBuilder value = new StringBuilder();
        while (!skip('"')) {
            if (at == text.length()) {
                throw error(
                        MALFORMED_DIRECTIVE,
                        "the value of `" + key + "` has no closing quote",
                        "a directive ends with its line: close the quote there");
            }
            if (text.startsWith("\\\"", at) || text.startsWith("\\\\", at)) {
                at++;
            }
            value.append(text.charAt(at++));
        }
        if (at < text.length() && !isSpace(text.charAt(at))) {
            throw error(
                    MALFORMED_DIRECTIVE,
                    "`" + until(false) + "` touches the closing quote of `" + key + "`",
                    "put a space after the quote, or write `\\\"` for a quote inside the value");
        }
        return value.toString();
    }

    /** Reads up to white space, the end or, if asked, an equals sign. */
    private String until(boolean equalsSign) {
        int start = at;
        while (at < text.length() && !isSpace(text.charAt(at)) && !(equalsSign && text.charAt(at) == '=')) {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean skip(char expected) {
        boolean found = at < text.length() && text.charAt(at) == expected;
        if (found) {
            at++;
        }
        return found;
    }

    /** Returns whether a token follows. */
    private boolean skipSpace() {
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }

    private InvalidInputException error(Tag tag, String message, String help) {
        return new InvalidInputException(
                Diagnostic.error(tag, location, message).withHelp(help));
    }
}
