package io.github.openshell4j.core.yaml;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.text.LowerCase;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A field of a {@link Document}, which may be absent. Types are exact and null is never a value. Asking for a type that
 * the field does not have records an error and gives the empty value, so that one run finds every error.
 */
public final class Field {
    private final Document document;
    private final @Nullable Node node;
    private final FieldPath path;
    private final Location location;

    Field(Document document, @Nullable Node node, FieldPath path, Location location) {
        this.document = document;
        this.node = node;
        this.path = path;
        this.location = location;
    }

    public boolean isPresent() {
        return node != null;
    }

    public boolean isNull() {
        return node instanceof Node.Scalar scalar && scalar.value() == null;
    }

    public boolean isMap() {
        return node instanceof Node.Mapping;
    }

    public boolean isList() {
        return node instanceof Node.Sequence;
    }

    /** Whether this is that very string. */
    public boolean is(String text) {
        return text.equals(scalar());
    }

    public FieldPath path() {
        return path;
    }

    /** Whether this is a map with that key. */
    public boolean has(String key) {
        return node instanceof Node.Mapping map && map.members().containsKey(key);
    }

    /** The keys of this map, in the order written. */
    public Set<String> keys() {
        if (node instanceof Node.Mapping map) {
            return map.members().keySet();
        }
        expected("a map", "{}");
        return Set.of();
    }

    /** Checks that this is a map with no key but the known ones. */
    public void allowOnly(List<String> known) {
        allowOnly(known, Map.of());
    }

