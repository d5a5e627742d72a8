package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.declaration.Declaration.Egress;
import java.util.HashSet;
import java.util.Set;

/** Hands out rule keys that depend on hosts and executables, never on where the code stands. */
public final class RuleKeys {
    private final Set<String> taken;

    RuleKeys(Set<String> wanted) {
        this.taken = new HashSet<>(wanted);
    }

    /** The key that an egress asks for: its {@code rule}, or else one made of its host. */
    public static String of(Egress egress) {
        return egress.rule().isEmpty() ? slug(egress.endpoint().host()) : egress.rule();
    }

    /** The text with each run of anything but ASCII letters and digits as one {@code _}, and none at the ends. */
    public static String slug(String text) {
        StringBuilder slug = new StringBuilder();
        boolean gap = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean kept = c < 128 && Character.isLetterOrDigit(c);
            if (kept) {
                slug.append(gap && !slug.isEmpty() ? "_" : "").append(c);
            }
            gap = !kept;
        }
        return slug.isEmpty() ? "any" : slug.toString();
    }

    /** A free key for the part of a rule that only some of its executables get. */
    String split(String key, String binary) {
        String candidate = key + "_" + slug(binary.substring(binary.lastIndexOf('/') + 1));
        for (int n = 1; !taken.add(candidate); n++) {
            candidate = key + "_" + slug(binary) + (n == 1 ? "" : "_" + n);
        }
        return candidate;
    }
}
