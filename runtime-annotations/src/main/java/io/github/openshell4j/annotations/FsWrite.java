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
 * Declares that this code writes, and may read, the files below a directory.
 *
 * <p>OpenShell creates a missing path as a directory, so name the directory and not a file in it.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
@Repeatable(FsWrite.List.class)
public @interface FsWrite {
    /** The absolute path in the sandbox. It covers everything below it, and is not a glob. */
    String path();

    /** Why the code needs this. It becomes a comment in the policy, for reviewers. */
    String reason();

    /** Which lines of this file lint treats as covered. It never changes what is granted. */
    Scope scope() default Scope.NEXT;

    /** Holds repeated uses of {@link FsWrite}; the compiler writes it for you. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target({TYPE, METHOD, CONSTRUCTOR, FIELD, LOCAL_VARIABLE, PACKAGE, MODULE})
    @interface List {
        /** The uses, in the order they were written. */
        FsWrite[] value();
    }
}
