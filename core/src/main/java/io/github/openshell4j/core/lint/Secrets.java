package io.github.openshell4j.core.lint;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Tells the names of secrets from the names of settings. */
public final class Secrets {
    private static final Set<String> SECRET_PARTS =
            Set.of("KEY", "TOKEN", "SECRET", "PASSWORD", "PASSWD", "CREDENTIAL", "CREDENTIALS", "PAT", "APIKEY");
    private static final Set<String> HARMLESS_ENDS = Set.of(
            "FILE",
            "PATH",
            "DIR",
            "URL",
            "URI",
            "ENV",
            "HOST",
            "HOSTS",
            "PORT",
            "ID",
            "NAME",
            "MS",
            "SECONDS",
            "LIMIT",
            "WINDOW",
            "TTL",
            "TIMEOUT",
            "ENABLED",
            "DISABLED");

    private Secrets() {}

    /** True for {@code STRIPE_API_KEY}, and false for {@code TOKEN_FILE} and {@code PUBLIC_KEY}. */
    public static boolean isSecretLike(String variable) {
        List<String> parts = List.of(variable.split("_", -1));
        return !Collections.disjoint(SECRET_PARTS, parts)
                && !parts.contains("PUBLIC")
                && !HARMLESS_ENDS.contains(parts.get(parts.size() - 1));
    }
}
