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

/** Declares the identity that the sandbox runs as. It needs a user, a group or both. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
@Repeatable(RunAs.List.class)
public @interface RunAs {
    /** {@code sandbox}, or a user id other than 0. */
    String user() default "";

    /** {@code sandbox}, or a group id other than 0. */
    String group() default "";

    /** Why the code needs this, for reviewers. */
    String reason() default "";

    /** Taken, as by every declaration; an identity always holds for the whole sandbox. */
    Scope scope() default Scope.NEXT;

    /** Holds repeated uses of {@link RunAs}; the compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
    @interface List {
        /** The uses, in the order they were written. */
        RunAs[] value();
    }
}
