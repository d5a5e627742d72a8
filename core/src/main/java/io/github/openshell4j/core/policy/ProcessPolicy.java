package io.github.openshell4j.core.policy;

/** The identity a sandbox runs as. An empty value leaves the choice to the image. */
public record ProcessPolicy(String runAsUser, String runAsGroup) {
    public static final ProcessPolicy UNSET = new ProcessPolicy("", "");
}
