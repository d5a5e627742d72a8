package io.github.openshell4j.it.consumer;

import static io.github.openshell4j.it.consumer.Shop.GENERATED;
import static io.github.openshell4j.it.consumer.Shop.POLICY;
import static io.github.openshell4j.it.consumer.Shop.assertVerified;
import static io.github.openshell4j.it.consumer.Shop.committedIn;
import static io.github.openshell4j.it.consumer.Shop.replaceInPom;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.it.harness.ConsumerProject;
import io.github.openshell4j.it.harness.Jars;
import java.io.File;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Builds in which a processor of the test's own making stands before ours, or around it. */
@Tag("slow")
@Execution(ExecutionMode.CONCURRENT)
class OtherProcessorsIT {
    private static final String HEADER = """
            import java.lang.reflect.*;
            import java.util.*;
            import javax.annotation.processing.*;
            import javax.lang.model.SourceVersion;
            import javax.lang.model.element.TypeElement;

            @SupportedAnnotationTypes("*")
            @SupportedSourceVersion(SourceVersion.RELEASE_17)
            public class Other extends AbstractProcessor {
            """;

    @TempDir
    Path folder;

    @Test
    void aProcessorThatClaimsEverythingSilencesOursAndTheBuildSaysSo() {
        ConsumerProject shop = behind("""
                public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
                    return true;
                }
                """, "");
        shop.maven("test").assertFailedWith("did not run", "first");
    }

    @Test
    void anEnvironmentWrappedAsInIntellijGivesTheSamePolicy() {
        ConsumerProject shop = behind("""
                private Processor ours;

                public void init(ProcessingEnvironment real) {
                    ClassLoader loader = getClass().getClassLoader();
                    ours = ServiceLoader.load(Processor.class, loader).stream()
                            .filter(found -> found.type() != Other.class).findFirst().orElseThrow().get();
                    ours.init((ProcessingEnvironment) Proxy.newProxyInstance(
                            loader, new Class<?>[] {ProcessingEnvironment.class},
                            (proxy, method, arguments) -> method.invoke(real, arguments)));
                }

                public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
                    return ours.process(annotations, round);
                }
                """, "<annotationProcessors><processor>Other</processor></annotationProcessors>");
        assertVerified(shop.maven("test"));
        assertThat(shop.read(GENERATED)).isEqualTo(shop.read(POLICY));
    }

    private ConsumerProject behind(String members, String configuration) {
        ConsumerProject other = new ConsumerProject(folder.resolve("other"))
                .write("Other.java", HEADER + members + "}")
                .write("META-INF/services/javax.annotation.processing.Processor", "Other");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                other.path("Other.java").toString()))
                .isZero();
        return replaceInPom(
                committedIn(folder.resolve("shop")),
                "<annotationProcessorPaths>.*</annotationProcessorPaths>",
                configuration + "<compilerArgs><arg>-processorpath</arg><arg>" + other.root() + File.pathSeparator
                        + Jars.of("processor") + "</arg></compilerArgs>");
    }
}
