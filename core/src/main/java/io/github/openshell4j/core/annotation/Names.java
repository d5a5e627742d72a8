package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.annotation.ClassPath.Visibility;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Java's rules for what a name means (Java Language Specification, chapter 6). */
final class Names {
    private static final int MAX_INHERITANCE_DEPTH = 200;
    private static final int MAX_NAME_PARTS = 100;

    /** What a search for a field found. With neither a field nor an obstacle, there is no such field. */
    record FieldLookup(Type.@Nullable Field field, Obstacle obstacle, String culprit) {
        static final FieldLookup ABSENT = new FieldLookup(null, Obstacle.NONE, "");

        static FieldLookup blockedBy(Type missing) {
            return new FieldLookup(null, Obstacle.MISSING_TYPE, missing.binaryName);
        }

        boolean isAbsent() {
            return field == null && obstacle == Obstacle.NONE;
        }

        /** Two places that are searched alike cannot both have the field, since javac would call that ambiguous. */
        FieldLookup or(FieldLookup other) {
            return field != null || other.isAbsent() ? this : other;
        }
    }

    enum Obstacle {
        NONE,
        MISSING_TYPE,
        LOCAL_NAME
    }

    private final Types types;
    private int depth;

    Names(Types types) {
        this.types = types;
    }

    /** The type with a simple or dotted name, which is {@linkplain Type#missing missing} if it cannot be found. */
    Type type(List<String> name, Scope scope) {
        return qualified(simpleType(name.get(0), scope), name, scope.unit());
    }

    FieldLookup field(List<String> name, Scope scope) {
        FieldLookup variable = simpleField(name.get(0), scope);
        if (name.size() == 1 || variable.obstacle() == Obstacle.LOCAL_NAME) {
            return variable;
        }
        if (variable.field() != null) {
            return FieldLookup.ABSENT; // a field of an object, which is never constant
        }
        return fieldOf(type(name.subList(0, name.size() - 1), scope), name.get(name.size() - 1), new HashSet<>());
    }

    private Type qualified(@Nullable Type first, List<String> name, Unit unit) {
        Type type = first;
        if (name.size() > MAX_NAME_PARTS) {
            return Type.missing(name.get(0) + "...");
        }
        for (int i = 1; i < name.size(); i++) {
            if (type == null) {
                type = types.topLevel(String.join(".", name.subList(0, i)), name.get(i), unit);
            } else {
                Type member = memberOf(type, name.get(i), new HashSet<>());
                type = member == null ? Type.missing(type.binaryName + "." + name.get(i)) : member;
            }
        }
        return type == null ? Type.missing(String.join(".", name)) : type;
    }

    private @Nullable Type simpleType(String name, Scope start) {
        for (Scope scope = start; scope != null; scope = scope.outer()) {
            Type member = scope.type() == null ? null : memberOf(scope.type(), name, new HashSet<>());
            if (member != null || scope.locals().contains(name)) {
                return member == null ? Type.missing(name) : member;
            }
        }
        Unit unit = start.unit();
        Type type = unit.types.get(name);
        type = type != null ? type : importedType(name, unit, false);
        type = type != null ? type : types.topLevel(unit.packageName, name, unit);
        type = type != null ? type : importedType(name, unit, true);
        return type != null ? type : types.topLevel("java.lang", name, unit);
    }

    private @Nullable Type importedType(String name, Unit unit, boolean onDemand) {
        for (Unit.Import imported : unit.imports) {
            if (!onDemand && imported.names(name) && !imported.isStatic()) {
                return qualified(null, imported.name(), unit);
            }
            if ((onDemand ? imported.onDemand() : imported.names(name))
                    && !imported.container().isEmpty()) {
                Type container = qualified(null, imported.container(), unit);
                Type type = container.kind == Type.Kind.MISSING
                        ? types.topLevel(String.join(".", imported.container()), name, unit)
                        : imported.isStatic() ? memberOf(container, name, new HashSet<>()) : declared(container, name);
                if (type != null && isImportable(type.visibility, type, unit)) {
                    return type;
                }
                if (!onDemand && container.kind == Type.Kind.MISSING) {
                    return Type.missing(String.join(".", imported.name()));
                }
            }
        }
        return null;
    }

