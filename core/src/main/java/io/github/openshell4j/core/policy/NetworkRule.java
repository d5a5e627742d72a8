package io.github.openshell4j.core.policy;

import java.util.List;

/**
 * Grants each of its binaries, and their child processes, each of its endpoints.
 *
 * @param name what logs call the rule; empty for its key
 * @param binaries real paths of executables, or globs over them
 */
public record NetworkRule(String name, List<Endpoint> endpoints, List<String> binaries) {
    public NetworkRule {
        endpoints = List.copyOf(endpoints);
        binaries = List.copyOf(binaries);
    }
}
