package io.github.openshell4j.cli.detect;

import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What the expressions of one file stand for, as far as imports and constants tell: the library function that is
 * called, and the text that it is given. Every question has a budget, so cycles and deep nesting end in "unknown".
 */
abstract class Meanings {
    private static final int MAX_DEPTH = 48;
    private static final int MAX_STEPS = 500;

    /** Stands for a computed value that is named like a temporary directory. Another Unicode noncharacter. */
    private static final char TEMPORARY = '\uFFFE';

    private static final Pattern TEMPORARY_NAME = Pattern.compile(
            "(?i:tmp|mkd?temp)|(?:(?<![A-Za-z])t|T)emp(?![a-z])|TEMP(?![A-Z])|(?i:temp(dir|file|orary))");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);

    final Scopes scopes;
    private int depth;
    private int steps;

    Meanings(Syntax syntax, Set<String> scopeTypes) {
        scopes = new Scopes(syntax.nodes().get(0), scopeTypes);
    }

    /** The variable or field that an expression names, if the file declares it. */
    abstract Scopes.@Nullable Binding binding(Node node);

    /** What is inside parentheses, a cast or the like; {@link Node#NONE} for other expressions. */
    abstract Node unwrap(Node node);

    /** {@link #name} for an expression that is no declared variable. */
    abstract String nameOf(Node node);

    /** {@link #fold} for an expression that is no constant's name; null if it is computed. */
    abstract @Nullable KnownText textOf(Node node);

    /**
     * The expression's name with imports and aliases resolved, and {@code ()} for an instance or result:
     * {@code requests.Session().get}. Empty for the file's own functions and values.
     */
    final String name(Node node) {
        return within("", () -> {
            if (unwrap(node).exists()) {
                return name(unwrap(node));
            }
            Scopes.Binding binding = binding(node);
            if (binding == null) {
                return nameOf(node);
            }
            String name = binding.imported;
            for (int i = 0; name.isEmpty() && i < binding.values.size() && steps < MAX_STEPS; i++) {
                name = name(binding.values.get(i));
            }
            return name.isEmpty() ? name(binding.type) : name;
        });
    }

    /** The expression itself or, if it names a constant, the constant's. */
    final Node value(Node node) {
        return within(node, () -> {
            Scopes.Binding binding = binding(node);
            Node next = binding == null ? unwrap(node) : binding.constant();
            return next.exists() ? value(next) : node;
        });
    }

    /** As much of a string or number as is known. */
    final KnownText text(Node node) {
        return KnownText.of(fold(node).pattern().replace(TEMPORARY, KnownText.GAP));
    }

    /** As {@link #text}, but a path that starts with something named like a temporary directory is in /tmp. */
    final KnownText path(Node node) {
        String path = fold(node).pattern();
        return KnownText.of((path.indexOf(TEMPORARY) == 0 ? "/tmp/" + path : path).replace(TEMPORARY, KnownText.GAP));
    }

    /** The port that an expression gives, or 0. */
    final int port(Node node) {
        return Destination.ofAddress(KnownText.of("host:").plus(text(node)), 0).port();
    }

    /** For subclasses, to fold the parts of an expression. */
    final KnownText fold(Node node) {
        return within(KnownText.UNKNOWN, () -> {
            Node value = value(node);
            KnownText text = textOf(value);
            if (text != null) {
                return text;
            }
            String source = value.text();
            return TEMPORARY_NAME
                            .matcher(source)
                            .region(0, Math.min(source.length(), 80))
                            .find()
                    ? KnownText.of(String.valueOf(TEMPORARY))
                    : KnownText.UNKNOWN;
        });
    }

    /** The parts one after the other. */
    final KnownText concatenate(List<Node> parts) {
        return join(parts, "", false);
    }

    /**
     * The parts with a separator between them.
     *
     * @param restart whether an absolute part discards those before it
     */
    final KnownText join(List<Node> parts, String separator, boolean restart) {
        String joined = "";
        for (int i = 0; i < parts.size(); i++) {
            if (steps >= MAX_STEPS) {
                return KnownText.of(joined).plus(KnownText.UNKNOWN);
            }
            String part = fold(parts.get(i)).pattern();
            boolean separated = i == 0 || joined.endsWith(separator) || part.startsWith(separator);
            joined = KnownText.of(restart && part.startsWith("/") ? part : joined + (separated ? "" : separator) + part)
                    .pattern();
        }
        return KnownText.of(joined);
    }

    /** A format string with its arguments put in. A placeholder that picks its argument by name or number is a gap. */
    final KnownText format(Node template, Pattern placeholder, List<Node> arguments) {
        Matcher matcher = placeholder.matcher(fold(template).pattern());
        int[] next = {0};
        return KnownText.of(matcher.replaceAll(found -> {
            boolean inOrder = List.of("%s", "%d", "%v", "{}").contains(found.group());
            int index = next[0]++;
            KnownText text = inOrder && index < arguments.size() ? fold(arguments.get(index)) : KnownText.UNKNOWN;
            return Matcher.quoteReplacement(text.pattern());
        }));
    }

    /** A reference such as {@code /v1/x} against a base URL, as browsers resolve it. */
    final KnownText resolve(Node base, Node reference) {
        KnownText relative = fold(reference);
        String url = fold(base).pattern();
        int authority = url.indexOf("://");
        if (relative.prefix().isEmpty()
                || relative.prefix().startsWith("//")
                || relative.prefix().contains("://")) {
            return relative;
        }
        if (authority < 0) {
            return KnownText.UNKNOWN;
        }
        boolean rooted = relative.prefix().startsWith("/");
        int slash = rooted ? url.indexOf('/', authority + 3) : url.lastIndexOf('/');
        return KnownText.of(slash < authority + 3 ? url : url.substring(0, slash))
                .plus(rooted ? "" : "/")
                .plus(relative);
    }

    /** A literal's text. Escapes matter only so far as they end a URL or hide a slash. */
    static KnownText literal(String source) {
        return KnownText.of(
                source.indexOf('\\') < 0
                        ? source
                        : ESCAPE.matcher(source).replaceAll(escape -> switch (escape.group(1)) {
                            case "n", "r", "t" -> " ";
                            case "x", "u", "U" -> String.valueOf(KnownText.GAP);
                            case "\n" -> "";
                            default -> "$1";
                        }));
    }

    static String member(String owner, String member) {
        return owner.isEmpty() ? "" : owner + "." + member;
    }

    static String instance(String type) {
        return type.isEmpty() ? "" : type + "()";
    }

    private <T> T within(T unknown, Supplier<T> question) {
        if (depth == 0) {
            steps = 0;
        }
        if (depth >= MAX_DEPTH || ++steps > MAX_STEPS) {
            return unknown;
        }
        depth++;
        try {
            return question.get();
        } finally {
            depth--;
        }
    }
}
