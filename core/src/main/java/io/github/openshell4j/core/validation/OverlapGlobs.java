package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import java.util.Locale;

/** An endpoint's patterns as the gateway reads them to find overlaps, which is more broadly than the proxy does. */
final class OverlapGlobs {
    private OverlapGlobs() {}

    /** Only stars are special: one stays in its label, and two cross dots. An endpoint without a host has them all. */
    static Glob host(Endpoint endpoint) {
        String pattern = endpoint.isHostless() ? "**" : endpoint.host().toLowerCase(Locale.ROOT);
        if (!pattern.contains("*")) {
            return Glob.host(pattern);
        }
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            escaped.append("?[]{}\\".indexOf(pattern.charAt(i)) < 0 ? "" : "\\").append(pattern.charAt(i));
        }
        return Glob.host(escaped.toString());
    }

    /** Every star crosses slashes, and two take the slash after them along. A broken pattern overlaps every path. */
    static Glob path(String pattern) {
        boolean broken = Glob.selector(pattern + "/_").soundness() == Glob.Soundness.BROKEN;
        return Glob.selector(
                broken || pattern.equals("/**")
                        ? ""
                        : pattern.replace("**/", "*").replace("**", "*"));
    }
}
