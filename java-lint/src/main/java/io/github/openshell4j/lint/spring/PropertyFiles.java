package io.github.openshell4j.lint.spring;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.lint.LintTag;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Reads Spring's two formats. Its errors quote nothing from the file, which may hold passwords. */
final class PropertyFiles {
    private static final int MAX_DEPTH = 64;
    private static final int MAX_NODES = 100_000;

    private final String shownAs;
    private final List<Property> properties = new ArrayList<>();
    private int nodes;

    private PropertyFiles(String shownAs) {
        this.shownAs = shownAs;
    }

    static List<Property> read(Path file, String shownAs) {
        String text = new String(TextFiles.readBytes(file, shownAs, TextFiles.MIB), UTF_8).replace("\uFEFF", "");
        PropertyFiles reader = new PropertyFiles(shownAs);
        if (shownAs.endsWith(".properties")) {
            reader.readProperties(text.lines().toList());
        } else {
            reader.readYaml(text);
        }
        return reader.properties;
    }

    /** {@link Properties} keeps no line numbers, so it is given one entry at a time. */
    private void readProperties(List<String> lines) {
        int next = 0;
        while (next < lines.size()) {
            int first = next++;
            String start = lines.get(first).stripLeading();
            if (start.startsWith("#") || start.startsWith("!")) {
                continue;
            }
            while (next < lines.size() && isContinued(lines.get(next - 1))) {
                next++;
            }
            Properties entry = new Properties();
            try {
                entry.load(new StringReader(String.join("\n", lines.subList(first, next))));
            } catch (IOException | IllegalArgumentException e) {
                throw unreadable(first + 1, "it has a malformed Unicode escape");
            }
            for (String key : entry.stringPropertyNames()) {
                properties.add(new Property(key, entry.getProperty(key).strip(), Location.of(shownAs, first + 1)));
            }
        }
    }

    private static boolean isContinued(String line) {
        int end = line.length();
        while (end > 0 && line.charAt(end - 1) == '\\') {
            end--;
        }
        return (line.length() - end) % 2 == 1;
    }

    private void readYaml(String text) {
        // Maven fills in @name@ before Spring reads the file. Until then it is not YAML.
        String filtered = text.replaceAll("(?<=\\s)@([\\w.-]+)@", "\\${$1}");
        try {
            for (Node document : new Compose(LoadSettings.builder().build()).composeAllFromString(filtered)) {
                flatten("", document, 0);
            }
        } catch (MarkedYamlEngineException e) {
            throw unreadable(line(e.getProblemMark()), "it is not YAML");
        } catch (YamlEngineException | StackOverflowError e) {
            throw unreadable(0, "it is not YAML, or is nested too deeply");
        }
    }

    private void flatten(String key, Node node, int depth) {
        if (depth > MAX_DEPTH || ++nodes > MAX_NODES) {
            throw unreadable(0, "it has more than " + MAX_DEPTH + " levels or " + MAX_NODES + " values");
        }
        if (node instanceof ScalarNode scalar) {
            properties.add(new Property(key, scalar.getValue(), Location.of(shownAs, line(node.getStartMark()))));
        } else if (node instanceof SequenceNode sequence) {
            for (Node item : sequence.getValue()) {
                flatten(key, item, depth + 1);
            }
        } else if (node instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                String name = entry.getKeyNode() instanceof ScalarNode scalar ? scalar.getValue() : "";
                String inner = name.equals("<<") ? key : key.isEmpty() ? name : key + "." + name;
                flatten(inner, entry.getValueNode(), depth + 1);
            }
        }
    }

    private static int line(Optional<Mark> mark) {
        return mark.isPresent() ? mark.get().getLine() + 1 : 0;
    }

    private InvalidInputException unreadable(int line, String why) {
        return new InvalidInputException(Diagnostic.error(LintTag.NOT_CHECKED, Location.of(shownAs, line), why));
    }
}
