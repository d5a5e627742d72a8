package io.github.openshell4j.lint.spring;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Secrets;
import io.github.openshell4j.core.text.LowerCase;
import io.github.openshell4j.lint.sdk.Sdk;
import java.util.Locale;

/** One setting of an {@code application.properties} or YAML file. */
record Property(String key, String value, Location location) {
    /** The form in which Spring compares keys: {@code base-url}, {@code baseUrl} and {@code base_url} are one. */
    static String relaxed(String key) {
        return LowerCase.of(key.replace("-", "").replace("_", ""));
    }

    /** Whether its value must stay out of messages, even as part of a URL. */
    boolean isSecret() {
        String name = key.replaceAll("(?<=[a-z])(?=[A-Z])|[.-]", "_").toUpperCase(Locale.ROOT);
        return Secrets.isSecretLike(name) || name.contains("WEBHOOK");
    }

    boolean isOfProfile() {
        String file = location.file();
        return file.startsWith("application-", file.lastIndexOf('/') + 1);
    }

    boolean matches(String pattern) {
        return Sdk.wildcards(relaxed(pattern)).canBe(relaxed(key));
    }
}
