package io.github.openshell4j.core.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.net.IpAddress;
import java.util.Optional;

/** What OpenShell asks of a host in each place. Every method gives the problem, or nothing if there is none. */
public final class HostSyntax {
    private static final int MAX_LABEL_BYTES = 63;

    private HostSyntax() {}

    /** For the host of any endpoint. */
    public static Optional<String> wildcardProblem(String host) {
        if (!host.contains("*")) {
            return Optional.empty();
        }
        String[] labels = host.split("\\.", -1);
        if (labels.length < 3) {
            return Optional.of("is too broad: a wildcard host needs three labels or more");
        }
        if (labels[0].contains("**") && !labels[0].equals("**")) {
            return Optional.of("has `**` inside a label");
        }
        for (int i = 1; i < labels.length; i++) {
            if (labels[i].contains("*") && !labels[i].equals("*")) {
                return Optional.of("has the label `" + labels[i] + "`, but after the first a wildcard is a lone `*`");
            }
        }
        return Optional.empty();
    }

    /** For the host of a {@code tcp} endpoint, which the sandbox has to resolve by name. */
    static Optional<String> dnsNameProblem(String host) {
        if (IpAddress.parse(host).isPresent()) {
            return Optional.of("is an IP address");
        }
        for (String label : host.split("\\.", -1)) {
            if (label.getBytes(UTF_8).length > MAX_LABEL_BYTES) {
                return Optional.of("has a label longer than " + MAX_LABEL_BYTES + " bytes");
            }
        }
        return patternProblem(host);
    }

    /** For a middleware's {@code include} and {@code exclude}. */
    static Optional<String> patternProblem(String pattern) {
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '{' || c == '}') {
                return Optional.of(c == '{' || c == '}' ? "holds a brace" : "holds whitespace");
            }
        }
        for (String label : pattern.split("\\.", -1)) {
            if (label.isEmpty()) {
                return Optional.of("has an empty label");
            }
            if (label.contains("**") && !label.equals("**")) {
                return Optional.of("has `**` inside a label");
            }
        }
        return Optional.empty();
    }
}
