package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A comment or an annotation as it was written, before its values are checked.
 *
 * @param words the tokens after the verb that are not attributes, as many as the verb takes
 * @param attributes the written attributes, in order; only those that {@linkplain #repeats repeat} have several values
 * @param language the file's key in {@code [languages]}
 * @param library the name of the library that carries it, or empty for the project's own
 */
public record Directive(
        Verb verb,
        List<String> words,
        Map<String, List<String>> attributes,
        Location location,
        String language,
        String library) {
    /** The language of annotations. */
    public static final String JAVA = "java";

    public Directive {
        words = List.copyOf(words);
        attributes = Collections.unmodifiableMap(new LinkedHashMap<>(attributes));
    }

    /** A directive that is in no file yet, to suggest to a user. */
    public static Directive of(Verb verb, String... words) {
        return new Directive(verb, List.of(words), Map.of(), Location.of(""), JAVA, "");
    }

    /** An {@code egress} that is in no file yet. */
    public static Directive egress(String host, int port) {
        return of(Verb.EGRESS, host + ":" + port);
    }

    /** Whether an attribute may be given more than once. */
    public static boolean repeats(String key) {
        return key.equals("allow") || key.equals("deny");
    }

    /** A copy with the attribute set or, if it repeats, added. */
    public Directive with(String key, String value) {
        List<String> values = new ArrayList<>(repeats(key) ? values(key) : List.of());
        values.add(value);
        return with(key, values);
    }

    /** A copy in which the attribute has exactly these values, or is absent if there are none. */
    public Directive with(String key, List<String> values) {
        Map<String, List<String>> changed = new LinkedHashMap<>(attributes);
        changed.compute(key, (same, old) -> values.isEmpty() ? null : List.copyOf(values));
        return new Directive(verb, words, changed, location, language, library);
    }

    /** One directive for each {@code bin}, of which an annotation may list several. */
    public List<Directive> perBinary() {
        List<Directive> directives = new ArrayList<>();
        for (String binary : values("bin")) {
            directives.add(with("bin", binary));
        }
        return directives.isEmpty() ? List.of(this) : directives;
    }

    public Directive at(Location location) {
        return new Directive(verb, words, attributes, location, language, library);
    }

    public Directive from(String library) {
        return new Directive(verb, words, attributes, location, language, library);
    }

    public boolean has(String key) {
        return attributes.containsKey(key);
    }

    /** The attribute's value, or empty if it was not written. */
    public String value(String key) {
        return has(key) ? values(key).get(0) : "";
    }

    public List<String> values(String key) {
        return attributes.getOrDefault(key, List.of());
    }
}
