package io.github.openshell4j.core.text;

import java.util.Locale;

/** Lower case for users' text, which may be long. */
public final class LowerCase {
    private LowerCase() {}

    /** The JDK takes quadratic time on two letters, so they go first. A final sigma becomes an ordinary one. */
    public static String of(String text) {
        return text.replace('Σ', 'σ').replace("İ", "i\u0307").toLowerCase(Locale.ROOT);
    }
}
