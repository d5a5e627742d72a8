package io.github.openshell4j.core.annotation;

import java.util.Locale;

/** The values of Java's literals. A malformed one is an {@link IllegalArgumentException}. */
final class Literals {
    private static final String TRIPLE = "\"\"\"";

    private Literals() {}

    static Object valueOf(String token) {
        char first = token.charAt(0);
        if (token.startsWith(TRIPLE)) {
            return textBlock(token);
        }
        if (first != '"' && first != '\'') {
            return integer(token.replace("_", "").toLowerCase(Locale.ROOT));
        }
        if (token.length() < 2 || token.charAt(token.length() - 1) != first) {
            throw new IllegalArgumentException("unclosed");
        }
        String text = token.substring(1, token.length() - 1).translateEscapes();
        if (first == '\'' && text.length() != 1) {
            throw new IllegalArgumentException("not one character");
        }
        return first == '"' ? text : (Object) text.charAt(0);
    }

    private static String textBlock(String token) {
        String text = token.replace("\r\n", "\n").replace('\r', '\n');
        int start = text.indexOf('\n') + 1;
        if (start == 0 || !text.substring(TRIPLE.length(), start).isBlank()) {
            throw new IllegalArgumentException("no line end after the opening quotes");
        }
        return text.substring(start, text.length() - TRIPLE.length())
                .stripIndent()
                .translateEscapes();
    }

    private static Object integer(String token) {
        boolean isLong = token.endsWith("l");
        String digits = isLong ? token.substring(0, token.length() - 1) : token;
        int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : digits.startsWith("0") ? 8 : 10;
        digits = digits.substring(radix == 16 || radix == 2 ? 2 : 0);
        return isLong
                ? (Object) Long.parseUnsignedLong(digits, radix)
                : (Object) Integer.parseUnsignedInt(digits, radix);
    }
}
