package io.github.openshell4j.core.lint;

/**
 * As much of a string as can be read from source code. {@code BASE + id + "/items"} is known but for one gap.
 *
 * @param pattern the text, with {@link #GAP} for each stretch that is computed at run time
 */
public record KnownText(String pattern) {
    /** A Unicode noncharacter, so that it cannot be mistaken for text. */
    public static final char GAP = '\uFFFF';

    public static final KnownText UNKNOWN = new KnownText(String.valueOf(GAP));

    /** No path or URL that OpenShell accepts is longer. */
    private static final int MAX_LENGTH = 4096;

    public KnownText {
        if (pattern.length() > MAX_LENGTH) {
            pattern = pattern.substring(0, MAX_LENGTH - 1) + GAP;
        }
        while (pattern.contains("" + GAP + GAP)) {
            pattern = pattern.replace("" + GAP + GAP, "" + GAP);
        }
    }

    public static KnownText of(String text) {
        return new KnownText(text);
    }

    public KnownText plus(KnownText more) {
        return plus(more.pattern);
    }

    public KnownText plus(String more) {
        return new KnownText(pattern + more);
    }

    public boolean isComplete() {
        return pattern.indexOf(GAP) < 0;
    }

    /** The text before the first gap. */
    public String prefix() {
        return isComplete() ? pattern : pattern.substring(0, pattern.indexOf(GAP));
    }

    /** The text with {@code filler} in each gap. */
    public String filledWith(String filler) {
        return pattern.replace(String.valueOf(GAP), filler);
    }

    /** Whether some way of filling the gaps gives {@code text}. */
    public boolean canBe(String text) {
        if (isComplete()) {
            return pattern.equals(text);
        }
        String[] pieces = pattern.split(String.valueOf(GAP), -1);
        int from = pieces[0].length();
        for (int i = 1; i < pieces.length - 1; i++) {
            int at = text.indexOf(pieces[i], from);
            if (at < 0) {
                return false;
            }
            from = at + pieces[i].length();
        }
        String last = pieces[pieces.length - 1];
        return text.startsWith(pieces[0]) && text.endsWith(last) && from + last.length() <= text.length();
    }

    // A record's own equals and hashCode take milliseconds to link, in every compile.
    @Override
    public boolean equals(Object other) {
        return other instanceof KnownText text && pattern.equals(text.pattern);
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }

    @Override
    public String toString() {
        return filledWith("...");
    }
}
