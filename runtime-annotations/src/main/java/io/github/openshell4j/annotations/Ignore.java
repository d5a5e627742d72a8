package io.github.openshell4j.annotations;

import static java.lang.annotation.ElementType.CONSTRUCTOR;
import static java.lang.annotation.ElementType.FIELD;
import static java.lang.annotation.ElementType.LOCAL_VARIABLE;
import static java.lang.annotation.ElementType.METHOD;
import static java.lang.annotation.ElementType.MODULE;
import static java.lang.annotation.ElementType.PACKAGE;
import static java.lang.annotation.ElementType.TYPE;

import java.lang.annotation.Documented;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Tells lint that access here is left undeclared on purpose. It grants nothing. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
@Repeatable(Ignore.List.class)
public @interface Ignore {
    /** The kind of access. */
    Kind kind() default Kind.ALL;

    /** The one host that is declined, so that its denials in logs lead to no suggestion. Needs {@link Kind#NET}. */
    String host() default "";

    /** Why the access is not declared. */
    String reason();

    /** Which lines of this file lint treats as covered. It never changes what is granted. */
    Scope scope() default Scope.NEXT;

    /** A kind of access that lint looks for. */
    enum Kind {
        /** Network calls. */
        NET,
        /** File writes. */
        FS,
        /** Reads of variables that look like secrets. */
        ENV,
        /** Starts of other programs. */
        EXEC,
        /** All of these. */
        ALL
    }

    /** Holds repeated uses of {@link Ignore}; the compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
    @interface List {
        /** The uses, in the order they were written. */
        Ignore[] value();
    }
}
