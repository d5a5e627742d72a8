package io.github.openshell4j.junit;

import org.junit.jupiter.api.extension.BeforeTestExecutionCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.platform.commons.support.AnnotationSupport;

/** Verifies before an annotated method, and supplies policies. An annotated class's own test is {@link PolicyEngine}'s. */
final class VerifyPolicyExtension implements BeforeTestExecutionCallback, ParameterResolver {
    private static final Namespace MODULES = Namespace.create(VerifyPolicyExtension.class);

    @Override
    public void beforeTestExecution(ExtensionContext context) {
        AnnotationSupport.findAnnotation(context.getTestMethod(), VerifyPolicy.class)
                .ifPresent(annotation -> Verification.run(annotation, settings(context), () -> module(context)));
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == SandboxPolicy.class;
    }

    @Override
    public SandboxPolicy resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return new SandboxPolicy(module(context), Proofs.prover(nearestAnnotation(context)));
    }

    private static VerifyPolicy nearestAnnotation(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getElement(), VerifyPolicy.class)
                .orElseGet(() -> nearestAnnotation(context.getParent().orElseThrow()));
    }

    /** Reads the sources once for all the tests of a module, also when they run in parallel. */
    private static CompiledModule module(ExtensionContext context) {
        Class<?> test = context.getRequiredTestClass();
        Build build = Build.of(test, settings(context));
        return context.getRoot()
                .getStore(MODULES)
                .getOrComputeIfAbsent(
                        build, unused -> CompiledModule.of(build, test.getClassLoader()), CompiledModule.class);
    }

    private static Settings settings(ExtensionContext context) {
        return new Settings(context::getConfigurationParameter, System.getenv());
    }
}
