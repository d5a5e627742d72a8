package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.glob.Glob;
import java.util.HashMap;
import java.util.Map;

/** An endpoint's patterns as the gateway reads them to find overlaps, which is more broadly than the proxy does. */
final class OverlapGlobs {
    /** A parsed pattern is kept, so this bounds memory as well as time. */
    private static final int COST_OF_A_CHARACTER = 40;

    private final Effort effort;
    private final Map<String, Glob> hosts = new HashMap<>();
    private final Map<String, Glob> paths = new HashMap<>();

    OverlapGlobs(Effort effort) {
        this.effort = effort;
    }

    /** Only stars are special: one stays in its label, and two cross dots. */
    Glob host(String pattern) {
        return pattern.contains("*") ? hosts.computeIfAbsent(pattern, this::parseHost) : Glob.host(pattern);
    }

    /** Every star crosses slashes, and two take the slash after them along. A broken pattern overlaps every path. */
    Glob path(String pattern) {
        return paths.computeIfAbsent(pattern, this::parsePath);
    }

    /** Only a class, or two stars that do not fill a segment, can break a selector. */
    static boolean isBrokenSelector(String pattern) {
        String segments = "/" + pattern + "/";
        for (int i = segments.indexOf("**"); i >= 0; i = segments.indexOf("**", i + 1)) {
            if (!segments.startsWith("/**/", i - 1)) {
                return true;
            }
        }
        return pattern.contains("[") && Glob.selector(pattern.replace('*', '?')).soundness() == Glob.Soundness.BROKEN;
    }

    private Glob parseHost(String pattern) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            escaped.append("?[]{}\\".indexOf(pattern.charAt(i)) < 0 ? "" : "\\").append(pattern.charAt(i));
        }
        return paidFor(Glob.host(escaped.toString()));
    }

    private Glob parsePath(String pattern) {
        String stars = pattern.replace("**/", "*").replace("**", "*");
        Glob glob = Glob.selector(pattern.equals("/**") || isBrokenSelector(pattern) ? "" : stars);
        effort.spend(
                glob.isLiteral() ? 0 : (long) pattern.length() * pattern.length() / 2); // it is matched with itself
        return paidFor(glob);
    }

    private Glob paidFor(Glob glob) {
        effort.spend(
                glob.isLiteral()
                        ? 1
                        : (long) COST_OF_A_CHARACTER * glob.toString().length());
        return glob;
    }
}
