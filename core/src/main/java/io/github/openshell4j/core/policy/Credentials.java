package io.github.openshell4j.core.policy;

/**
 * What the proxy may do with secrets on an endpoint.
 *
 * @param boundProvider the provider that {@code credential_binding} names
 */
public record Credentials(
        String boundProvider,
        boolean requestBodyRewrite,
        boolean websocketRewrite,
        boolean allowUninspected,
        String signing,
        String signingService,
        String signingRegion) {
    public static final Credentials NONE = new Credentials("", false, false, false, "", "", "");
}