    private FieldLookup simpleField(String name, Scope start) {
        for (Scope scope = start; scope != null; scope = scope.outer()) {
            if (scope.locals().contains(name)) {
                return new FieldLookup(null, Obstacle.LOCAL_NAME, name);
            }
            FieldLookup found =
                    scope.type() == null ? FieldLookup.ABSENT : fieldOf(scope.type(), name, new HashSet<>());
            if (!found.isAbsent()) {
                return found;
            }
        }
        FieldLookup single = importedField(name, start.unit(), false);
        return single.isAbsent() ? importedField(name, start.unit(), true) : single;
    }

    private FieldLookup importedField(String name, Unit unit, boolean onDemand) {
        FieldLookup result = FieldLookup.ABSENT;
        for (Unit.Import imported : unit.imports) {
            if (imported.isStatic()
                    && (onDemand ? imported.onDemand() : imported.names(name))
                    && !imported.container().isEmpty()) {
                FieldLookup found = fieldOf(qualified(null, imported.container(), unit), name, new HashSet<>());
                Type.Field field = found.field();
                if (field == null || (field.isStatic && isImportable(field.visibility, field.owner, unit))) {
                    result = result.or(found);
                }
            }
        }
        return result;
    }

    private FieldLookup fieldOf(Type type, String name, Set<Type> path) {
        if (type.kind == Type.Kind.MISSING) {
            return FieldLookup.blockedBy(type);
        }
        Type.Field own = type.fields.get(name);
        if (own != null) {
            return new FieldLookup(own, Obstacle.NONE, "");
        }
        FieldLookup result = FieldLookup.ABSENT;
        for (Type supertype : unvisitedSupertypes(type, path)) {
            FieldLookup found = fieldOf(supertype, name, path);
            Type.Field field = found.field();
            if (field == null || isInherited(field.visibility, field.owner, type)) {
                result = result.or(found);
            }
        }
        return result;
    }

    /** A supertype that is missing is taken to have no member types: few do, and fewer still hide another. */
    private @Nullable Type memberOf(Type type, String name, Set<Type> path) {
        Type own = declared(type, name);
        if (own != null) {
            return own;
        }
        for (Type supertype : unvisitedSupertypes(type, path)) {
            Type member = memberOf(supertype, name, path);
            if (member != null && isInherited(member.visibility, member, type)) {
                return member;
            }
        }
        return null;
    }

    private @Nullable Type declared(Type type, String name) {
        return type.kind == Type.Kind.COMPILED ? types.compiled(type.binaryName + "$" + name) : type.members.get(name);
    }

    private List<Type> unvisitedSupertypes(Type type, Set<Type> visited) {
        if (!visited.add(type)) {
            return List.of();
        }
        if (visited.size() > MAX_INHERITANCE_DEPTH || depth > MAX_INHERITANCE_DEPTH) {
            return List.of(Type.missing(type.binaryName));
        }
        if (type.supertypes == null) {
            type.supertypes = List.of(); // seen while the names below are looked up, if inheritance is cyclic
            List<Type> supertypes = new ArrayList<>();
            depth++;
            try {
                for (List<String> name : type.supertypeNames) {
                    Type found = type.declaredIn == null ? types.compiled(name.get(0)) : type(name, type.declaredIn);
                    supertypes.add(found == null ? Type.missing(name.get(0)) : found);
                }
            } finally {
                depth--;
            }
            type.supertypes = supertypes;
        }
        return type.supertypes;
    }

    private static boolean isInherited(Visibility visibility, Type owner, Type heir) {
        return visibility != Visibility.PRIVATE
                && (visibility != Visibility.PACKAGE || owner.packageName.equals(heir.packageName));
    }

    private static boolean isImportable(Visibility visibility, Type owner, Unit unit) {
        return visibility == Visibility.PUBLIC
                || (visibility != Visibility.PRIVATE && owner.packageName.equals(unit.packageName));
    }
}
