package io.github.openshell4j.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClasspathRoots;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectUniqueId;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.Filter;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.testkit.engine.EventType;

/** No policy is committed here, so each verification that runs shows as a failure. */
class DiscoveryTest {
    private static final String MISSING = "openshell/policy.yaml does not exist yet";

    private Fixture module;

    @BeforeEach
    void compile(@TempDir Path root) {
        module = new Fixture(root).declaring();
    }

    @Test
    void aClassWithoutMethodsIsOneTest() {
        Fixture.Run run = module.testedBy("@VerifyPolicy class T {}").run();
        assertThat(run.started()).containsExactly("verifyPolicy");
        assertThat(run.failure()).startsWith(MISSING);
    }

    @Test
    void aClassWithMethodsVerifiesOnceAndRunsThem() {
        Fixture.Run run = module.testedBy(
                        "@VerifyPolicy class T { @Test void a() {} @Nested class N { @Test void b(SandboxPolicy p) {} } }")
                .run();
        assertThat(run.started()).containsExactly("verifyPolicy", "a()", "b(SandboxPolicy)");
        assertThat(run.failure()).startsWith(MISSING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@VerifyPolicy", "@Test @VerifyPolicy"})
    void aMethodIsATestWhoseBodyRunsOnceThePolicyPasses(String annotations) {
        Fixture.Run run = module.testedBy("class T { " + annotations + " void m() { Assertions.fail(\"body\"); } }")
                .run();
        assertThat(run.started()).containsExactly("m()");
        assertThat(run.failure()).startsWith(MISSING);
        assertThat(module.update().failure()).isEqualTo("body");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@Ours class T {}",
                "class T { @Ours void m() {} }",
                "class T extends Base {} @Ours abstract class Base {}",
                "class T implements Base {} @Ours interface Base {}",
                "class T { @Nested @Ours class Inner {} }"
            })
    void worksAsAMetaAnnotationAndThroughInheritanceAndNesting(String source) {
        module.testedBy(source
                + " @Retention(RetentionPolicy.RUNTIME) @VerifyPolicy(policy = \"ours.yaml\") @interface Ours {}");
        assertThat(module.run().failure()).startsWith("ours.yaml does not exist yet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"private void m() {}", "static void m() {}", "int m() { return 0; }"})
    void aMethodThatJupiterWouldPassOverFails(String method) {
        // Jupiter logs a warning about these methods, which would read as one about this build.
        Logger launcher = Logger.getLogger("org.junit.platform.launcher");
        launcher.setLevel(Level.SEVERE);
        try {
            assertThat(module.testedBy("class T { @VerifyPolicy " + method + " }")
                            .run()
                            .failure())
                    .startsWith("`@VerifyPolicy` cannot run `m`");
            assertThat(module.testedBy("class T extends Base {} abstract class Base { @VerifyPolicy " + method + " }")
                            .run()
                            .failure())
                    .startsWith("`@VerifyPolicy` cannot run `m`");
        } finally {
            launcher.setLevel(null);
        }
    }

    @Test
    void aDisabledClassIsReportedAsSkipped() {
        assertThat(module.testedBy("@Disabled(\"later\") @VerifyPolicy class T {}")
                        .run()
                        .events())
                .filteredOn(event -> event.getType() == EventType.SKIPPED)
                .extracting(event -> event.getRequiredPayload(String.class))
                .containsExactly("later");
    }

    @Test
    void theLauncherFindsTheTestByClassByScanningByIdAndByTag() {
        module.testedBy("@Tag(\"security\") @VerifyPolicy class T {}");
        String id = "[engine:openshell4j]/[class:T]/[check:verifyPolicy]";
        assertThat(discover(test -> selectClass(test))).isEqualTo(1);
        assertThat(discover(test -> selectUniqueId(id))).isEqualTo(1);
        assertThat(discover(test -> selectClasspathRoots(Set.of(module.path("target/test-classes")))
                        .get(0)))
                .isEqualTo(1);
        assertThat(discover(test -> selectClass(test), TagFilter.includeTags("security")))
                .isEqualTo(1);
        assertThat(discover(test -> selectClass(test), TagFilter.excludeTags("security")))
                .isZero();
    }

    @Test
    void aRunThatIncludesOnlyJupiterIsStopped() {
        module.testedBy("@VerifyPolicy class T {}");
        assertThatThrownBy(() -> discover(test -> selectClass(test), EngineFilter.includeEngines("junit-jupiter")))
                .hasMessageContaining("`@VerifyPolicy` on `T` would be skipped: add `openshell4j`");
        assertThat(discover(test -> selectClass(test), EngineFilter.includeEngines("junit-jupiter", "openshell4j")))
                .isEqualTo(1);
    }

    private long discover(Function<Class<?>, DiscoverySelector> selector, Filter<?>... filters) {
        return module.withTestClass(test -> LauncherFactory.create()
                .discover(LauncherDiscoveryRequestBuilder.request()
                        .selectors(selector.apply(test))
                        .filters(filters)
                        .build())
                .countTestIdentifiers(TestIdentifier::isTest));
    }
}
