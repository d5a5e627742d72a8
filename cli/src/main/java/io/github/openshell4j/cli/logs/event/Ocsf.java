package io.github.openshell4j.cli.logs.event;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Picks the few fields that matter out of one OCSF record, without building a tree or decoding the rest. */
final class Ocsf {
    private static final int NETWORK_ACTIVITY = 4001;
    private static final int HTTP_ACTIVITY = 4002;
    private static final int ACTIVITY_FAIL = 4;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(200).build())
            .build();

    private final JsonParser json;
    private final Fields fields = new Fields();
    private int classId = -1;
    private int activityId;
    private int actionId;
    private int urlPort;
    private String domain = "";
    private String hostname = "";
    private String urlHost = "";
    private String ip = "";
    private String message = "";

    private Ocsf(JsonParser json) {
        this.json = json;
    }

    /** Parses from an opening brace. Null if the text is not an OCSF record. */
    static @Nullable LogLine parse(byte[] bytes, int from, int to) {
        try (JsonParser json = FACTORY.createParser(bytes, from, to - from)) {
            return new Ocsf(json).record();
        } catch (IOException malformed) {
            return null;
        }
    }

    private @Nullable LogLine record() throws IOException {
        for (String key = firstKey(); key != null; key = nextKey()) {
            switch (key) {
                case "class_uid" -> classId = number();
                case "activity_id" -> activityId = number();
                case "action_id" -> actionId = number();
                case "action" -> fields.action = text();
                case "status_detail" -> fields.reason = text();
                case "message" -> message = text();
                case "dst_endpoint" -> destination();
                case "http_request" -> request();
                case "actor" -> actor();
                case "firewall_rule" -> rule();
                default -> {}
            }
        }
        if (classId < 0) {
            return null;
        }
        if (json.nextToken() != null) {
            return new LogLine.Unreadable("text follows the OCSF record");
        }
        if (classId != NETWORK_ACTIVITY && classId != HTTP_ACTIVITY) {
            return LogLine.Unrelated.INSTANCE;
        }
        fields.http = classId == HTTP_ACTIVITY;
        fields.failure = !fields.http && activityId == ACTIVITY_FAIL;
        fields.action = either(fields.action, actionId == 1 ? "allowed" : actionId == 2 ? "denied" : "");
        fields.host = either(either(domain, hostname), either(urlHost, ip));
        fields.port = fields.port == 0 ? urlPort : fields.port;
        fields.reason = either(fields.reason, message);
        return fields.toLine();
    }

    private void destination() throws IOException {
        for (String key = firstKey(); key != null; key = nextKey()) {
            switch (key) {
                case "domain" -> domain = text();
                case "hostname" -> hostname = text();
                case "ip" -> ip = text();
                case "port" -> fields.port = number();
                default -> {}
            }
        }
    }

    private void request() throws IOException {
        for (String key = firstKey(); key != null; key = nextKey()) {
            switch (key) {
                case "http_method" -> fields.method = text();
                case "url" -> url();
                default -> {}
            }
        }
    }

    private void url() throws IOException {
        for (String key = firstKey(); key != null; key = nextKey()) {
            switch (key) {
                case "hostname" -> urlHost = text();
                case "path" -> fields.target = text();
                case "port" -> urlPort = number();
                default -> {}
            }
        }
    }

    private void rule() throws IOException {
        for (String key = firstKey(); key != null; key = nextKey()) {
            switch (key) {
                case "name" -> fields.rule = text();
                case "type" -> fields.engine = text();
                default -> {}
            }
        }
    }

    private void actor() throws IOException {
        for (String key = firstKey(); key != null; key = nextKey()) {
            if (key.equals("process")) {
                String lineage = process();
                int arrow = lineage.indexOf(" -> ");
                fields.binary = arrow < 0 ? lineage : lineage.substring(0, arrow);
                fields.ancestors = arrow < 0 ? "" : lineage.substring(arrow + " -> ".length());
            }
        }
    }

    /** The executable and those of its ancestors, joined by arrows. The parser bounds the recursion. */
    private String process() throws IOException {
        String name = "";
        String path = "";
        String parents = "";
        for (String key = firstKey(); key != null; key = nextKey()) {
            switch (key) {
                case "name" -> name = text();
                case "file" -> path = filePath();
                case "parent_process" -> parents = process();
                default -> {}
            }
        }
        return parents.isEmpty() ? either(path, name) : either(path, name) + " -> " + parents;
    }

    private String filePath() throws IOException {
        String path = "";
        for (String key = firstKey(); key != null; key = nextKey()) {
            path = key.equals("path") ? text() : path;
        }
        return path;
    }

    /** Enters the value of the current key and gives its first key; null if it is empty or no object. */
    private @Nullable String firstKey() throws IOException {
        if (json.nextToken() == JsonToken.START_OBJECT) {
            return json.nextFieldName();
        }
        json.skipChildren();
        return null;
    }

    /** Passes the value of the current key, read or not, and gives the next key; null at the end of the object. */
    private @Nullable String nextKey() throws IOException {
        if (json.hasToken(JsonToken.FIELD_NAME)) {
            json.nextToken();
        }
        json.skipChildren();
        return json.nextFieldName();
    }

    /** The value of the current key if it is a string, else empty. */
    private String text() throws IOException {
        return json.nextToken() == JsonToken.VALUE_STRING ? json.getText() : "";
    }

    /** The value of the current key if it is a whole number, perhaps quoted or with {@code .0}; else -1. */
    private int number() throws IOException {
        if (json.nextToken() == JsonToken.VALUE_NUMBER_INT) {
            return json.getIntValue();
        }
        double value = json.currentToken().isBoolean() ? -1 : json.getValueAsDouble(-1);
        return value == (int) value ? (int) value : -1;
    }

    private static String either(String first, String second) {
        return first.isEmpty() ? second : first;
    }
}
