package io.github.openshell4j.core.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.testing.Tree;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnnamedLibraryTest {
    @TempDir
    Path root;

    private Tree module(String buildFile) {
        return new Tree(root)
                .with(buildFile, "<project><groupId>acme</groupId><artifactId>search</artifactId></project>")
                .with(
                        "src/main/java/search/Client.java",
                        "// @openshell egress a.example.com:443 access=full reason=r");
    }

    private Project project() {
        return Project.at(root).open();
    }

    @ParameterizedTest
    @CsvSource({"pom.xml, acme:search", "build.gradle.kts, search"})
    void compilesWithoutAConfigAndCarriesItsEgress(String buildFile, String name) {
        module(buildFile);

        Generation compiled = project().generateWithoutLibraries();

        assertThat(compiled.diagnostics())
                .singleElement()
                .asString()
                .contains("Client.java:1", "info: [AssumedLibrary]", "`" + name + "`");
        assertThat(compiled.policy().policy().rules()).isEmpty();
        assertThat(project().library().directives()).hasSize(1);
    }

    @Test
    void aPolicyToVerifyOrDeployIsNeverGeneratedOnTheGuess() {
        module("pom.xml");

        assertThat(project().generate().diagnostics().toString()).contains("error: [NoBinary]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            src/main/java/App.java  | class App { public static void main(String[] args) {} }
            src/main/kotlin/App.kt  | fun main() {}
            src/test/java/a/T.java  | @VerifyPolicy class T {}
            openshell/policy.yaml   | version: 1
            """)
    void anySignOfAnApplicationKeepsTheError(String file, String text) {
        module("pom.xml").with(file, text);

        assertThat(project().generateWithoutLibraries().diagnostics())
                .singleElement()
                .asString()
                .contains("Client.java:1", "error: [NoBinary]");
    }

    @Test
    void looseSourcesAndScriptsKeepTheError() {
        module("notes.txt");
        assertThat(project().generateWithoutLibraries().hasErrors()).isTrue();

        module("pom.xml").with("run.sh", "# @openshell egress b.example.com:443 access=full reason=r");
        assertThat(project().generateWithoutLibraries().diagnostics())
                .filteredOn(Diagnostic::isError)
                .singleElement()
                .asString()
                .startsWith("run.sh:1");
    }
}
