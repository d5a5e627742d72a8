package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.glob.Glob;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Parses each pattern of a policy once, however many requests are judged. */
final class Globs {
    private final Map<String, Glob> paths = new ConcurrentHashMap<>();
    private final Map<String, Glob> dotted = new ConcurrentHashMap<>();
    private final Map<String, Glob> selectors = new ConcurrentHashMap<>();
    private final Map<String, Glob> hosts = new ConcurrentHashMap<>();
    private final Map<String, Glob> binaries = new ConcurrentHashMap<>();

    boolean path(String pattern, String value) {
        return paths.computeIfAbsent(pattern, Glob::path).matches(value);
    }

    boolean dotted(String pattern, String value) {
        return dotted.computeIfAbsent(pattern, Glob::dotted).matches(value);
    }

    boolean anyDotted(List<String> patterns, String value) {
        return patterns.stream().anyMatch(pattern -> dotted(pattern, value));
    }

    boolean selector(String pattern, String value) {
        return pattern.isEmpty()
                || selectors.computeIfAbsent(pattern, Glob::selector).matches(value);
    }

    boolean host(String pattern, String value) {
        return hosts.computeIfAbsent(pattern, Glob::host).matches(value);
    }

    boolean binary(String pattern, String value) {
        return binaries.computeIfAbsent(pattern, Glob::binary).matches(value);
    }
}
