package io.github.openshell4j.core.yaml;

import io.github.openshell4j.core.text.LowerCase;
import java.util.ArrayList;
import java.util.List;

/** Writes users' text into YAML so that it stays text. The result does not depend on the JDK's version of Unicode. */
final class YamlText {
    private static final List<String> NOT_BARE = List.of("true", "false", "yes", "no", "null", "on", "off", "y", "n");

    private YamlText() {}

    /** A double-quoted string, on one line. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder(text.length() + 2).append('"');
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            switch (c) {
                case '"', '\\' -> quoted.append('\\').append((char) c);
                case '\n' -> quoted.append("\\n");
                case '\r' -> quoted.append("\\r");
                case '\t' -> quoted.append("\\t");
                default -> {
                    if (isHidden(c)) {
                        quoted.append(String.format(c > 0xFFFF ? "\\U%08x" : "\\u%04x", c));
                    } else {
                        quoted.appendCodePoint(c);
                    }
                }
            }
        }
        return quoted.append('"').toString();
    }

    /** A map's key: bare if every version of YAML reads it as that string, and otherwise quoted. */
    static String key(String text) {
        boolean bare = !text.isEmpty() && !NOT_BARE.contains(LowerCase.of(text));
        for (int i = 0; bare && i < text.length(); i++) {
            char c = text.charAt(i);
            bare = c == '_'
                    || (c >= 'a' && c <= 'z')
                    || (c >= 'A' && c <= 'Z')
                    || (i > 0 && (c == '-' || (c >= '0' && c <= '9')));
        }
        return bare ? text : quote(text);
    }

    /** The words of a comment. Whatever could end the line, or hide from a reader, separates them as a space does. */
    static List<String> words(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); ) {
            int c = i < text.length() ? text.codePointAt(i) : ' ';
            int next = i + Character.charCount(c);
            if (Character.isWhitespace(c) || isHidden(c)) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = next;
            }
            i = next;
        }
        return words;
    }

    static boolean hasLoneSurrogate(String text) {
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            if (isSurrogate(c)) {
                return true;
            }
            i += Character.charCount(c);
        }
        return false;
    }

    private static boolean isSurrogate(int c) {
        return c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
    }

    /** Controls, line separators, characters that YAML forbids, and those that are invisible or reorder a line. */
    private static boolean isHidden(int c) {
        return Character.isISOControl(c)
                || isSurrogate(c)
                || c == 0xAD
                || c == 0x61C
                || (c >= 0x200B && c <= 0x200F)
                || (c >= 0x2028 && c <= 0x202E)
                || (c >= 0x2060 && c <= 0x206F)
                || c == 0xFEFF
                || (c >= 0xFFF9 && c <= 0xFFFB)
                || c == 0xFFFE
                || c == 0xFFFF
                || (c >= 0xE0000 && c <= 0xE007F);
    }
}
