package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.evaluation.FileAccess;
import io.github.openshell4j.core.evaluation.Outcome;
import io.github.openshell4j.core.evaluation.RequestJson;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.yaml.YamlTag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A file of JSON Lines, each a request or a file access. */
final class RequestsFile {
    static final int MAX_BYTES = 16 * TextFiles.MIB;

    private static final int MAX_FAULTY_LINES = 100;

    private static final List<String> KEYS =
            List.of(("binary ancestors identity_off host port ip traffic method path query"
                            + " graphql rpc sse websocket mcp_version body_bytes credential credential_value middleware"
                            + " read write allowed outcome name domain")
                    .split(" ", -1));

    private RequestsFile() {}

    /** Reads until too many lines are faulty; {@code diagnostics} takes each line's error, and a warning for each key that is ignored. */
    static List<Query> parse(String text, String shownAs, Diagnostics diagnostics) {
        List<Query> queries = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        Set<String> seen = new HashSet<>(KEYS);
        int faulty = 0;
        for (int number = 1; lines.hasNext() && faulty < MAX_FAULTY_LINES; number++) {
            String line = lines.next();
            if (line.isBlank()) {
                continue;
            }
            Location location = Location.of(shownAs, number);
            try {
                JsonValue json = Json.parse(line, location);
                for (String key : json.keys()) {
                    if (!KEYS.contains(key) && Spelling.meant(key, KEYS).isPresent()) {
                        throw new InvalidInputException(
                                Diagnostic.error(YamlTag.UNKNOWN_FIELD, location, "unknown key `" + key + "`")
                                        .withHelp(Spelling.suggest(key, KEYS)));
                    } else if (seen.add(key)) {
                        diagnostics.add(
                                Diagnostic.warning(YamlTag.UNKNOWN_FIELD, location, "the key `" + key + "` is ignored")
                                        .withHelp(Spelling.suggest(key, KEYS)));
                    }
                }
                queries.add(query(json));
            } catch (InvalidInputException e) {
                diagnostics.addAll(e.errors());
                faulty++;
            }
        }
        if (queries.isEmpty() && !diagnostics.hasErrors()) {
            diagnostics.add(Diagnostic.error(IoTag.MALFORMED_JSON, Location.of(shownAs), "the file holds no request"));
        }
        return queries;
    }

    private static Query query(JsonValue json) {
        JsonValue allowed = json.get("allowed");
        JsonValue outcome = json.get("outcome");
        for (String key : List.of("allowed", "outcome")) {
            if (json.keys().contains(key) && !json.get(key).isPresent()) {
                throw json.get(key).mustBe("an answer, or left out");
            }
        }
        return new Query(
                question(json),
                allowed.isPresent() ? allowed.isTrue() : null,
                outcome.isPresent()
                        ? Keyword.parse(Outcome.values(), outcome.string())
                                .orElseThrow(() -> outcome.mustBe(
                                        "one of `" + String.join("`, `", Keyword.spellings(Outcome.values())) + "`"))
                        : null);
    }

    private static Question question(JsonValue json) {
        if (Stream.of("host", "read", "write")
                        .filter(key -> json.get(key).isPresent())
                        .count()
                != 1) {
            throw json.mustBe("an object with one of `host`, `read` and `write`");
        }
        if (json.get("host").isPresent()) {
            // No rule would match these, so a line that expects a denial would always pass.
            if (json.get("host").string().matches("[^:]*(://.*|:\\d+)")) {
                throw json.get("host").mustBe("a name or an address, without a scheme or a port");
            }
            if (json.get("path").stringOr("").contains("?")) {
                throw json.get("path").mustBe("a path without its query, which goes in `query`");
            }
            return new Question.Network(RequestJson.read(json));
        }
        boolean write = json.get("write").isPresent();
        return new Question.File(
                new FileAccess(write, json.get(write ? "write" : "read").string()));
    }
}
