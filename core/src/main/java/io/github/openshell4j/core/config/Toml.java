package io.github.openshell4j.core.config;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import com.fasterxml.jackson.dataformat.toml.TomlReadFeature;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import java.io.IOException;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** TOML as maps, lists and scalars, and the lines of its keys. */
final class Toml {
    private static final TomlFactory FACTORY =
            TomlFactory.builder().enable(TomlReadFeature.PARSE_JAVA_TIME).build();

    private static final String REPEATED_KEY = "Duplicate key";

    private Toml() {}

    static Map<?, ?> parse(String text, String shownAs) {
        try {
            return read(text);
        } catch (IOException e) {
            int line = 0;
            String cause = String.valueOf(e.getMessage());
            if (e instanceof JsonProcessingException syntax) {
                line = syntax.getLocation() == null ? 0 : syntax.getLocation().getLineNr();
                cause = syntax.getOriginalMessage().replaceFirst(", from `.*`", ""); // the name of a Java method
            }
            line = cause.equals(REPEATED_KEY) ? lineOfRepeatedKey(text) : line;
            throw new InvalidInputException(Diagnostic.error(
                            ConfigTag.MALFORMED_TOML,
                            Location.of(shownAs, Math.max(line, 0)),
                            "not TOML: " + cause.toLowerCase(Locale.ROOT))
                    .withHelp("write each key once, as `key = value`, with text in straight quotes"));
        }
    }

    /** The parser names the line of the next statement, so this finds how few lines give the same fault. */
    private static int lineOfRepeatedKey(String text) {
        List<String> lines = text.lines().toList();
        int sound = 0;
        int faulty = lines.size();
        while (faulty - sound > 1) {
            int middle = (sound + faulty) / 2;
            try {
                read(String.join("\n", lines.subList(0, middle)));
                sound = middle;
            } catch (IOException e) {
                boolean isSame = String.valueOf(e.getMessage()).startsWith(REPEATED_KEY);
                sound = isSame ? sound : middle;
                faulty = isSame ? middle : faulty;
            }
        }
        return faulty;
    }

    /**
     * The line on which each key of a valid document is first written. The parser keeps no positions, so it is given
     * one statement at a time, below that statement's table header.
     */
    static Map<List<String>, Integer> keyLines(String text) {
        Map<List<String>, Integer> found = new HashMap<>();
        List<String> lines = text.lines().toList();
        String header = "";
        StringBuilder statement = new StringBuilder();
        int start = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            statement.append(line).append('\n');
            boolean isHeader = lines.get(start).strip().startsWith("[");
            if (i == start || mayCloseValue(line)) {
                Optional<Map<?, ?>> parsed = readIfComplete((isHeader ? "" : header) + statement);
                if (parsed.isPresent()) {
                    addKeys(parsed.get(), List.of(), start + 1, found);
                    header = isHeader ? statement.toString() : header;
                    statement.setLength(0);
                    start = i + 1;
                }
            }
        }
        return found;
    }

    private static boolean mayCloseValue(String line) {
        return line.contains("]") || line.contains("}") || line.contains("\"\"\"") || line.contains("'''");
    }

    private static void addKeys(Map<?, ?> table, List<String> parent, int line, Map<List<String>, Integer> found) {
        for (Map.Entry<?, ?> entry : table.entrySet()) {
            List<String> path = new ArrayList<>(parent);
            path.add(String.valueOf(entry.getKey()));
            found.putIfAbsent(path, line);
            if (entry.getValue() instanceof Map<?, ?> inner) {
                addKeys(inner, path, line, found);
            }
        }
    }

    private static Optional<Map<?, ?>> readIfComplete(String text) {
        try {
            return Optional.of(read(text));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Map<?, ?> read(String text) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            parser.nextToken();
            return (Map<?, ?>) value(parser);
        } catch (DateTimeException | StackOverflowError e) {
            throw new IOException(e instanceof StackOverflowError ? "nested too deeply" : "an impossible date", e);
        }
    }

    private static Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Object> table = new LinkedHashMap<>();
                for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
                    parser.nextToken();
                    table.put(key, value(parser));
                }
                yield table;
            }
            case START_ARRAY -> {
                List<Object> array = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    array.add(value(parser));
                }
                yield array;
            }
            case VALUE_STRING -> parser.getText();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            default -> parser.getEmbeddedObject();
        };
    }
}
