package io.github.openshell4j.core.annotation;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One level of what is visible at a place: a file, the body of a type, or the code of one member.
 *
 * @param type whose members are visible at this level
 * @param locals the names of the variables and classes declared anywhere in the code of this level
 */
record Scope(Unit unit, @Nullable Scope outer, @Nullable Type type, Set<String> locals) {
    static Scope of(Unit unit) {
        return new Scope(unit, null, null, Set.of());
    }

    Scope inBodyOf(Type inner) {
        return new Scope(unit, this, inner, Set.of());
    }

    Scope inCode() {
        return new Scope(unit, this, null, new HashSet<>());
    }
}
