package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.policy.FieldPath;
import java.util.List;

/** Our own limits on a glob, which keep matching, overlap checks and proofs quick. */
final class PatternLimits {
    private static final int MAX_LENGTH = 1024;
    private static final int MAX_WILDCARDS = 128;

    private PatternLimits() {}

    /** Whether the pattern is within the limits; if not, that is reported. */
    static boolean check(String pattern, FieldPath field, Findings findings) {
        return check(pattern, hasGlobCharacters(pattern) || pattern.contains("\\"), field, findings);
    }

    /** As {@link #check}, but a host is held to the length even without a wildcard. */
    static boolean checkHost(String host, FieldPath field, Findings findings) {
        return check(host, true, field, findings);
    }

    private static boolean check(String pattern, boolean limitsLength, FieldPath field, Findings findings) {
        int wildcards = 0;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c == '?' || c == '[' || c == '{' || (c == '*' && !pattern.startsWith("*", i + 1))) {
                wildcards++;
            }
        }
        if (wildcards <= MAX_WILDCARDS && (!limitsLength || pattern.length() <= MAX_LENGTH)) {
            return true;
        }
        findings.error(
                field,
                PolicyTag.PATTERN_LIMIT,
                wildcards > MAX_WILDCARDS
                        ? "the pattern has " + wildcards + " wildcards, and the limit is " + MAX_WILDCARDS
                        : "the pattern has " + pattern.length() + " characters, and the limit is " + MAX_LENGTH,
                "split it into simpler patterns");
        return false;
    }

    static void checkAll(List<String> patterns, FieldPath field, Findings findings) {
        for (String pattern : patterns) {
            check(pattern, field, findings);
        }
    }

    static boolean hasGlobCharacters(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("*?[]{}".indexOf(text.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }
}
