package io.github.openshell4j.core.config;

import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One table of the file. Reading a key makes it known; a value that does not fit is a problem, and reads as absent. */
final class Table {
    /** Something wrong with the key at {@code path}. */
    record Problem(ConfigTag tag, List<String> path, String message, String help) {}

    private final Map<?, ?> values;
    private final List<String> path;
    private final List<Problem> problems;
    private final Set<String> known = new LinkedHashSet<>();
    private final List<Table> children = new ArrayList<>();

    Table(Map<?, ?> values, List<String> path, List<Problem> problems) {
        this.values = values;
        this.path = path;
        this.problems = problems;
    }

    Table table(String key) {
        Map<?, ?> inner = get(key, Map.class, "a table");
        Table child = new Table(inner == null ? Map.of() : inner, pathOf(key), problems);
        children.add(child);
        return child;
    }

    List<String> keys() {
        List<String> keys = new ArrayList<>();
        for (Object key : values.keySet()) {
            keys.add(String.valueOf(key));
        }
        return keys;
    }

    Optional<String> string(String key) {
        return Optional.ofNullable(get(key, String.class, "text in quotes"));
    }

    boolean bool(String key, boolean fallback) {
        Boolean value = get(key, Boolean.class, "`true` or `false`, without quotes");
        return value == null ? fallback : value;
    }

    int count(String key, int fallback) {
        Integer value = get(key, Integer.class, "a whole number");
        if (value != null && value < 0) {
            reject(key, "must not be negative", "");
        }
        return value == null ? fallback : value;
    }

    List<String> strings(String key) {
        List<?> items = get(key, List.class, "a list, such as `[\"a\", \"b\"]`");
        List<String> strings = new ArrayList<>();
        for (Object item : items == null ? List.of() : items) {
            if (!(item instanceof String text)) {
                reject(key, "must hold only text in quotes", "");
                break;
            }
            strings.add(text);
        }
        return List.copyOf(strings);
    }

    /** Every key of this table, with its text. */
    Map<String, String> stringsByKey() {
        Map<String, String> strings = new HashMap<>();
        for (String key : keys()) {
            strings.put(key, string(key).orElse(""));
        }
        return Utf8Order.sorted(strings);
    }

    <K extends Keyword> K choice(String key, K[] choices, K fallback) {
        return choice(key, choices, fallback, ConfigTag.BAD_SETTING);
    }

    <K extends Keyword> K choice(String key, K[] choices, K fallback, ConfigTag tag) {
        String text = string(key).orElse(fallback.keyword());
        Optional<K> choice = Keyword.parse(choices, text);
        if (choice.isEmpty()) {
            String help = Spelling.suggest(text, Keyword.spellings(choices));
            problems.add(new Problem(tag, pathOf(key), name(key) + " cannot be `" + text + "`", help));
        }
        return choice.orElse(fallback);
    }

    void requireOneOf(String key, String text, List<String> choices) {
        if (!choices.contains(text)) {
            reject(key, "cannot be `" + text + "`", Spelling.suggest(text, choices));
        }
    }

    void reject(String key, String predicate, String help) {
        problems.add(new Problem(ConfigTag.BAD_SETTING, pathOf(key), name(key) + " " + predicate, help));
    }

    /** Adds a problem for each key, here or below, that nothing has read. */
    void rejectUnknownKeys() {
        for (String key : keys()) {
            if (!known.contains(key)) {
                problems.add(
                        new Problem(ConfigTag.UNKNOWN_SETTING, pathOf(key), "unknown setting " + name(key), hint(key)));
            }
        }
        for (Table child : children) {
            child.rejectUnknownKeys();
        }
    }

    private String hint(String unknownKey) {
        for (Table child : children) {
            if (child.known.contains(unknownKey)) {
                return "move it below `[" + String.join(".", child.path) + "]`";
            }
        }
        return Spelling.suggest(unknownKey, known);
    }

    private <T> @Nullable T get(String key, Class<T> type, String expected) {
        known.add(key);
        Object value = values.get(key);
        if (value != null && !type.isInstance(value)) {
            reject(key, "must be " + expected, "");
            return null;
        }
        return type.cast(value);
    }

    private String name(String key) {
        return path.isEmpty() ? "`" + key + "`" : "`[" + String.join(".", path) + "]." + key + "`";
    }

    private List<String> pathOf(String key) {
        List<String> longer = new ArrayList<>(path);
        longer.add(key);
        return longer;
    }
}
