package io.github.openshell4j.core.policy;

import io.github.openshell4j.core.diagnostic.Location;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where each part of a policy came from. The reader and the generator both fill one, and every report reads it. */
public final class Origins {
    /** For a policy that was built in memory. */
    public static final Origins NONE = new Origins(Map.of());

    private final Map<FieldPath, List<Origin>> byField;

    public Origins(Map<FieldPath, List<Origin>> byField) {
        this.byField = Collections.unmodifiableMap(new LinkedHashMap<>(byField));
    }

    /** The origins recorded for exactly this part. In a policy that was read, there are none unless it was written. */
    public List<Origin> exactly(FieldPath field) {
        return byField.getOrDefault(field, List.of());
    }

    /** The origins of this part, or else of the nearest part that holds it. */
    public List<Origin> of(FieldPath field) {
        List<Origin> origins = exactly(field);
        return origins.isEmpty() && !field.steps().isEmpty() ? of(field.parent()) : origins;
    }

    /** Where to report a problem with this part. */
    public Location locate(FieldPath field) {
        List<Origin> origins = of(field);
        return origins.isEmpty()
                ? Location.of(field.toString())
                : origins.get(0).location();
    }

    public Map<FieldPath, List<Origin>> asMap() {
        return byField;
    }
}
