package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.evaluation.CanonicalPath;
import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.glob.CharSet;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.glob.Token;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Protocol;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Why an entry that loads misses the requests that its author meant. In an allow entry that is a nuisance; in a deny
 * entry it leaves open what was meant to be closed.
 *
 * @param key the entry's field that is at fault
 */
public record EntryFlaw(String key, String message, String help) {
    private static final List<String> MCP_FAMILIES = List.of("tools/", "resources/", "prompts/");

    /**
     * The flaw for which an entry matches none of those requests.
     *
     * @param within the {@code path} of its endpoint
     */
    public static Optional<EntryFlaw> missesAll(Entry entry, @Nullable Protocol protocol, String within) {
        if (protocol == Protocol.MCP) {
            return mcpMethod(entry.method());
        }
        Glob path = Glob.path(entry.path());
        if (entry.path().isEmpty() || path.soundness() == Glob.Soundness.BROKEN) {
            return Optional.empty();
        }
        Optional<EntryFlaw> flaw = foreignSyntax(entry.path());
        return flaw.isPresent() ? flaw : unreachable(path, within);
    }

    /** The flaw for which a deny entry matches fewer requests than it seems to. */
    static Optional<EntryFlaw> missesSome(Entry deny) {
        String path = deny.path();
        if (path.contains("**") && holds(path, "[^/*{,]\\*\\*|\\*\\*[^/*},]")) {
            return inPath(path, "stops at a `/`, since its `**` touches other text", "let `**` fill a whole segment");
        }
        if (path.contains("?") && holds(path, "\\?[A-Za-z_]\\w+$")) {
            return inPath(path, "has a `?` that stands for one character", "to match a query, give it a value: `**`");
        }
        for (Map.Entry<String, List<String>> parameter : deny.query().entrySet()) {
            if (parameter.getValue().contains("*")) {
                return stopsAtADot("query", "value of `" + parameter.getKey() + "`");
            }
        }
        return deny.tool().contains("*") ? stopsAtADot("tool", "tool name") : Optional.empty();
    }

    private static Optional<EntryFlaw> stopsAtADot(String key, String what) {
        return Optional.of(new EntryFlaw(key, "`*` misses any " + what + " that holds a dot", "write `**`"));
    }

    /** A server may define methods of its own, but it names them as {@code vendor/method}. */
    private static Optional<EntryFlaw> mcpMethod(String method) {
        if (method.isEmpty() || !McpMethods.isExtension(method) || PatternLimits.hasGlobCharacters(method)) {
            return Optional.empty();
        }
        int slash = method.indexOf('/');
        if (slash >= 0 && !MCP_FAMILIES.contains(method.substring(0, slash + 1))) {
            return Optional.empty();
        }
        return Optional.of(new EntryFlaw(
                "method",
                "`" + method + "` is not a method of MCP",
                slash < 0
                        ? "if it is a tool, write `tools/call:" + method + "`, or in YAML give it as `tool`"
                        : Spelling.suggest(method, McpMethods.REVISIONS.keySet())));
    }

    /** What routers, API documentation and URLs mean one way, and a glob another. */
    private static Optional<EntryFlaw> foreignSyntax(String path) {
        if ((path.contains("{") || path.contains("/:")) && holds(path, "\\{[\\w-]+}|/:[A-Za-z]")) {
            return inPath(path, "has a placeholder, which matches only its own name", "write `*` for any one segment");
        }
        if (path.contains(",") && holds(path, ",(%20)?[A-Z*]+:[/*]")) {
            return inPath(path, "is one pattern, not a list", "give each method and path by itself");
        }
        if (path.contains("=") && holds(path, "\\?\\w+=")) {
            return inPath(path, "holds a query, which is no part of a path", "list the parameters under `query`");
        }
        return Optional.empty();
    }

    private static Optional<EntryFlaw> unreachable(Glob glob, String within) {
        String path = glob.toString();
        boolean oneSegment = path.startsWith("*") && !path.contains("/") && !path.equals("**");
        if (oneSegment || "/*{[?\\".indexOf(path.charAt(0)) < 0) {
            return inPath(
                    path,
                    "matches no request, as every request's starts with `/`",
                    "write `" + (path.equals("*") ? "/**" : (oneSegment ? "/**/" : "/") + path) + "`");
        }
        String sample = sample(glob);
        if (!CanonicalPath.of(sample).orElse("").equals(sample) && !holds(path, "%.?[*?\\[{]")) {
            return inPath(
                    path,
                    "matches no request, as OpenShell rewrites each request's path first",
                    "leave out `//`, `.`, `..` and `;`, and escape only what must be, in capitals: `%20`, `%25`");
        }
        String start = Glob.path(within).prefix();
        if (!glob.prefix().startsWith(start) && (glob.isLiteral() || !start.startsWith(glob.prefix()))) {
            return inPath(
                    path,
                    "lies outside the endpoint's `" + within + "`, so it matches no request",
                    "write the whole path: it is not relative to the endpoint's");
        }
        return Optional.empty();
    }

    /** A path with the literal text of the pattern, and a letter for each wildcard. */
    private static String sample(Glob glob) {
        StringBuilder sample = new StringBuilder(glob.prefix().isEmpty() ? "/" : "");
        for (Token token : glob.tokens()) {
            List<CharSet.Range> ranges =
                    token instanceof Token.One one ? one.chars().ranges() : List.of();
            boolean literal =
                    ranges.size() == 1 && ranges.get(0).first() == ranges.get(0).last();
            sample.appendCodePoint(literal ? ranges.get(0).first() : 'x');
        }
        return sample.toString();
    }

    private static boolean holds(String text, String regex) {
        return Pattern.compile(regex).matcher(text).find();
    }

    private static Optional<EntryFlaw> inPath(String path, String problem, String help) {
        return Optional.of(new EntryFlaw("path", "the path `" + path + "` " + problem, help));
    }
}
