package io.github.openshell4j.junit;

import static io.github.openshell4j.junit.Fixture.APP;
import static io.github.openshell4j.junit.Fixture.CONFIG;
import static io.github.openshell4j.junit.Fixture.JAVA;
import static io.github.openshell4j.junit.Fixture.POLICY;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StalenessTest {
    private static final String SETTINGS = JAVA + """
            [providers]
            profiles_dir = "profiles"
            [policy]
            base = "base.yaml"
            """;
    private static final String PROFILE = """
            id: api
            display_name: API
            credentials: [{name: key, env_vars: [API_KEY]}]
            endpoints: [{host: keys.example.com, port: 443, protocol: rest, access: read-only, enforcement: enforce}]
            binaries: [/usr/bin/curl]
            """;

    private Fixture module;

    @BeforeEach
    void commit(@TempDir Path root) {
        module = new Fixture(root)
                .write(CONFIG, SETTINGS)
                .write("base.yaml", "version: 1\n")
                .write("profiles/api.yaml", PROFILE)
                .declaring("egress api.example.com:443", "provider API_KEY")
                .testedBy("@VerifyPolicy class T {}")
                .committed();
    }

    static Stream<List<String>> editsThatChangeTheResult() {
        return Stream.of(
                List.of(APP, "class App {}"),
                List.of("src/main/java/Typeless.java", "// @openshell fs read /models"),
                List.of("Dockerfile", "# @openshell fs read /models"),
                List.of(CONFIG, SETTINGS + "include_workdir = false"),
                List.of("pom.xml", "<project><artifactId>renamed</artifactId></project>"),
                List.of("base.yaml", "version: 1\nlandlock: {compatibility: hard_requirement}"),
                List.of("profiles/api.yaml", PROFILE.replace("keys.", "other.")));
    }

    @ParameterizedTest
    @MethodSource("editsThatChangeTheResult")
    void anEditThatWasNotCompiledIsStaleEvenForTheUpdate(List<String> fileAndText) {
        String committed = module.read(POLICY);
        module.write(fileAndText.get(0), fileAndText.get(1));
        assertThat(module.update().failure()).contains("is stale").endsWith("to fix: mvn clean test");
        assertThat(module.read(POLICY)).isEqualTo(committed);
    }

    @Test
    void anEditThatChangesNoDeclarationPassesWithoutACompile() {
        module.write(APP, "\n\n" + module.read(APP) + "class More {}")
                .write(CONFIG, "# ours\n" + SETTINGS)
                .write("Dockerfile", "FROM scratch")
                .run()
                .assertPassed();
    }

    @Test
    void aLibrarysOwnDeclarationsCanBeStaleToo() {
        module.write(CONFIG, "[libraries]\nname = \"lib\"\n")
                .declaring("egress a.example.com:443")
                .committed();
        module.write(APP, module.read(APP).replace("a.example", "b.example"));
        assertThat(module.run().failure()).contains("is stale");
    }

    @Test
    void aFaultInAFileThatWasNotCompiledIsLocated() {
        assertThat(module.write("Dockerfile", "\n# @openshell fs reed /models")
                        .run()
                        .failure())
                .startsWith("Dockerfile:2");
    }

    @Test
    void aProcessorThatNeverRanFailsWithTheSetup(@TempDir Path other) {
        Fixture without = new Fixture(other)
                .write(APP, "class App {}")
                .compile("-proc:none")
                .testedBy("@VerifyPolicy class T {}");
        assertThat(without.dependingOn(module).update().failure())
                .contains("the openshell4j processor did not run", "<annotationProcessorPaths>", "mvn clean test");
    }

    @Test
    void oldOutputDoesNotHideThatTheProcessorIsOff() throws IOException {
        Files.setLastModifiedTime(
                module.path("target/classes/META-INF/openshell/build.json"),
                FileTime.fromMillis(System.currentTimeMillis() - 60_000));
        module.write(APP, module.read(APP) + "class More {}").compile("-proc:none");
        assertThat(module.run().failure())
                .contains("the openshell4j processor did not run", "<annotationProcessorPaths>");
    }

    @Test
    void aPomThatTurnsTheProcessorOffFailsBeforeTheNextCompile() {
        String pom = module.read("pom.xml");
        String lombok = "<annotationProcessorPaths>lombok</annotationProcessorPaths>";
        for (String off : List.of("<proc> none </proc>", "<arg>-proc:none</arg>", lombok)) {
            assertThat(module.write("pom.xml", pom.replace("</project>", off + "</project>"))
                            .run()
                            .failure())
                    .contains("pom.xml turned it off", "<annotationProcessorPaths>");
        }
        for (String on : List.of(
                "<!-- <proc>none</proc> -->",
                "<executions><proc>none</proc></executions>",
                "<profiles><executions></executions><proc>none</proc></profiles>",
                lombok.replace("lombok", "openshell4j-processor"))) {
            module.write("pom.xml", pom.replace("</project>", on + "</project>"))
                    .run()
                    .assertPassed();
        }
    }

    @Test
    void anotherLayoutNamesItsClasses() throws IOException {
        Files.move(module.path("target/classes"), module.path("target/main"));
        assertThat(module.run().failure()).contains("openshell.classes");
        module.parameter("openshell.classes", module.path("target/main").toString())
                .run()
                .assertPassed();
    }
}
