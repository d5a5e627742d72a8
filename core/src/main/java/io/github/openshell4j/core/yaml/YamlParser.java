package io.github.openshell4j.core.yaml;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;

/** Parses one YAML 1.2 document within OpenShell's budgets. An alias counts as everything that it stands for. */
public final class YamlParser {
    public static final int MAX_BYTES = 4 * TextFiles.MIB;

    static final int MAX_NODES = 100_000;
    static final int MAX_DEPTH = 64;
    private static final int MAX_ITEMS = 10_000;
    private static final int MAX_ALIASES = 100;
    private static final int MAX_ALIASES_PER_ANCHOR = 5;
    private static final String CORE_TAGS = "tag:yaml.org,2002:";

    private final Events events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private final Diagnostics duplicates = new Diagnostics();
    private int anchorCount;
    private int aliasCount;
    private int nodeCount;
    private int characterCount;
    private int deepest;

    private record Anchored(Node node, int nodes, int characters, int height) {}

    private YamlParser(Events events) {
        this.events = events;
    }

    /**
     * The root of the document.
     *
     * @throws InvalidInputException if the text is malformed, repeats a key or is past a limit
     */
    static Node parse(String text, String shownAs) {
        if (text.length() > MAX_BYTES) {
            throw limit(Location.of(shownAs), "the text is larger than the limit of " + MAX_BYTES + " bytes");
        }
        return new YamlParser(new Events(Tabs.separatorsAsSpaces(text, shownAs), shownAs)).document(shownAs);
    }

    private Node document(String shownAs) {
        events.next(); // the start of the stream
        if (events.next().getEventId() == Event.ID.StreamEnd) {
            throw new InvalidInputException(
                    Diagnostic.error(YamlTag.MALFORMED_YAML, Location.of(shownAs), "the file is empty"));
        }
        Node root = node(events.next(), 0);
        events.next(); // the end of the document
        Event rest = events.next();
        if (rest.getEventId() != Event.ID.StreamEnd) {
            throw new InvalidInputException(
                    Diagnostic.error(YamlTag.MALFORMED_YAML, events.locate(rest), "a second document starts here")
                            .withHelp("keep one document in a file; make a comment of any text above `---`"));
        }
        if (aliasCount > MAX_ALIASES_PER_ANCHOR * anchorCount) {
            throw limit(
                    Location.of(shownAs),
                    aliasCount + " aliases are more than " + MAX_ALIASES_PER_ANCHOR + " for each anchor");
        }
        duplicates.throwIfErrors();
        return root;
    }

