package io.github.openshell4j.lint.spring;

import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Fills in {@code ${name}} and {@code ${name:default}}. A name that no file sets comes from the environment. */
final class Placeholders {
    private static final int MAX_EXPANSIONS = 100;

    private final Function<String, @Nullable String> values;
    private final List<String> unset = new ArrayList<>();
    private int expansions;

    /** Fills in one value from {@code values}, whose keys are {@linkplain Property#relaxed relaxed}. */
    Placeholders(Function<String, @Nullable String> values) {
        this.values = values;
    }

    KnownText fill(String text) {
        int open = text.indexOf("${");
        int close = open < 0 ? -1 : closingBrace(text, open);
        if (text.contains("#{") || ++expansions > MAX_EXPANSIONS) {
            return KnownText.UNKNOWN;
        }
        if (close < 0) {
            return KnownText.of(text);
        }
        String[] nameAndDefault = text.substring(open + 2, close).split(":", 2);
        String value = values.apply(Property.relaxed(nameAndDefault[0]));
        if (value == null) {
            unset.add(nameAndDefault[0]);
            value = nameAndDefault.length == 2 && !nameAndDefault[1].isEmpty() ? nameAndDefault[1] : null;
        }
        return KnownText.of(text.substring(0, open))
                .plus(value == null ? KnownText.UNKNOWN : fill(value))
                .plus(fill(text.substring(close + 1)));
    }

    /** The names met so far that no file sets. */
    List<String> unset() {
        return unset;
    }

    private static int closingBrace(String text, int open) {
        int depth = 0;
        for (int i = open; i < text.length(); i++) {
            if (text.charAt(i) == '{') {
                depth++;
            } else if (text.charAt(i) == '}' && --depth == 0) {
                return i;
            }
        }
        return -1;
    }
}
