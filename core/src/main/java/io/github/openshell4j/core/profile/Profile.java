package io.github.openshell4j.core.profile;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Origins;
import java.nio.file.Path;
import java.util.List;

/**
 * A kind of credential, and where it may go.
 *
 * @param file where it was read from
 * @param shownAs that file's name in messages
 * @param envVars the variables of all its credentials, in the order written
 * @param hasCredentials whether it lists any credential, with variables or not
 * @param origins by paths such as {@code endpoints[0]}
 */
public record Profile(
        String id,
        Path file,
        String shownAs,
        List<String> envVars,
        boolean hasCredentials,
        List<Endpoint> endpoints,
        List<String> binaries,
        Origins origins) {
    public Profile {
        envVars = List.copyOf(envVars);
        endpoints = List.copyOf(endpoints);
        binaries = List.copyOf(binaries);
    }
}
