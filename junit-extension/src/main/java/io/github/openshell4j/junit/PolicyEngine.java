package io.github.openshell4j.junit;

import java.util.Map;
import java.util.Optional;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.ExecutionRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.discovery.EngineDiscoveryRequestResolver;

/**
 * Runs the test that {@link VerifyPolicy} adds to a class. Jupiter passes over a class without test methods, so this
 * cannot be left to an extension. It is public only for JUnit to load.
 */
public final class PolicyEngine implements TestEngine {
    static final String ID = "openshell4j";

    private final Map<String, String> environment;

    public PolicyEngine() {
        this(System.getenv());
    }

    PolicyEngine(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public String getId() {
        return ID;
    }

    @Override
    public TestDescriptor discover(EngineDiscoveryRequest request, UniqueId uniqueId) {
        EngineDescriptor engine = new EngineDescriptor(uniqueId, "OpenShell policy");
        EngineDiscoveryRequestResolver.<EngineDescriptor>builder()
                .addClassContainerSelectorResolver(PolicyClass::holdsTests)
                .addSelectorResolver(new PolicyClassResolver())
                .build()
                .resolve(request, engine);
        return engine;
    }

    @Override
    public void execute(ExecutionRequest request) {
        Settings settings = new Settings(request.getConfigurationParameters()::get, environment);
        execute(request.getRootTestDescriptor(), settings, request.getEngineExecutionListener());
    }

    private static void execute(TestDescriptor node, Settings settings, EngineExecutionListener listener) {
        Optional<String> disabled = node instanceof PolicyClass type ? type.whyDisabled() : Optional.empty();
        if (disabled.isPresent()) {
            listener.executionSkipped(node, disabled.get());
            return;
        }
        listener.executionStarted(node);
        for (TestDescriptor child : node.getChildren()) {
            execute(child, settings, listener);
        }
        listener.executionFinished(
                node,
                node instanceof PolicyClass.Check check ? run(check, settings) : TestExecutionResult.successful());
    }

    private static TestExecutionResult run(PolicyClass.Check check, Settings settings) {
        try {
            check.run(settings);
            return TestExecutionResult.successful();
        } catch (RuntimeException | AssertionError | LinkageError e) {
            return TestExecutionResult.failed(e);
        }
    }
}