    /** The node that {@code event} starts, inside {@code depth} maps and lists. */
    private Node node(Event event, int depth) {
        Location location = events.locate(event);
        if (event instanceof AliasEvent alias) {
            return alias(alias.getAlias().getValue(), location, depth);
        }
        int nodesBefore = nodeCount;
        int charactersBefore = characterCount;
        int deepestBefore = deepest;
        deepest = depth;
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, location, depth)
                : collection((CollectionStartEvent) event, location, depth + 1);
        if (((NodeEvent) event).getAnchor().isPresent()) {
            anchorCount++;
            anchors.put(
                    ((NodeEvent) event).getAnchor().get().getValue(),
                    new Anchored(node, nodeCount - nodesBefore, characterCount - charactersBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node alias(String name, Location location, int depth) {
        Anchored target = anchors.get(name);
        if (target == null) {
            throw Events.failure(
                    location,
                    "the alias `*" + name + "` has no anchor before it",
                    "quote a value that starts with `*`");
        }
        if (++aliasCount > MAX_ALIASES) {
            throw limit(location, "the file has more than " + MAX_ALIASES + " aliases");
        }
        spend(target.nodes(), target.characters(), depth + target.height(), location);
        return target.node();
    }

    private Node scalar(ScalarEvent event, Location location, int depth) {
        String text = event.getValue();
        spend(1, text.length(), depth, location);
        if (event.isDQuoted() && YamlText.hasLoneSurrogate(text)) {
            throw Events.failure(location, "an escape names half of a character", "write the character itself");
        }
        String tag = event.getTag().orElse("");
        boolean isString = tag.isEmpty() ? !event.isPlain() : tag.equals("!") || tag.equals(CORE_TAGS + "str");
        Object value = isString ? text : CoreSchema.resolve(text);
        if (!isString) {
            checkTag(tag, typeName(value), location);
        }
        return new Node.Scalar(text, value, location);
    }

    private static String typeName(@Nullable Object value) {
        if (value instanceof Number) {
            return value instanceof Long ? "int" : "float";
        }
        return value == null ? "null" : value instanceof Boolean ? "bool" : "str";
    }

    private static void checkTag(String tag, String type, Location location) {
        if (!tag.isEmpty() && !tag.equals(CORE_TAGS + type)) {
            throw Events.failure(
                    location,
                    "the tag `" + tag.replace(CORE_TAGS, "!!") + "` does not fit this value",
                    "remove it, or quote a value that starts with `!`");
        }
    }

    private Node collection(CollectionStartEvent event, Location location, int depth) {
        spend(1, 0, depth, location);
        boolean isMap = event.getEventId() == Event.ID.MappingStart;
        checkTag(event.getTag().orElse(""), isMap ? "map" : "seq", location);
        return isMap ? mapping(location, depth) : sequence(location, depth);
    }

    private Node sequence(Location location, int depth) {
        List<Node> items = new ArrayList<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.SequenceEnd; event = events.next()) {
            if (items.size() == MAX_ITEMS) {
                throw limit(location, "the list has more than " + MAX_ITEMS + " items");
            }
            items.add(node(event, depth));
        }
        return new Node.Sequence(items, location);
    }

    private Node mapping(Location location, int depth) {
        Map<String, Node.Member> members = new LinkedHashMap<>();
        for (Event event = events.next(); event.getEventId() != Event.ID.MappingEnd; event = events.next()) {
            if (members.size() == MAX_ITEMS) {
                throw limit(location, "the map has more than " + MAX_ITEMS + " keys");
            }
            Location keyLocation = events.locate(event);
            String key = key(event, keyLocation, depth);
            Node.Member first = members.putIfAbsent(key, new Node.Member(keyLocation, node(events.next(), depth)));
            if (first != null) {
                duplicates.add(Diagnostic.error(YamlTag.DUPLICATE_KEY, keyLocation, "the key `" + key + "` is repeated")
                        .withHelp("merge it with the one on line "
                                + first.keyLocation().line()));
            }
        }
        return new Node.Mapping(members, location);
    }

    private String key(Event event, Location location, int depth) {
        if (!(node(event, depth) instanceof Node.Scalar key) || key.value() == null) {
            throw Events.failure(location, "a key must be text", "quote a key or value that holds `{`, `[` or `: `");
        }
        if (key.text().equals("<<") && !(event instanceof ScalarEvent written && !written.isPlain())) {
            throw new InvalidInputException(
                    Diagnostic.error(YamlTag.MALFORMED_YAML, location, "OpenShell refuses the merge key `<<`")
                            .withHelp("write the merged fields out"));
        }
        return key.text();
    }

    private void spend(int nodes, int characters, int depth, Location location) {
        nodeCount += nodes;
        characterCount += characters;
        deepest = Math.max(deepest, depth);
        if (depth > MAX_DEPTH) {
            throw limit(location, "maps and lists nest more than " + MAX_DEPTH + " deep");
        }
        if (nodeCount > MAX_NODES) {
            throw limit(location, "the file has more than " + MAX_NODES + " keys and values, with aliases expanded");
        }
        if (characterCount > MAX_BYTES) {
            throw limit(location, "the file has more than " + MAX_BYTES + " characters, with aliases expanded");
        }
    }

    private static InvalidInputException limit(Location location, String message) {
        return new InvalidInputException(Diagnostic.error(YamlTag.YAML_LIMIT, location, message));
    }
}
