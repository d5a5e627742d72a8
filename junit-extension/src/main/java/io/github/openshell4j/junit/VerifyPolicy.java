package io.github.openshell4j.junit;

import io.github.openshell4j.prover.Assumption;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.platform.commons.annotation.Testable;

/**
 * A test that fails when the committed policy differs from the one that the code declares, or when that policy is not
 * proved to stay within a maximum.
 *
 * <pre>
 * &#64;VerifyPolicy(maximum = "openshell/maximum.yaml")
 * class SandboxPolicyTest {}
 * </pre>
 *
 * <p>On a class it adds one test, whether or not the class has others. On a method it makes that method a test, whose
 * body runs once the policy has passed. Either way, tests can take a {@link SandboxPolicy} as a parameter. It also works
 * as a meta-annotation, and subclasses inherit it.
 *
 * <p>{@code -Dopenshell.update=true} rewrites the committed files. It never writes the maximum, accepts nothing that
 * fails the maximum, and is refused when the variable {@code CI} is set. Files are relative to the module's root.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@Test
@Testable
@ExtendWith(VerifyPolicyExtension.class)
public @interface VerifyPolicy {

    /** The committed policy. */
    String policy() default "openshell/policy.yaml";

    /** The committed providers file, which must exist once the code declares a credential. Empty checks none. */
    String providers() default "openshell/providers.json";

    /** The policy that bounds this one, with the rules of its providers. Empty proves nothing. */
    String maximum() default "";

    /** The facts about the image that a proof may not assume. Any other that it needs is printed. */
    Assumption[] refuse() default {};

    /** Whether a grant that the maximum marks for review fails the test. Otherwise it is printed. */
    boolean failOnReview() default false;

    /** The time limit of each proof, after which the test fails as undecided. */
    int timeoutSeconds() default 10;
}
