package io.github.openshell4j.core.generation;

import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the sections of a policy share while it is built: the base policy, the origins so far and the diagnostics. */
final class Draft {
    private final SourcedPolicy base;
    private final Diagnostics diagnostics;
    private final Map<FieldPath, Set<Origin>> cited = new LinkedHashMap<>();

    Draft(SourcedPolicy base, Diagnostics diagnostics) {
        this.base = base;
        this.diagnostics = diagnostics;
    }

    SourcedPolicy base() {
        return base;
    }

    Diagnostics diagnostics() {
        return diagnostics;
    }

    void cite(FieldPath field, Collection<Origin> origins) {
        cited.putIfAbsent(field, new LinkedHashSet<>());
        cited.get(field).addAll(origins);
    }

    /** Takes over the origins of a section whose parts keep the addresses that they have in the base policy. */
    void citeBase(FieldPath section) {
        for (Map.Entry<FieldPath, List<Origin>> field : base.origins().asMap().entrySet()) {
            if (field.getKey().steps().indexOf(section.steps().get(0)) == 0) {
                cite(field.getKey(), field.getValue());
            }
        }
    }

    Origins origins() {
        Map<FieldPath, List<Origin>> origins = new LinkedHashMap<>();
        for (Map.Entry<FieldPath, Set<Origin>> field : cited.entrySet()) {
            origins.put(field.getKey(), List.copyOf(field.getValue()));
        }
        return new Origins(origins);
    }
}
