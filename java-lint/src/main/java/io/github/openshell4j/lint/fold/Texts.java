package io.github.openshell4j.lint.fold;

import io.github.openshell4j.core.lint.KnownText;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the JDK's methods do to text that is only partly known. */
public final class Texts {
    /** Holds the place of an argument while a format is filled in. Like the gap, it is no character. */
    private static final String MARK = "\uFFFE";

    private static final Pattern SPECIFIER = Pattern.compile("%([0-9]+\\$|<)?([-#+ 0-9,(.]*[tT]?[a-zA-Z%])");

    private Texts() {}

    public static KnownText hostAndPort(KnownText host, KnownText port) {
        boolean isBareIpv6 = host.pattern().contains(":") && !host.pattern().startsWith("[");
        return (isBareIpv6 ? KnownText.of("[").plus(host).plus("]") : host)
                .plus(":")
                .plus(port);
    }

    static KnownText markSpecifiers(KnownText format) {
        Matcher specifiers = SPECIFIER.matcher(format.pattern());
        return KnownText.of(specifiers.replaceAll(found -> switch (found.group(2)) {
            case "%" -> "%";
            case "n" -> "\n";
            default -> found.group(1) == null ? MARK : KnownText.UNKNOWN.pattern();
        }));
    }

    static KnownText markReplaced(KnownText text, KnownText replaced) {
        return replaced.isComplete() && !replaced.pattern().isEmpty()
                ? KnownText.of(text.pattern().replace(replaced.pattern(), MARK))
                : KnownText.UNKNOWN;
    }

    static KnownText fillFirstMark(KnownText text, KnownText filler) {
        int at = text.pattern().indexOf(MARK);
        return at < 0
                ? text
                : KnownText.of(text.pattern().substring(0, at))
                        .plus(filler)
                        .plus(text.pattern().substring(at + 1));
    }

    static KnownText fillAllMarks(KnownText text, KnownText filler) {
        return KnownText.of(text.pattern().replace(MARK, filler.pattern()));
    }

    static KnownText resolveUrl(KnownText base, KnownText reference) {
        String known = reference.prefix();
        if (known.contains("://")) {
            return reference;
        }
        String url = base.pattern();
        int authority = url.indexOf("://");
        if (authority < 0) {
            return url.startsWith("file:") ? base : KnownText.UNKNOWN;
        }
        if (known.startsWith("//")) {
            return KnownText.of(url.substring(0, authority + 1)).plus(reference);
        }
        int path = url.indexOf('/', authority + 3);
        String origin = path < 0 ? url : url.substring(0, path);
        if (known.startsWith("/")) {
            return KnownText.of(origin).plus(reference);
        }
        boolean keepsDirectory = path >= 0 && !known.isEmpty();
        return KnownText.of(keepsDirectory ? url.substring(0, url.lastIndexOf('/')) : origin)
                .plus("/")
                .plus(reference);
    }

    static KnownText withoutFileScheme(KnownText text) {
        return text.pattern().startsWith("file:") ? KnownText.of(text.pattern().substring("file:".length())) : text;
    }

    static KnownText joinPath(KnownText parent, KnownText child) {
        return parent.pattern().isEmpty() ? child : parent.plus("/").plus(child);
    }

    static KnownText resolvePath(KnownText parent, KnownText child) {
        return child.pattern().startsWith("/") ? child : joinPath(parent, child);
    }

    /** A last component with a gap may be several, so its parent is somewhere below the known part. */
    static KnownText parent(KnownText path) {
        String text = path.pattern();
        int slash = text.lastIndexOf('/', text.length() - 2);
        if (slash < 0) {
            return KnownText.UNKNOWN;
        }
        return KnownText.of(text.substring(slash)).isComplete()
                ? KnownText.of(text.substring(0, Math.max(slash, 1)))
                : path;
    }

    static KnownText systemProperty(KnownText key) {
        return key.pattern().equals("java.io.tmpdir") ? KnownText.of("/tmp") : KnownText.UNKNOWN;
    }
}
