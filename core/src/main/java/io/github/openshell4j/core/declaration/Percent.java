package io.github.openshell4j.core.declaration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Percent-encoding, as in a URL. */
public final class Percent {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();

    private Percent() {}

    /** Encodes every byte but ASCII letters, digits and the characters of {@code kept}. */
    public static String encode(String text, String kept) {
        StringBuilder encoded = new StringBuilder();
        for (byte b : text.getBytes(UTF_8)) {
            if (Check.isAlphanumeric(b) || kept.indexOf(b) >= 0) {
                encoded.append((char) b);
            } else {
                encoded.append('%').append(HEX.toHexDigits(b));
            }
        }
        return encoded.toString();
    }

    /**
     * The decoded values of each parameter in the query of a URL.
     *
     * @throws IllegalArgumentException if an escape is broken
     */
    public static Map<String, List<String>> parseQuery(String text) {
        Map<String, List<String>> query = new HashMap<>();
        for (String parameter : text.split("&", -1)) {
            if (!parameter.isEmpty()) {
                String[] nameAndValue = parameter.split("=", 2);
                query.computeIfAbsent(decodeOrThrow(nameAndValue[0]), unused -> new ArrayList<>())
                        .add(nameAndValue.length == 1 ? "" : decodeOrThrow(nameAndValue[1]));
            }
        }
        return query;
    }

    private static String decodeOrThrow(String text) {
        return decodeQuery(text)
                .orElseThrow(() -> new IllegalArgumentException("`" + text + "` in the query has a broken `%` escape"));
    }

    /** Decodes a query's name or value, in which {@code +} is a space; empty if an escape is broken. */
    static Optional<String> decodeQuery(String text) {
        try {
            return Optional.of(URLDecoder.decode(text, UTF_8));
        } catch (IllegalArgumentException brokenEscape) {
            return Optional.empty();
        }
    }

    /** The byte that the escape at {@code index} stands for, or -1 if there is none. */
    static int escapeAt(String text, int index) {
        boolean escape = text.charAt(index) == '%'
                && index + 2 < text.length()
                && HexFormat.isHexDigit(text.charAt(index + 1))
                && HexFormat.isHexDigit(text.charAt(index + 2));
        return escape ? HexFormat.fromHexDigits(text, index + 1, index + 3) : -1;
    }
}
