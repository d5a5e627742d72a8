package io.github.openshell4j.core.evaluation;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A request path in the one spelling that OpenShell matches patterns against. */
public final class CanonicalPath {
    public static final int MAX_LENGTH = 4096;

    /** A slash that stays inside its segment. */
    public static final String ENCODED_SLASH = "%2F";

    /** What stands unencoded in a segment, besides ASCII letters and digits. */
    public static final String UNENCODED_PUNCTUATION = "-._~!$&'()*+,=:@";

    private static final char KEPT_SLASH = '\0';

    private CanonicalPath() {}

    /** The canonical form of a path without its query, or nothing if OpenShell refuses it. */
    public static Optional<String> of(String raw) {
        if (!raw.startsWith("/") || raw.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        if (isPlain(raw)) {
            return Optional.of(raw);
        }
        Deque<String> segments = new ArrayDeque<>();
        boolean endsInSlash = false;
        for (String written : raw.substring(1).split("/", -1)) {
            String segment = decode(written);
            if (segment == null) {
                return Optional.empty();
            }
            segment = segment.split(";", 2)[0];
            endsInSlash = segment.isEmpty() || isDots(segment);
            if (segment.equals("..") && segments.pollLast() == null) {
                return Optional.empty();
            }
            if (!endsInSlash) {
                segments.addLast(segment);
            }
        }
        StringBuilder path = new StringBuilder();
        for (String segment : segments) {
            if (Arrays.stream(segment.split(String.valueOf(KEPT_SLASH), -1)).anyMatch(CanonicalPath::isDots)) {
                return Optional.empty();
            }
            encode(segment, path.append('/'));
        }
        return Optional.of(endsInSlash ? path + "/" : path.toString());
    }

    /** Whether a path, as sent or canonical, holds an encoded slash. */
    public static boolean hasEncodedSlash(String path) {
        return path.contains(ENCODED_SLASH) || path.contains("%2f");
    }

    /** Most paths have nothing to decode, encode or resolve. */
    private static boolean isPlain(String path) {
        for (int i = 0; i < path.length(); i++) {
            if (path.charAt(i) != '/' && !standsUnencoded(path.charAt(i))) {
                return false;
            }
        }
        return !path.contains("//") && !path.contains("/.");
    }

    private static boolean standsUnencoded(char c) {
        return (c < 0x80 && Character.isLetterOrDigit(c)) || UNENCODED_PUNCTUATION.indexOf(c) >= 0;
    }

    private static boolean isDots(String segment) {
        return segment.equals(".") || segment.equals("..");
    }

    /** One char for each byte. */
    private static @Nullable String decode(String segment) {
        StringBuilder bytes = new StringBuilder();
        for (int i = 0; i < segment.length(); i++) {
            int c = segment.charAt(i);
            if (c == '#' || c > 0x7F) {
                return null;
            }
            if (c == '%') {
                if (i + 2 >= segment.length()
                        || !HexFormat.isHexDigit(segment.charAt(i + 1))
                        || !HexFormat.isHexDigit(segment.charAt(i + 2))) {
                    return null;
                }
                c = HexFormat.fromHexDigits(segment, i + 1, i + 3);
                i += 2;
            }
            if (c < 0x20 || c == 0x7F) {
                return null;
            }
            bytes.append(c == '/' ? KEPT_SLASH : (char) c);
        }
        return bytes.toString();
    }

    private static void encode(String bytes, StringBuilder path) {
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            if (c == KEPT_SLASH) {
                path.append(ENCODED_SLASH);
            } else if (standsUnencoded(c)) {
                path.append(c);
            } else {
                path.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
            }
        }
    }
}
