package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/**
 * What a detector made of some files.
 *
 * @param unchecked a warning for all code that it could not read, so that none passes in silence
 */
public record Detection(List<Observation> observations, List<Diagnostic> unchecked) {
    public Detection {
        observations = List.copyOf(observations);
        unchecked = List.copyOf(unchecked);
    }

    /** All of several detections. */
    public static Detection of(List<Detection> parts) {
        List<Observation> observations = new ArrayList<>();
        List<Diagnostic> unchecked = new ArrayList<>();
        for (Detection part : parts) {
            observations.addAll(part.observations);
            unchecked.addAll(part.unchecked);
        }
        return new Detection(observations, unchecked);
    }
}