    /**
     * Checks that this is a map with no key but the known ones.
     *
     * @param advice the help line for each wrong key that people often write
     */
    public void allowOnly(List<String> known, Map<String, String> advice) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                String help = advice.containsKey(key) ? advice.get(key) : Spelling.suggest(key, known);
                String place = path.steps().isEmpty() ? "" : " in " + name();
                rejectKey(key, YamlTag.UNKNOWN_FIELD, "unknown field `" + key + "`" + place, help);
            }
        }
    }

    /** A member of this map. A single value is located at itself, and a map or list at its key. */
    public Field get(String key) {
        Node.Member member = member(key);
        if (member == null) {
            return new Field(document, null, path, location);
        }
        Node value = member.value();
        boolean standsHere = value instanceof Node.Scalar && value.location().compareTo(member.keyLocation()) > 0;
        return document.field(value, path.key(key), standsHere ? value.location() : member.keyLocation());
    }

    /** A member that this map must have. */
    public Field require(String key) {
        if (isMap() && !has(key)) {
            reject(YamlTag.MISSING_FIELD, name() + " has no `" + key + "`", "");
        }
        return get(key);
    }

    public List<Field> items() {
        if (!(node instanceof Node.Sequence list)) {
            expected("a list", "[]");
            return List.of();
        }
        List<Field> items = new ArrayList<>(list.items().size());
        for (Node item : list.items()) {
            items.add(document.field(item, path.index(items.size()), item.location()));
        }
        return items;
    }

    public List<String> strings() {
        List<String> strings = new ArrayList<>();
        for (Field item : items()) {
            strings.add(item.string());
        }
        return strings;
    }

    public String string() {
        if (scalar() instanceof String text) {
            return text;
        }
        if (scalar() != null && node instanceof Node.Scalar other) {
            reject(
                    YamlTag.WRONG_TYPE,
                    name() + " must be a string, not " + describe(other),
                    "quote it: `\"" + other.text() + "\"`");
        } else {
            expected("a string", "\"\"");
        }
        return "";
    }

    public boolean bool(boolean absent) {
        if (scalar() instanceof Boolean value) {
            return value;
        }
        expected("`true` or `false`", "");
        return absent;
    }

    /** This integer, or 0 if it is absent. */
    public long integer(long min, long max) {
        if (scalar() instanceof Long value && value >= min && value <= max) {
            return value;
        }
        expected(min == max ? "`" + min + "`" : "an integer from " + min + " to " + max, "");
        return 0;
    }

    /** This string, which is one of {@code choices} or else empty. */
    public String oneOf(List<String> choices) {
        return checked(string(), choices);
    }

    /** The constant that this string names, or null if it is empty. */
    public <K extends Keyword> @Nullable K keyword(K[] constants) {
        return keyword(string(), constants);
    }

    /** The constant that this string names in any letter case, or null if it is empty. */
    public <K extends Keyword> @Nullable K keywordInAnyCase(K[] constants) {
        return keyword(LowerCase.of(string()), constants);
    }

    private <K extends Keyword> @Nullable K keyword(String text, K[] constants) {
        Optional<K> constant = Keyword.parse(constants, text);
        if (constant.isEmpty() && !text.isEmpty()) {
            checked(text, Keyword.spellings(constants));
        }
        return constant.orElse(null);
    }

    private String checked(String text, List<String> choices) {
        if (text.isEmpty() || choices.contains(text)) {
            return text;
        }
        reject(YamlTag.UNKNOWN_VALUE, "unknown value `" + text + "` for " + name(), Spelling.suggest(text, choices));
        return "";
    }

    /** This map of anything, as maps, lists, strings, longs, doubles, booleans and nulls. */
    public Map<String, @Nullable Object> freeForm() {
        if (node instanceof Node.Mapping map) {
            return plain(map);
        }
        expected("a map", "{}");
        return Map.of();
    }

    private static Map<String, @Nullable Object> plain(Node.Mapping map) {
        Map<String, @Nullable Object> values = new TreeMap<>(Utf8Order.INSTANCE);
        map.members().forEach((key, member) -> values.put(key, plain(member.value())));
        return Collections.unmodifiableMap(values);
    }

    private static @Nullable Object plain(Node node) {
        if (node instanceof Node.Sequence list) {
            List<@Nullable Object> values = new ArrayList<>();
            list.items().forEach(item -> values.add(plain(item)));
            return Collections.unmodifiableList(values);
        }
        return node instanceof Node.Mapping map ? plain(map) : ((Node.Scalar) node).value();
    }

    /** Records an error at this field. */
    public void reject(Tag tag, String message, String help) {
        document.report(path, Diagnostic.error(tag, location, message).withHelp(help));
    }

    /** Records an error at a key of this map. */
    public void rejectKey(String key, Tag tag, String message, String help) {
        Node.Member member = member(key);
        Location at = member == null ? location : member.keyLocation();
        document.report(path.key(key), Diagnostic.error(tag, at, message).withHelp(help));
    }

    private Node.@Nullable Member member(String key) {
        return node instanceof Node.Mapping map ? map.members().get(key) : null;
    }

    private @Nullable Object scalar() {
        return node instanceof Node.Scalar scalar ? scalar.value() : null;
    }

    private void expected(String type, String emptyValue) {
        if (node == null) {
            return;
        }
        String help = "";
        if (node instanceof Node.Scalar scalar) {
            if (scalar.value() == null) {
                help = "give it a value or remove it" + (emptyValue.isEmpty() ? "" : "; empty is `" + emptyValue + "`");
            } else if (emptyValue.equals("[]")) {
                help = "write `[" + YamlText.quote(scalar.text()) + "]`";
            } else if (emptyValue.isEmpty() && !Objects.equals(CoreSchema.resolve(scalar.text()), scalar.value())) {
                help = "remove the quotes";
            }
        }
        reject(YamlTag.WRONG_TYPE, name() + " must be " + type + ", not " + describe(node), help);
    }

    private static String describe(Node node) {
        if (node instanceof Node.Scalar scalar) {
            String quoted = "`" + scalar.text() + "`";
            return scalar.value() == null ? "null" : scalar.value() instanceof String ? "the string " + quoted : quoted;
        }
        return node instanceof Node.Mapping ? "a map" : "a list";
    }

    private String name() {
        List<Object> steps = path.steps();
        if (steps.isEmpty()) {
            return "the file";
        }
        Object last = steps.get(steps.size() - 1);
        return last instanceof Integer && steps.size() > 1
                ? "an item of `" + steps.get(steps.size() - 2) + "`"
                : "`" + last + "`";
    }
}
