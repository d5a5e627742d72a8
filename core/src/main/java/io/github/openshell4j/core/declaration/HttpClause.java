package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.policy.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The clause {@code METHOD:path[?name=value&name=value]}. */
final class HttpClause {
    private static final String UNENCODED = CanonicalPath.UNENCODED_PUNCTUATION;

    private static final String GLOB_SYNTAX = "?[]{}\\";

    private HttpClause() {}

    static Optional<Entry> parse(String clause) {
        int colon = clause.indexOf(':');
        String method = clause.substring(0, Math.max(colon, 0));
        String target = clause.substring(colon + 1);
        if (!isMethod(method) || !(target.startsWith("/") || target.startsWith("*"))) {
            return Optional.empty();
        }
        int mark = queryStart(target);
        if (mark < 0) {
            return Optional.of(Entry.http(method, canonicalPattern(target)));
        }
        String path = canonicalPattern(target.substring(0, mark));
        return query(target.substring(mark + 1)).map(query -> Entry.http(method, path, query));
    }

    static String format(Entry entry) {
        List<String> parameters = new ArrayList<>();
        entry.query()
                .forEach((name, globs) -> globs.forEach(glob -> parameters.add(
                        Percent.encode(name, "-._~$[]") + "=" + Percent.encode(glob, "-._~!$*,/:@" + GLOB_SYNTAX))));
        return entry.method() + ":" + entry.path() + (parameters.isEmpty() ? "" : "?" + String.join("&", parameters));
    }

    private static boolean isMethod(String method) {
        for (int i = 0; i < method.length(); i++) {
            char c = method.charAt(i);
            if (c != '_' && (c < 'A' || c > 'Z')) {
                return method.equals("*");
            }
        }
        return !method.isEmpty();
    }

    /** The first {@code ?} with {@code name=} after it. Any other is the glob for one character. */
    private static int queryStart(String target) {
        int mark = -1;
        for (int i = 0; i < target.length(); i++) {
            char c = target.charAt(i);
            if (c == '=' && mark >= 0) {
                return mark;
            }
            mark = c == '?' ? i : c == '/' ? -1 : mark;
        }
        return -1;
    }

    /** A name that is repeated matches any of its values. */
    private static Optional<Map<String, List<String>>> query(String text) {
        Map<String, List<String>> query = new HashMap<>();
        for (String parameter : text.split("&", -1)) {
            int equals = parameter.indexOf('=');
            String name = Percent.decodeQuery(parameter.substring(0, Math.max(equals, 0)))
                    .orElse("");
            String glob = Percent.decodeQuery(parameter.substring(equals + 1)).orElse("");
            if (name.isEmpty() || glob.isEmpty()) {
                return Optional.empty();
            }
            query.computeIfAbsent(name, key -> new ArrayList<>()).add(glob);
        }
        query.replaceAll((name, globs) -> List.copyOf(globs));
        return Optional.of(query);
    }

    /**
     * Spells a path pattern as OpenShell spells the paths that it is matched against. Left as they were, {@code /a b}
     * and {@code /%40me} would match no request, and a {@code deny} of them would deny nothing. A percent escape always
     * stands for its character and never for glob syntax.
     */
    static String canonicalPattern(String pattern) {
        StringBuilder canonical = new StringBuilder();
        for (int i = 0; i < pattern.length(); ) {
            int escaped = Percent.escapeAt(pattern, i);
            if (escaped >= 0) {
                canonical.append(
                        escaped == '*' || escaped == ','
                                ? "[" + (char) escaped + "]"
                                : Check.isAlphanumeric(escaped) || UNENCODED.indexOf(escaped) >= 0
                                        ? String.valueOf((char) escaped)
                                        : pattern.substring(i, i + 3).toUpperCase(Locale.ROOT));
                i += 3;
            } else {
                int percent = pattern.indexOf('%', i + 1);
                int end = percent < 0 ? pattern.length() : percent;
                canonical.append(Percent.encode(pattern.substring(i, end), UNENCODED + GLOB_SYNTAX + "/%"));
                i = end;
            }
        }
        return canonical.toString();
    }
}
