package io.github.openshell4j.junit;

import static io.github.openshell4j.junit.Fixture.APP;
import static io.github.openshell4j.junit.Fixture.CONFIG;
import static io.github.openshell4j.junit.Fixture.JAVA;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NeighboursTest {
    private static final String DECLARING = "// @openshell fs read /models\nclass App {}";

    private Fixture application;
    private Fixture library;

    @BeforeEach
    void commit(@TempDir Path folder) {
        application = new Fixture(folder.resolve("my app"))
                .declaring()
                .testedBy("@VerifyPolicy class T {}")
                .committed();
        library = new Fixture(folder.resolve("lib"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"target/classes", "target/lib-1.0.jar"})
    void aModuleThatDeclaresWithoutTheProcessorFailsUntilItIsExcluded(String entry) {
        library.write(APP, DECLARING).compile("-proc:none");
        jar("target/lib-1.0.jar");

        assertThat(application.dependingOn(library.path(entry)).update().failure())
                .contains("(src/main/java/App.java:1), but the openshell4j processor did not run there")
                .contains("<annotationProcessorPaths>", "`exclude = [\"lib\"]`");
        application
                .write(CONFIG, JAVA + "[libraries]\nexclude = [\"lib\"]\n")
                .run()
                .assertPassed();
    }

    @Test
    void aModuleThatDeclaresNothingNeedsNoProcessorUntilItTries() {
        library.write(APP, "class App {}").compile("-proc:none");
        application.dependingOn(library).run().assertPassed();

        library.write("Dockerfile", "# @openshell fs reed /models");
        assertThat(application.run().failure()).contains("cannot tell what the module in", "Dockerfile:1");
    }

    @Test
    void aJarOfTestsDoesNotBringItsModule() {
        library.write(APP, DECLARING).compile("-proc:none");
        application.dependingOn(jar("target/lib-1.0-tests.jar")).run().assertPassed();
    }

    @Test
    void anEditThatWasNotCompiledIsStaleOnlyIfItChangesADeclaration() {
        library.write(APP, DECLARING).compile();
        application
                .dependingOn(library)
                .write(CONFIG, JAVA + "[libraries]\ninclude = [\"lib\"]\n")
                .committed();

        library.write(APP, "\n\n" + DECLARING);
        application.run().assertPassed();

        for (String edited : new String[] {DECLARING.replace("models", "other"), "class App {}"}) {
            library.write(APP, edited);
            assertThat(application.update().failure()).contains("lib is stale").endsWith("mvn clean test");
        }
    }

    @Test
    void theDeclarationsMayComeFromAnotherOutputOfTheModule() throws IOException {
        library.write(APP, DECLARING).compile().write("build/classes/kotlin/main/AppKt.class", "");
        application
                .dependingOn(jar("target/lib-1.0.jar"))
                .dependingOn(library.path("build/classes/kotlin/main"))
                .write(CONFIG, JAVA + "[libraries]\ninclude = [\"lib\"]\n");
        Files.move(library.path("target/classes"), library.path("target/elsewhere"));

        assertThat(application.committed().read(Fixture.POLICY)).contains("/models");
    }

    private Path jar(String name) {
        String[] arguments = {
            "cf",
            library.path(name).toString(),
            "-C",
            library.path("target/classes").toString(),
            "."
        };
        assertThat(ToolProvider.findFirst("jar").orElseThrow().run(System.out, System.err, arguments))
                .isZero();
        return library.path(name);
    }
}
