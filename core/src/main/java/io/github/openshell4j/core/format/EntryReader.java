package io.github.openshell4j.core.format;

import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.validation.PolicyTag;
import io.github.openshell4j.core.yaml.Field;
import io.github.openshell4j.core.yaml.YamlTag;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the items of {@code rules} and {@code deny_rules}. */
final class EntryReader {
    private static final List<String> FIELDS = List.of(
            "method", "path", "query", "operation_type", "operation_name", "fields", "tool", "params", "command");
    private static final List<String> FIELDS_IN_MAXIMUM = MaximumFields.with(FIELDS, "review");
    private static final Map<String, String> ADVICE = Map.of(
            "allow", "write the entry's fields directly, with no `allow:` around them",
            "deny", "write the entry's fields directly, with no `deny:` around them",
            "review", MaximumFields.REVIEW_ADVICE);
    private static final Map<String, String> WRAPPER_ADVICE = Map.of(
            "deny", "move the entry to `deny_rules`, with no `deny:` around it", "review", MaximumFields.REVIEW_ADVICE);

    private EntryReader() {}

    static List<Entry> allowed(Field rules, FileKind kind) {
        List<Entry> entries = new ArrayList<>();
        for (Field item : rules.items()) {
            if (item.isMap() && !Collections.disjoint(item.keys(), FIELDS)) {
                item.reject(
                        YamlTag.UNKNOWN_FIELD,
                        "an item of `rules` must hold its fields inside `allow`",
                        "write `- allow:` and indent the fields under it");
                entries.add(Entry.http("", ""));
            } else {
                item.allowOnly(List.of("allow"), WRAPPER_ADVICE);
                entries.add(entry(item.require("allow"), kind == FileKind.MAXIMUM ? FIELDS_IN_MAXIMUM : FIELDS, kind));
            }
        }
        return entries;
    }

    static List<Entry> denied(Field rules, FileKind kind) {
        List<Entry> entries = new ArrayList<>();
        for (Field item : rules.items()) {
            entries.add(entry(item, FIELDS, kind));
        }
        return entries;
    }

    private static Entry entry(Field entry, List<String> known, FileKind kind) {
        entry.allowOnly(known, ADVICE);
        Field query = entry.get("query");
        Map<String, List<String>> matchers = new HashMap<>();
        for (String name : query.keys()) {
            matchers.put(name, matcher(query.get(name), kind));
        }
        return new Entry(
                entry.get("method").string(),
                entry.get("path").string(),
                matchers,
                entry.get("operation_type").string(),
                entry.get("operation_name").string(),
                entry.get("fields").strings(),
                tool(entry, kind),
                entry.get("command").string());
    }

    private static List<String> tool(Field entry, FileKind kind) {
        Field params = entry.get("params");
        for (String key : params.keys()) {
            if (!key.equals("name")) {
                params.rejectKey(
                        key,
                        PolicyTag.INVALID_ENTRY,
                        "OpenShell cannot match the parameter `" + key + "`",
                        "remove it: the only key of `params` is `name`, the name of an MCP tool");
            }
        }
        List<String> alias = matcher(entry.get("tool"), kind);
        return params.has("name") ? matcher(params.get("name"), kind) : alias;
    }

    private static List<String> matcher(Field matcher, FileKind kind) {
        if (!matcher.isPresent()) {
            return List.of();
        }
        if (matcher.isList()) {
            matcher.reject(YamlTag.WRONG_TYPE, "a matcher cannot be a bare list", "write `{any: [a, b]}`");
            return List.of();
        }
        if (matcher.is("")) {
            matcher.reject(PolicyTag.INVALID_ENTRY, "a matcher cannot be empty", "write `\"**\"` to match any value");
        }
        if (!matcher.isMap()) {
            return List.of(matcher.string());
        }
        if (kind == FileKind.PROFILE && matcher.keys().equals(Set.of("glob"))) {
            return matcher(matcher.get("glob"), kind);
        }
        matcher.allowOnly(List.of("any"), Map.of("glob", "write the glob itself, with no `glob:` around it"));
        Field any = matcher.has("glob") ? matcher.get("any") : matcher.require("any");
        List<String> globs = any.strings();
        if (any.isList() && globs.isEmpty()) {
            any.reject(PolicyTag.INVALID_ENTRY, "`any` cannot be empty", "list at least one glob");
        }
        return globs;
    }
}
