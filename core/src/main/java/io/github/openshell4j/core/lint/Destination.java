package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.text.LowerCase;
import java.util.Map;

/**
 * Whatever is known of where a call goes. It never holds a URL's user name or password.
 *
 * @param scheme {@code http}, {@code https}, {@code ws}, {@code wss}, {@link #TCP}, {@link #GRPC}, {@link #MCP}, or empty if unknown
 * @param host in lower case, an IPv6 address without its brackets
 * @param port 0 if unknown
 * @param path without query and fragment
 */
public record Destination(String scheme, KnownText host, int port, KnownText path) {
    /** The scheme of everything that is not HTTP: sockets, databases, brokers. */
    public static final String TCP = "tcp";

    public static final String GRPC = "grpc";

    /** The scheme of a URL that an MCP client is given. */
    public static final String MCP = "mcp";

    public static final Destination UNKNOWN = new Destination("", KnownText.UNKNOWN, 0, KnownText.UNKNOWN);

    private static final Map<String, Integer> WEB_PORTS = Map.of("http", 80, "https", 443, "ws", 80, "wss", 443);

    /** A host and port that speak no HTTP. */
    public static Destination socket(KnownText host, int port) {
        return new Destination(TCP, KnownText.of(LowerCase.of(host.pattern())), port, KnownText.UNKNOWN);
    }

    /**
     * Reads {@code scheme://[user@]host[:port][/path]}. A scheme that is not the web's becomes {@link #TCP}; text
     * without a scheme is {@link #UNKNOWN}.
     */
    public static Destination ofUrl(KnownText url) {
        String text = url.pattern().strip();
        int separator = text.indexOf("://");
        if (separator <= 0 || firstOf(text, "/?#", 0) < separator) {
            return UNKNOWN;
        }
        String scheme = LowerCase.of(text.substring(0, separator));
        int authorityEnd = firstOf(text, "/?#", separator + 3);
        String authority = text.substring(separator + 3, authorityEnd);
        authority = authority.substring(authority.lastIndexOf('@') + 1);
        String path = text.substring(authorityEnd, firstOf(text, "?#", authorityEnd));
        if (endsInPathGap(authority)) {
            authority = authority.substring(0, authority.length() - 1);
            path = KnownText.GAP + path;
        }
        Destination address = ofAddress(KnownText.of(authority), WEB_PORTS.getOrDefault(scheme, 0));
        String kind =
                WEB_PORTS.containsKey(scheme) ? scheme : KnownText.of(scheme).isComplete() ? TCP : "";
        return new Destination(kind, address.host, address.port, KnownText.of(path.isEmpty() ? "/" : path));
    }

    /** Reads {@code host[:port]}, as a destination that speaks no HTTP. */
    public static Destination ofAddress(KnownText address, int defaultPort) {
        String text = address.pattern().strip();
        int colon = text.lastIndexOf(':');
        boolean hasPort = text.startsWith("[") ? colon > text.indexOf(']') : colon >= 0 && colon == text.indexOf(':');
        String host = hasPort ? text.substring(0, colon) : text;
        if (host.startsWith("[") && host.endsWith("]")) {
            host = host.substring(1, host.length() - 1);
        }
        return socket(
                isHostName(host) ? KnownText.of(host) : KnownText.UNKNOWN,
                hasPort ? port(text.substring(colon + 1)) : defaultPort);
    }

    public Destination withScheme(String scheme) {
        return new Destination(scheme, host, port, path);
    }

    /** This as a client's base URL: any path that begins with this one's. */
    public Destination asBase() {
        return new Destination(scheme, host, port, path.plus(KnownText.UNKNOWN));
    }

    public boolean isHttp() {
        return scheme.startsWith("http");
    }

    public boolean isWebsocket() {
        return scheme.startsWith("ws");
    }

    /** {@code host:port}, or as much of it as is known. */
    @Override
    public String toString() {
        String name = host.pattern().indexOf(':') < 0 ? host.toString() : "[" + host + "]";
        return port == 0 ? name : name + ":" + port;
    }

    /** In {@code "https://api.example.com" + rest} the gap is a path, but in {@code "https://api-" + rest} it is not. */
    private static boolean endsInPathGap(String authority) {
        int gap = authority.indexOf(KnownText.GAP);
        return gap > 0
                && gap == authority.length() - 1
                && Character.isLetterOrDigit(authority.charAt(gap - 1))
                && firstOf(authority, ".:", 0) < gap;
    }

    private static boolean isHostName(String host) {
        for (int i = 0; i < host.length(); i++) {
            char c = host.charAt(i);
            if (!Character.isLetterOrDigit(c) && ".-_:".indexOf(c) < 0 && c != KnownText.GAP) {
                return false;
            }
        }
        return !host.isEmpty();
    }

    private static int port(String text) {
        try {
            int port = Integer.parseInt(text);
            return port > 0 && port <= 65_535 ? port : 0;
        } catch (NumberFormatException computed) {
            return 0;
        }
    }

    private static int firstOf(String text, String characters, int from) {
        int at = from;
        while (at < text.length() && characters.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }
}
