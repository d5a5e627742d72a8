package io.github.openshell4j.core.annotation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The compiled classes that annotations may take constants from. */
public interface ClassPath {
    /** The class with a binary name such as {@code a.b.Outer$Inner}. */
    Optional<CompiledClass> find(String binaryName);

    /** How far a member can be seen. */
    enum Visibility {
        PRIVATE,
        PACKAGE,
        PROTECTED,
        PUBLIC
    }

    /**
     * What Java's scoping rules need to know about a class.
     *
     * @param supertypes the binary names of its direct supertypes
     */
    record CompiledClass(Visibility visibility, List<String> supertypes, Map<String, CompiledField> fields) {}

    /**
     * A field of a compiled class.
     *
     * @param constant its value, as {@code VariableElement.getConstantValue()} gives it
     */
    record CompiledField(
            Visibility visibility,
            boolean isStatic,
            @Nullable Object constant) {}
}
