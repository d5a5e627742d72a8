package io.github.openshell4j.lint.sdk;

import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the URLs and connection strings that clients take. */
public final class Addresses {
    private static final Pattern TEMPLATE_VARIABLE = Pattern.compile("\\{[^{}]*}");
    private static final Pattern ORACLE_ADDRESS = Pattern.compile(".*@([\\w.-]+:[0-9]+)[:/][^@]*");
    private static final List<String> LOCAL_SCHEMES = List.of("file:", "jar:", "jrt:", "data:", "classpath:", "unix:");

    private Addresses() {}

    /** Where a URL leads: nowhere if it is relative or names a local resource. */
    public static List<Destination> ofUrl(KnownText url) {
        KnownText filled = url.pattern().indexOf('{') < 0
                ? url
                : KnownText.of(TEMPLATE_VARIABLE.matcher(url.pattern()).replaceAll(KnownText.UNKNOWN.pattern()));
        boolean isRelative = !filled.pattern().contains("://")
                && (filled.isComplete() || filled.prefix().contains("/"));
        return isRelative || isLocal(filled) ? List.of() : List.of(Destination.ofUrl(filled));
    }

    static List<Destination> read(KnownText address, Sdk sdk) {
        List<Destination> destinations = new ArrayList<>();
        for (Destination destination : sdk.kind().takesUrl() ? ofUrl(address) : ofConnectionString(address, sdk)) {
            destinations.add(
                    switch (sdk.kind()) {
                        case CLIENT -> destination.asBase();
                        case MCP -> destination.withScheme(Destination.MCP);
                        case GRPC -> destination.withScheme(Destination.GRPC);
                        default -> destination;
                    });
        }
        return destinations;
    }

    /** {@code [scheme://][user@]host[:port][,host[:port]...][/more]}, or JDBC's variants of it. */
    private static List<Destination> ofConnectionString(KnownText address, Sdk sdk) {
        String text = address.pattern();
        int scheme = text.indexOf("//");
        boolean isJdbc = text.startsWith("jdbc:");
        if (isLocal(address) || (isJdbc && scheme < 0 && isEmbedded(address))) {
            return List.of();
        }
        if (isJdbc && scheme < 0) {
            Matcher oracle = ORACLE_ADDRESS.matcher(text);
            KnownText host = oracle.matches() ? KnownText.of(oracle.group(1)) : KnownText.UNKNOWN;
            return List.of(Destination.ofAddress(host, defaultPort(text, sdk)));
        }
        int start = scheme < 0 ? 0 : text.startsWith("///", scheme) ? scheme + 3 : scheme + 2;
        int end = start;
        while (end < text.length() && "/?;".indexOf(text.charAt(end)) < 0) {
            end++;
        }
        String hosts = text.substring(Math.max(start, text.lastIndexOf('@', end) + 1), end);
        if (text.startsWith("mongodb+srv:")) {
            hosts = KnownText.GAP + hosts.substring(Math.max(hosts.indexOf('.'), 0)); // DNS names hosts in its domain
        }
        List<Destination> destinations = new ArrayList<>();
        for (String host : hosts.split(",", -1)) {
            boolean mayHoldPort = host.endsWith(KnownText.UNKNOWN.pattern());
            destinations.add(Destination.ofAddress(KnownText.of(host), mayHoldPort ? 0 : defaultPort(text, sdk)));
        }
        return destinations;
    }

    /** Such as {@code jdbc:h2:mem:test}, but not {@code jdbc:oracle:thin:@host}. */
    private static boolean isEmbedded(KnownText url) {
        String known = url.prefix();
        return known.indexOf(':', "jdbc:".length()) > 0 && !known.startsWith("jdbc:oracle:");
    }

    private static boolean isLocal(KnownText address) {
        for (String scheme : LOCAL_SCHEMES) {
            if (address.pattern().startsWith(scheme)) {
                return true;
            }
        }
        return false;
    }

    private static int defaultPort(String address, Sdk sdk) {
        for (Map.Entry<String, Integer> port : sdk.ports().entrySet()) {
            if (address.startsWith(port.getKey())) {
                return port.getValue();
            }
        }
        return 0;
    }
}
