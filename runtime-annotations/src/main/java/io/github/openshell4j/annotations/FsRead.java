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

/** Declares that this code reads or executes a file, or the files below a directory. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
@Repeatable(FsRead.List.class)
public @interface FsRead {
    /** The absolute path in the sandbox. It covers everything below it, and is not a glob. */
    String path();

    /** Why the code needs this, for reviewers. */
    String reason() default "";

    /** Which lines of this file lint treats as covered. It never changes what is granted. */
    Scope scope() default Scope.NEXT;

    /** Holds repeated uses of {@link FsRead}; the compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
    @interface List {
        /** The uses, in the order they were written. */
        FsRead[] value();
    }
}
