package io.github.openshell4j.runtime;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** Translates the proxy variables into Java's networking properties. A property that is already set wins. */
final class ProxySettings {
    private static final String NON_PROXY_HOSTS = "http.nonProxyHosts";

    private ProxySettings() {}

    static Map<String, String> from(Map<String, String> environment, Properties current) {
        Map<String, String> settings = new HashMap<>();
        for (String scheme : List.of("http", "https")) {
            String name = scheme.toUpperCase(Locale.ROOT) + "_PROXY";
            String url = variable(environment, name);
            if (!url.isEmpty() && !current.containsKey(scheme + ".proxyHost")) {
                URI proxy = parse(name, url);
                settings.put(scheme + ".proxyHost", proxy.getHost());
                settings.put(scheme + ".proxyPort", String.valueOf(proxy.getPort() < 0 ? 80 : proxy.getPort()));
            }
        }
        String direct = nonProxyHosts(variable(environment, "NO_PROXY"));
        if (!direct.isEmpty() && !current.containsKey(NON_PROXY_HOSTS)) {
            settings.put(NON_PROXY_HOSTS, direct);
        }
        return settings;
    }

    private static String variable(Map<String, String> environment, String name) {
        return environment
                .getOrDefault(name, environment.getOrDefault(name.toLowerCase(Locale.ROOT), ""))
                .strip();
    }

    /** The URL may hold a password, so neither it nor a parser's message about it goes into the exception. */
    private static URI parse(String name, String url) {
        String problem = name + " is not a URL of the form http://host:port";
        try {
            URI proxy = new URI(url);
            if (proxy.getHost() == null || !"http".equalsIgnoreCase(proxy.getScheme())) {
                throw new IllegalStateException(problem);
            }
            return proxy;
        } catch (URISyntaxException quotesTheUrl) {
            throw new IllegalStateException(problem);
        }
    }

    /** In {@code NO_PROXY} a name covers its subdomains; Java needs that spelt out, and IPv6 in brackets. */
    private static String nonProxyHosts(String noProxy) {
        List<String> patterns = new ArrayList<>();
        for (String entry : noProxy.split(",", -1)) {
            String host = entry.strip().replaceFirst("^\\*?\\.", "");
            if (host.contains(":")) {
                patterns.add(host.startsWith("[") ? host : "[" + host + "]");
            } else if (host.matches("[0-9.]+|\\*")) {
                patterns.add(host);
            } else if (!host.isEmpty()) {
                patterns.add(host);
                patterns.add("*." + host);
            }
        }
        return String.join("|", patterns);
    }
}
