package io.github.openshell4j.runtime;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Makes this JVM trust the sandbox's certificate authority and use its proxy. OpenShell offers both through
 * environment variables that Java ignores, so without this call a correct policy still gives a Java program no HTTPS.
 *
 * <p>Call {@link #configure()} first thing in {@code main}, or start the JVM with this jar as a {@code -javaagent}.
 */
public final class Sandbox {
    private static boolean configured;

    private Sandbox() {}

    /**
     * Adds the certificates of {@code SSL_CERT_FILE} to those that the JVM trusts, and turns {@code HTTPS_PROXY},
     * {@code HTTP_PROXY} and {@code NO_PROXY} into the system properties that Java's HTTP clients read. Certificates
     * and host names are still verified. Clients that were created earlier are not affected.
     *
     * <p>Outside a sandbox, which is where {@code OPENSHELL_SANDBOX} is not set, this does nothing.
     *
     * @throws IllegalStateException if the sandbox names a bundle or a proxy that cannot be used
     */
    public static synchronized void configure() {
        if (!configured) {
            System.getProperties().putAll(settings(System.getenv(), System.getProperties()));
            configured = true;
        }
    }

    /**
     * The entry point of {@code -javaagent}, which calls {@link #configure()}.
     *
     * @param options ignored
     */
    public static void premain(@Nullable String options) {
        configure();
    }

    /** The system properties to set, all worked out before any is changed. */
    static Map<String, String> settings(Map<String, String> environment, Properties current) {
        if (environment.getOrDefault("OPENSHELL_SANDBOX", "").isEmpty()) {
            return Map.of();
        }
        Map<String, String> settings = new HashMap<>(ProxySettings.from(environment, current));
        String bundle = environment.getOrDefault("SSL_CERT_FILE", "");
        if (!bundle.isEmpty()) {
            settings.putAll(TrustSettings.including(Path.of(bundle)));
        }
        return settings;
    }
}
