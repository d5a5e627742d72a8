package io.github.openshell4j.core.policy;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A ceiling for policies: a policy, plus the fields that only a maximum may have.
 *
 * @param metadata present in a managed maximum
 * @param reviews the reason for each endpoint, or item of {@code rules}, that is marked as needing review
 */
public record Maximum(SourcedPolicy ceiling, @Nullable Metadata metadata, Map<FieldPath, String> reviews) {
    public Maximum {
        reviews = Collections.unmodifiableMap(new LinkedHashMap<>(reviews));
    }

    /** A maximum that is just a policy. */
    public static Maximum of(SourcedPolicy ceiling) {
        return new Maximum(ceiling, null, Map.of());
    }

    /** Identifies a managed maximum and says how changes under it may be admitted. */
    public record Metadata(
            String policyId, long version, List<Mode> allowedModes, Mode defaultMode, String auditLabel) {
        public Metadata {
            allowedModes = List.copyOf(allowedModes);
        }
    }

    /** Whether a proposal always waits for a person, or only when it reaches a region marked for review. */
    public enum Mode implements Keyword {
        ASK,
        AUTO;

        @Override
        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
