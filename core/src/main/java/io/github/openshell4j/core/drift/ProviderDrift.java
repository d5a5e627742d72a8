package io.github.openshell4j.core.drift;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.drift.Change.Kind;
import io.github.openshell4j.core.drift.Change.Section;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.text.Utf8Order;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Compares two {@code providers.json} files. Order does not count, nor do the lines that a provider cites. */
public final class ProviderDrift {
    private static final String SOURCES = "sources";
    private static final Pattern FILE_AND_LINE = Pattern.compile("(.*):([0-9]{1,9})");

    private ProviderDrift() {}

    /**
     * The changes that turn the committed file into the generated one.
     *
     * @param shownAs the committed file's name in messages
     * @throws io.github.openshell4j.core.diagnostic.InvalidInputException if the committed text is not a providers file of a version that we know
     */
    public static List<Change> between(String committedJson, String shownAs, String generatedJson) {
        Location file = Location.of(shownAs);
        JsonValue committed = Json.parse(committedJson, file);
        JsonValue generated = Json.parse(generatedJson, Location.of("providers.json"));
        if (committed.get("version").integer() != 1) {
            throw committed.get("version").mustBe("1");
        }
        List<Change> changes = compare(
                index(committed, "providers", "instance"), index(generated, "providers", "instance"), false, file);
        changes.addAll(compare(index(committed, "unmapped", "env"), index(generated, "unmapped", "env"), true, file));
        return changes;
    }

    private static List<Change> compare(
            Map<String, JsonValue> was, Map<String, JsonValue> now, boolean unmapped, Location file) {
        Set<String> names = new TreeSet<>(Utf8Order.INSTANCE);
        names.addAll(was.keySet());
        names.addAll(now.keySet());
        List<Change> changes = new ArrayList<>();
        for (String name : names) {
            JsonValue old = was.get(name);
            JsonValue current = now.get(name);
            Set<String> before = old == null ? Set.of() : facts(old);
            Set<String> after = current == null ? Set.of() : facts(current);
            if (old == null || current == null || !before.equals(after)) {
                boolean both = old != null && current != null;
                String detail = (unmapped ? "credential without a profile " : "provider ")
                        + name
                        + onlyIn(after, before, both ? " gains " : ": ")
                        + onlyIn(before, after, both ? " loses " : ": ");
                changes.add(new Change(
                        Kind.of(old != null, current != null),
                        Section.PROVIDERS,
                        unmapped ? "unmapped" : name,
                        detail,
                        current == null ? List.of(Origin.at(file)) : origins(current)));
            }
        }
        return changes;
    }

    private static Map<String, JsonValue> index(JsonValue file, String list, String key) {
        Map<String, JsonValue> byName = new HashMap<>();
        for (JsonValue item : file.get(list).items()) {
            if (byName.put(item.get(key).string(), item) != null) {
                throw item.get(key).mustBe("unique");
            }
        }
        return byName;
    }

    /** One phrase for each value of each field, known to us or not, except the name and the sources. */
    private static Set<String> facts(JsonValue item) {
        Set<String> facts = new TreeSet<>(Utf8Order.INSTANCE);
        for (String key : item.keys()) {
            JsonValue field = item.get(key);
            if (!Set.of(SOURCES, "instance", "env").contains(key)) {
                for (JsonValue value : field.raw() instanceof List<?> ? field.items() : List.of(field)) {
                    facts.add(key + " " + value.raw());
                }
            }
        }
        return facts;
    }

    private static String onlyIn(Set<String> side, Set<String> other, String lead) {
        List<String> rest = side.stream().filter(fact -> !other.contains(fact)).toList();
        return rest.isEmpty() ? "" : lead + String.join(", ", rest);
    }

    private static List<Origin> origins(JsonValue item) {
        return item.get(SOURCES).strings().stream()
                .map(source -> {
                    var cited = FILE_AND_LINE.matcher(source);
                    return Origin.at(
                            cited.matches()
                                    ? Location.of(cited.group(1), Integer.parseInt(cited.group(2)))
                                    : Location.of(source));
                })
                .toList();
    }
}
