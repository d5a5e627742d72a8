package io.github.openshell4j.core.diagnostic;

import io.github.openshell4j.core.text.LowerCase;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Help lines for a word that is not one of a known few. */
public final class Spelling {
    private Spelling() {}

    /** Names the nearest choice if {@code typed} looks like a misspelling of it, and otherwise lists them all. */
    public static String suggest(String typed, Collection<String> choices) {
        String lowerCase = LowerCase.of(typed);
        String nearest = null;
        int limit = Math.min(3, typed.length() / 3 + 1);
        for (String choice : choices) {
            if (Math.abs(choice.length() - lowerCase.length()) <= limit) {
                int distance = distance(lowerCase, choice.toLowerCase(Locale.ROOT));
                if (distance <= limit) {
                    nearest = choice;
                    limit = distance - 1;
                }
            }
        }
        return nearest != null
                ? "did you mean `" + nearest + "`?"
                : "use one of `" + String.join("`, `", choices) + "`";
    }

    /** The choice that {@code typed} is, or can only be a slip for: it differs in case, or in a third of its letters. */
    public static Optional<String> meant(String typed, Collection<String> choices) {
        for (String choice : choices) {
            int limit = choice.length() / 3;
            if (Math.abs(choice.length() - typed.length()) <= limit && distance(LowerCase.of(typed), choice) <= limit) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replace = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replace, Math.min(row[j], diagonal) + 1);
            }
        }
        return row[to.length()];
    }
}
