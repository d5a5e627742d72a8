package io.github.openshell4j.core.yaml;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives unquoted text its type under YAML 1.2's core schema, in which {@code yes} and dates are strings. */
final class CoreSchema {
    private CoreSchema() {}

    static @Nullable Object resolve(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> null;
            case "true", "True", "TRUE" -> true;
            case "false", "False", "FALSE" -> false;
            case ".nan", ".NaN", ".NAN" -> Double.NaN;
            case ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF" -> Double.POSITIVE_INFINITY;
            case "-.inf", "-.Inf", "-.INF" -> Double.NEGATIVE_INFINITY;
            default -> "+-.0123456789".indexOf(text.charAt(0)) < 0 ? text : numberOrText(text);
        };
    }

    private static Object numberOrText(String text) {
        int radix = text.startsWith("0x") ? 16 : text.startsWith("0o") ? 8 : 10;
        int digits = radix != 10 ? 2 : text.startsWith("+") || text.startsWith("-") ? 1 : 0;
        if (!isDigits(text, digits, radix)) {
            return Floats.SYNTAX.matcher(text).matches() ? Double.valueOf(text) : text;
        }
        try {
            return Long.parseLong(radix == 10 ? text : text.substring(digits), radix);
        } catch (NumberFormatException beyond64Bits) {
            return radix == 10 ? Double.parseDouble(text) : Double.POSITIVE_INFINITY;
        }
    }

    private static boolean isDigits(String text, int from, int radix) {
        for (int i = from; i < text.length(); i++) {
            if (text.charAt(i) > 'z' || Character.digit(text.charAt(i), radix) < 0) {
                return false;
            }
        }
        return from < text.length();
    }

    /** Apart, so that a file with only whole numbers compiles no pattern. */
    private static final class Floats {
        static final Pattern SYNTAX = Pattern.compile("[-+]?(\\.[0-9]++|[0-9]++(\\.[0-9]*+)?)([eE][-+]?[0-9]++)?");

        private Floats() {}
    }
}
