package io.github.openshell4j.core.config;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Literal path patterns: {@code ^p} is a prefix of the relative path, anything else a part of {@code /path}. */
public record Excludes(List<String> patterns) {
    public Excludes {
        patterns = List.copyOf(patterns);
    }

    /** Whether some pattern matches a root-relative path with {@code /} between its names. */
    public boolean matches(String path) {
        for (String pattern : patterns) {
            if (matches(pattern, path)) {
                return true;
            }
        }
        return false;
    }

    /** The patterns that match none of the paths. */
    public List<String> unusedBy(Collection<String> paths) {
        List<String> unused = new ArrayList<>();
        for (String pattern : patterns) {
            if (paths.stream().noneMatch(path -> matches(pattern, path))) {
                unused.add(pattern);
            }
        }
        return unused;
    }

    private static boolean matches(String pattern, String path) {
        return pattern.startsWith("^") ? path.startsWith(pattern.substring(1)) : ("/" + path).contains(pattern);
    }
}
