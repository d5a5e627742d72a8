package io.github.openshell4j.core.yaml;

import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds block-style YAML, indented by two, with {@code \n} line ends. Keys, strings and comments stay text. */
public final class YamlWriter {
    private static final int WIDTH = 100;

    /** YAML ends its search for a key's colon after 1024 characters, so a longer key is marked with {@code ?}. */
    private static final int LONGEST_IMPLICIT_KEY = 250;

    private final StringBuilder text = new StringBuilder();
    private int depth;
    private boolean itemStarts;
    private int emptyIfLength = -1;

    /** A comment, wrapped between words. */
    public YamlWriter comment(String comment) {
        String margin = "  ".repeat(depth) + "#";
        StringBuilder line = new StringBuilder(margin);
        for (String word : YamlText.words(comment)) {
            if (line.length() > margin.length() && line.length() + 1 + word.length() > WIDTH) {
                text.append(line).append('\n');
                line.setLength(margin.length());
            }
            line.append(' ').append(word);
        }
        text.append(line).append('\n');
        return this;
    }

    /** A comment at the end of the last line. */
    public YamlWriter trailingComment(String comment) {
        text.setLength(text.length() - 1);
        text.append("  # ").append(String.join(" ", YamlText.words(comment))).append('\n');
        return this;
    }

    /** Starts a map or list under {@code key}. One that {@link #end} finds empty is written as an empty map. */
    public YamlWriter begin(String key) {
        key(key).append('\n');
        depth++;
        emptyIfLength = text.length();
        return this;
    }

    /** Starts a map as the next item of a list. */
    public YamlWriter beginItem() {
        depth++;
        itemStarts = true;
        return this;
    }

    /** Ends what {@link #begin} or {@link #beginItem} started. */
    public YamlWriter end() {
        if (itemStarts) {
            indent().append("{}\n");
        } else if (text.length() == emptyIfLength) {
            text.insert(text.length() - 1, " {}");
        }
        depth--;
        return this;
    }

    /** A field on one line. The value is a string, number, boolean or null, or a list or map of those. */
    public YamlWriter field(String key, @Nullable Object value) {
        key(key).append(' ');
        flow(value);
        text.append('\n');
        return this;
    }

    /** As {@link #field}, unless the value is what an absent field means: empty, zero or false. */
    public YamlWriter fieldIfSet(String key, Object value) {
        boolean unset = value.equals("")
                || value.equals(false)
                || value.equals(0L)
                || (value instanceof Collection<?> list && list.isEmpty())
                || (value instanceof Map<?, ?> map && map.isEmpty());
        return unset ? this : field(key, value);
    }

    /** A field whose value is one of the format's own words, which need no quotes. */
    public YamlWriter word(String key, String word) {
        key(key).append(' ').append(YamlText.key(word)).append('\n');
        return this;
    }

    /** A string as the next item of a list. */
    public YamlWriter item(String value) {
        indent().append("- ").append(YamlText.quote(value)).append('\n');
        return this;
    }

    private StringBuilder key(String key) {
        String written = YamlText.key(key);
        if (written.length() <= LONGEST_IMPLICIT_KEY) {
            return indent().append(written).append(':');
        }
        indent().append("? ").append(written).append('\n');
        return indent().append(':');
    }

    private StringBuilder indent() {
        text.append(itemStarts ? "  ".repeat(depth - 1) + "- " : "  ".repeat(depth));
        itemStarts = false;
        return text;
    }

    private void flow(@Nullable Object value) {
        String separator = "";
        if (value instanceof Map<?, ?> map) {
            text.append('{');
            for (Map.Entry<?, ?> member : map.entrySet()) {
                String key = YamlText.key(String.valueOf(member.getKey()));
                text.append(separator).append(key.length() > LONGEST_IMPLICIT_KEY ? "? " : "");
                text.append(key).append(": ");
                flow(member.getValue());
                separator = ", ";
            }
            text.append('}');
        } else if (value instanceof Collection<?> list) {
            text.append('[');
            for (Object item : list) {
                text.append(separator);
                flow(item);
                separator = ", ";
            }
            text.append(']');
        } else if (value instanceof Double number && !Double.isFinite(number)) {
            text.append(number.isNaN() ? ".nan" : number > 0 ? ".inf" : "-.inf");
        } else {
            text.append(value instanceof String string ? YamlText.quote(string) : value);
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
