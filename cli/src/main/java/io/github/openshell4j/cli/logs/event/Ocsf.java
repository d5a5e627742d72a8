package io.github.openshell4j.cli.logs.event;

import io.github.openshell4j.cli.logs.event.JsonCursor.MalformedException;
import org.jspecify.annotations.Nullable;

/** Picks the few fields that matter out of one OCSF record, without building a tree or decoding the rest. */
final class Ocsf {
    private static final int NETWORK_ACTIVITY = 4001;
    private static final int HTTP_ACTIVITY = 4002;
    private static final int ACTIVITY_FAIL = 4;

    private final JsonCursor json;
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

    private Ocsf(JsonCursor json) {
        this.json = json;
    }

    /** Parses from an opening brace. Null if the text is not an OCSF record. */
    static @Nullable LogLine parse(JsonCursor json) {
        try {
            return new Ocsf(json).record();
        } catch (MalformedException e) {
            return null;
        }
    }

    private @Nullable LogLine record() throws MalformedException {
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "class_uid" -> classId = json.number();
                case "activity_id" -> activityId = json.number();
                case "action_id" -> actionId = json.number();
                case "action" -> fields.action = json.text();
                case "status_detail" -> fields.reason = json.text();
                case "message" -> message = json.text();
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
        if (!json.isAtEnd()) {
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

    private void destination() throws MalformedException {
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "domain" -> domain = json.text();
                case "hostname" -> hostname = json.text();
                case "ip" -> ip = json.text();
                case "port" -> fields.port = json.number();
                default -> {}
            }
        }
    }

    private void request() throws MalformedException {
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "http_method" -> fields.method = json.text();
                case "url" -> url();
                default -> {}
            }
        }
    }

    private void url() throws MalformedException {
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "hostname" -> urlHost = json.text();
                case "path" -> fields.target = json.text();
                case "port" -> urlPort = json.number();
                default -> {}
            }
        }
    }

    private void rule() throws MalformedException {
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "name" -> fields.rule = json.text();
                case "type" -> fields.engine = json.text();
                default -> {}
            }
        }
    }

    private void actor() throws MalformedException {
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            if (key.equals("process")) {
                String lineage = process();
                int arrow = lineage.indexOf(" -> ");
                fields.binary = arrow < 0 ? lineage : lineage.substring(0, arrow);
                fields.ancestors = arrow < 0 ? "" : lineage.substring(arrow + " -> ".length());
            }
        }
    }

    /** The executable and those of its ancestors, joined by arrows. The cursor bounds the recursion. */
    private String process() throws MalformedException {
        String name = "";
        String path = "";
        String parents = "";
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            switch (key) {
                case "name" -> name = json.text();
                case "file" -> path = filePath();
                case "parent_process" -> parents = process();
                default -> {}
            }
        }
        return parents.isEmpty() ? either(path, name) : either(path, name) + " -> " + parents;
    }

    private String filePath() throws MalformedException {
        String path = "";
        for (String key = json.firstKey(); key != null; key = json.nextKey()) {
            path = key.equals("path") ? json.text() : path;
        }
        return path;
    }

    private static String either(String first, String second) {
        return first.isEmpty() ? second : first;
    }
}
