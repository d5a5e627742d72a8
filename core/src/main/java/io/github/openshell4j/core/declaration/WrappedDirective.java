package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.diagnostic.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A directive that seems to go on in the comment's next lines, as a formatter or a person leaves a long one. */
public final class WrappedDirective {
    /** Attributes without which a directive still grants the same requests. */
    private static final List<String> MAY_BE_LOST = List.of("reason", "scope", "rule", "bin");

    private static final String SIGNS = "^[\\h/#*!]++";
    private static final String KEY = "(?<![\\w?&-])([\\w-]++)\\h*+=(?!=)";
    private static final String ONLY_ATTRIBUTES = "(?:" + KEY + "\\h*+(?:\"[^\"]*+\"|[^\\h\"(;]++)\\h*+)++";

    private WrappedDirective() {}

    /**
     * Reports one. That is an error where the rest, such as an {@code allow} or a {@code deny}, says what may be sent.
     *
     * @param below the rest of its paragraph, one line at least
     * @return whether the directive still counts
     */
    public static boolean check(Directive directive, List<String> below, Diagnostics diagnostics) {
        List<String> attributes = directive.verb().attributes();
        if (!below.get(0).contains("=") || !goesOn(below.get(0).replaceFirst(SIGNS, ""), attributes)) {
            return true;
        }
        List<String> keys = keysIn(String.join("\n", below), attributes);
        String key = keys.stream()
                .filter(written -> !MAY_BE_LOST.contains(written))
                .findFirst()
                .orElse(keys.get(0));
        diagnostics.add(
                new Diagnostic(
                        MAY_BE_LOST.contains(key) ? Severity.WARNING : Severity.ERROR,
                        DeclarationTag.IGNORED_ATTRIBUTE,
                        directive.location(),
                        "a directive ends with its line, so the `" + key + "=` that follows does not count",
                        "join the lines, or use an annotation, which may wrap; if they are unrelated, put a blank line between"));
        return MAY_BE_LOST.contains(key);
    }

    /** A line that starts exactly like an attribute goes on. A loosely typed one may be prose or code, so all of it must fit. */
    private static boolean goesOn(String line, List<String> attributes) {
        boolean isExact = attributes.contains(line.substring(0, line.indexOf('=')));
        return (isExact || line.matches(ONLY_ATTRIBUTES))
                && !keysIn(line, attributes).isEmpty();
    }

    private static List<String> keysIn(String text, List<String> attributes) {
        List<String> keys = new ArrayList<>();
        for (Matcher key = Pattern.compile(KEY).matcher(text); key.find(); ) {
            String typed = key.group(1);
            (attributes.contains(typed) ? Optional.of(typed) : Spelling.meant(typed, attributes)).ifPresent(keys::add);
        }
        return keys;
    }
}
