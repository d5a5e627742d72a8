package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Severity;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A directive that seems to go on in the comment's next lines, as a formatter or a person leaves a long one. */
public final class WrappedDirective {
    /** Attributes without which a directive still grants the same requests. */
    private static final List<String> MAY_BE_LOST = List.of("reason", "scope", "rule", "bin");

    private static final String KEY = "(?<![\\w?&])(\\w++)\\h*+=";
    private static final String SIGNS = "[\\h/#*!]*+";

    private WrappedDirective() {}

    /**
     * Reports one. That is an error where the rest, such as an {@code allow} or a {@code deny}, says what may be sent.
     *
     * @param below the rest of its paragraph, one line at least
     * @return whether the directive still counts
     */
    public static boolean check(Directive directive, List<String> below, Diagnostics diagnostics) {
        if (!below.get(0).contains("=")) {
            return true; // without the cost of a pattern
        }
        List<String> attributes = directive.verb().attributes();
        String rest = String.join("\n", below).toLowerCase(Locale.ROOT);
        Matcher first = Pattern.compile(SIGNS + KEY).matcher(rest);
        if (!first.lookingAt() || !attributes.contains(first.group(1))) {
            return true;
        }
        String key = first.group(1);
        for (Matcher later = Pattern.compile(KEY).matcher(rest); MAY_BE_LOST.contains(key) && later.find(); ) {
            key = attributes.contains(later.group(1)) && !MAY_BE_LOST.contains(later.group(1)) ? later.group(1) : key;
        }
        diagnostics.add(
                new Diagnostic(
                        MAY_BE_LOST.contains(key) ? Severity.WARNING : Severity.ERROR,
                        DeclarationTag.IGNORED_ATTRIBUTE,
                        directive.location(),
                        "a directive ends with its line, so the `" + key + "=` that follows does not count",
                        "join the lines, or use an annotation, which may wrap; if they are unrelated, put a blank line between"));
        return MAY_BE_LOST.contains(key);
    }
}
