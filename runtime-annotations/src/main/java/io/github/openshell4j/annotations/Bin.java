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

/**
 * Names a program that this code starts, and gives it the egress that is declared below in this file.
 *
 * <p>That holds to the end of the file or the next {@code Bin}, not only for the annotated element. To give one
 * destination to a program, use {@link Egress#bin}.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
@Repeatable(Bin.List.class)
public @interface Bin {
    /** The executable's real path in the sandbox: not a link or a script. */
    String value();

    /** Why the code needs this, for reviewers. */
    String reason() default "";

    /** With {@link Scope#FILE}, egress declared above this line is given to the program too. */
    Scope scope() default Scope.NEXT;

    /** Holds repeated uses of {@link Bin}; the compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
    @interface List {
        /** The uses, in the order they were written. */
        Bin[] value();
    }
}
