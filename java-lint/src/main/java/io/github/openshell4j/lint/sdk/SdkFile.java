package io.github.openshell4j.lint.sdk;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.policy.Keyword;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads a file of SDK rows. */
final class SdkFile {
    private static final int VERSION = 1;
    private static final List<String> KEYS = List.of(
            "name",
            "kind",
            "calls",
            "address",
            "key",
            "default",
            "default_with",
            "ports",
            "method",
            "credential",
            "spring");

    private final Location location;

    private SdkFile(Location location) {
        this.location = location;
    }

    static List<Sdk> parse(String text, String shownAs) {
        return new SdkFile(Location.of(shownAs)).read(text);
    }

    private List<Sdk> read(String text) {
        JsonValue file = withKeys(Json.parse(text, location), List.of("version", "sdks"));
        if (file.get("version").integer() != VERSION) {
            throw file.get("version").mustBe(String.valueOf(VERSION));
        }
        List<Sdk> sdks = new ArrayList<>();
        for (JsonValue row : file.get("sdks").items()) {
            sdks.add(sdk(withKeys(row, KEYS)));
        }
        return sdks;
    }

    private Sdk sdk(JsonValue row) {
        Optional<Sdk.Kind> kind =
                Keyword.parse(Sdk.Kind.values(), row.get("kind").stringOr("client"));
        if (kind.isEmpty()) {
            throw row.get("kind").mustBe("one of " + String.join(", ", Keyword.spellings(Sdk.Kind.values())));
        }
        List<Sdk.Symbol> calls = new ArrayList<>();
        for (JsonValue call : row.get("calls").items()) {
            calls.addAll(symbols(call));
        }
        Map<String, String> defaults = new LinkedHashMap<>();
        for (String call : row.get("default_with").keys()) {
            defaults.put(call, address(row.get("default_with").get(call), kind.get()));
        }
        Map<String, Integer> ports = new LinkedHashMap<>();
        for (String start : row.get("ports").keys()) {
            JsonValue port = row.get("ports").get(start);
            if (port.integer() < 1 || port.integer() > 65_535) {
                throw port.mustBe("a port from 1 to 65535");
            }
            ports.put(start, (int) port.integer());
        }
        JsonValue credential = withKeys(row.get("credential"), List.of("variables", "read_by", "replaced_by"));
        JsonValue spring = withKeys(row.get("spring"), List.of("starter", "prefix", "keys"));
        return new Sdk(
                row.get("name").string(),
                kind.get(),
                calls,
                row.get("address").strings(),
                row.get("key").stringOr(""),
                address(row.get("default"), kind.get()),
                defaults,
                ports,
                row.get("method").stringOr("").toUpperCase(Locale.ROOT),
                new Sdk.Credential(
                        credential.get("variables").strings(),
                        credential.get("read_by").strings(),
                        credential.get("replaced_by").strings()),
                new Sdk.Spring(
                        spring.get("starter").stringOr(""),
                        spring.get("prefix").stringOr(""),
                        spring.get("keys").strings()));
    }

    private static String address(JsonValue value, Sdk.Kind kind) {
        if (value.isPresent() && kind.takesUrl() && !value.string().contains("://")) {
            throw value.mustBe("a URL, such as `https://api.example.com`");
        }
        return value.stringOr("");
    }

    private static List<Sdk.Symbol> symbols(JsonValue call) {
        String[] parts = call.string().split("#", -1);
        if (parts.length != 2 || parts[0].isBlank() || parts[1].isBlank() || parts[1].contains("*")) {
            throw call.mustBe("a type and its methods, such as `com.example.Client#new,builder`");
        }
        List<Sdk.Symbol> symbols = new ArrayList<>();
        for (String name : parts[1].split(",", -1)) {
            symbols.add(new Sdk.Symbol(Sdk.wildcards(parts[0].strip().replace('$', '.')), name.strip()));
        }
        return symbols;
    }

    private JsonValue withKeys(JsonValue object, List<String> known) {
        for (String key : object.keys()) {
            if (!known.contains(key)) {
                throw new InvalidInputException(
                        Diagnostic.error(LintTag.BAD_SDK_FILE, location, "unknown key `" + key + "`")
                                .withHelp(Spelling.suggest(key, known)));
            }
        }
        return object;
    }
}
