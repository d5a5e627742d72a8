package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.annotation.ClassPath.Visibility;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class or interface, from source or from the class path, as far as looking up a name needs it. */
final class Type {
    /** Where a type's declaration was found. */
    enum Kind {
        SOURCE,
        COMPILED,
        /** Named by the code, but neither in the sources nor on the class path. */
        MISSING
    }

    final Kind kind;
    final String packageName;
    final String binaryName;
    final Visibility visibility;
    final Map<String, Field> fields = new HashMap<>();

    /** The member types of a type in source. */
    final Map<String, Type> members = new HashMap<>();

    /** As written in source; a binary name in a single part if compiled. */
    final List<List<String>> supertypeNames = new ArrayList<>();

    /** In which the names of a source type's supertypes are looked up. */
    final @Nullable Scope declaredIn;

    /** Filled when first needed. */
    @Nullable
    List<Type> supertypes;

    Type(Kind kind, String packageName, String binaryName, Visibility visibility, @Nullable Scope declaredIn) {
        this.kind = kind;
        this.packageName = packageName;
        this.binaryName = binaryName;
        this.visibility = visibility;
        this.declaredIn = declaredIn;
    }

    static Type missing(String name) {
        return new Type(Kind.MISSING, "", name, Visibility.PUBLIC, null);
    }

    static String qualify(String packageName, String simpleName) {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }

    /** A field, which has a value already, an initializer to fold, or neither. */
    static final class Field {
        final Type owner;
        final Visibility visibility;
        final boolean isStatic;
        final @Nullable Initializer initializer;

        @Nullable
        Object value;

        Field(Type owner, Visibility visibility, boolean isStatic, @Nullable Initializer initializer) {
            this.owner = owner;
            this.visibility = visibility;
            this.isStatic = isStatic;
            this.initializer = initializer;
        }
    }

    /**
     * The expression that a final field is set to.
     *
     * @param typeName the last token of the field's type
     */
    record Initializer(String typeName, int token, Scope scope) {}
}
