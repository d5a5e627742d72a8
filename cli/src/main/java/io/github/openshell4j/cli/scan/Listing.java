package io.github.openshell4j.cli.scan;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.io.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A declaration as {@code scan} shows it. */
final class Listing {
    private Listing() {}

    /** The verb, with the mode of an {@code fs}. */
    static String verb(Declaration declaration) {
        if (declaration instanceof Declaration.FileGrant grant) {
            return grant.write() ? "fs write" : "fs read";
        }
        return declaration.directive().verb().keyword();
    }

    /** What the declaration is about. */
    static String subject(Declaration declaration) {
        if (declaration instanceof Declaration.Egress egress) {
            return egress.endpoint().hostAndPorts();
        }
        if (declaration instanceof Declaration.FileGrant grant) {
            return grant.path();
        }
        List<String> words = declaration.directive().words();
        return words.isEmpty() ? attributes(declaration.directive()) : words.get(0);
    }

    /** The attributes that {@link #subject} leaves out, except the reason. */
    static String settings(Declaration declaration) {
        return declaration.directive().words().isEmpty() ? "" : attributes(declaration.directive());
    }

    private static String attributes(Directive directive) {
        List<String> pairs = new ArrayList<>();
        for (String key : directive.verb().attributes()) {
            if (!key.equals("reason") && !key.equals("scope")) {
                for (String value : directive.values(key)) {
                    pairs.add(key + "=" + value);
                }
            }
        }
        if (directive.has("scope")) {
            pairs.add("scope=" + directive.value("scope"));
        }
        return String.join(" ", pairs);
    }

    static Map<String, @Nullable Object> json(Declaration declaration) {
        Directive directive = declaration.directive();
        Map<String, @Nullable Object> json = Json.object(
                "file",
                declaration.location().file(),
                "line",
                declaration.location().line(),
                "kind",
                directive.verb().keyword());
        if (declaration instanceof Declaration.Egress egress) {
            json.put("host", egress.endpoint().host());
            json.put("ports", egress.endpoint().ports());
        } else if (declaration instanceof Declaration.FileGrant grant) {
            json.put("write", grant.write());
            json.put("path", grant.path());
        } else if (declaration instanceof Declaration.Provider provider) {
            json.put("env", provider.variable());
        } else if (declaration instanceof Declaration.Bin bin) {
            json.put("path", bin.path());
        }
        Map<String, String> single = new TreeMap<>();
        Map<String, List<String>> multi = new TreeMap<>();
        for (String key : directive.attributes().keySet()) {
            if (Directive.repeats(key)) {
                multi.put(key, directive.values(key));
            } else {
                single.put(key, directive.value(key));
            }
        }
        json.put("attrs", Json.object("single", single, "multi", multi));
        return json;
    }
}
