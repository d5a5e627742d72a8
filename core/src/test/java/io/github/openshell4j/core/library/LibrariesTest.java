package io.github.openshell4j.core.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.Verb;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Declared;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibrariesTest {
    /** What the first release wrote. Jars with this in them exist for good, so it must never change. */
    private static final String VERSION_1 = """
            {
              "version": 1,
              "name": "com.acme:billing",
              "declarations": [
                {
                  "file": "App.java",
                  "line": 1,
                  "language": "java",
                  "directive": "@openshell egress api.stripe.com:443 allow=\\"POST:/v1/charges\\" reason=\\"take payments\\""
                }
              ]
            }
            """;

    private static final Library BILLING =
            library("com.acme:billing", "egress api.stripe.com:443 allow=POST:/v1/charges reason=\"take payments\"");

    @TempDir
    Path dir;

    private final Diagnostics diagnostics = new Diagnostics();

    private static Library library(String name, String... lines) {
        return Library.of(name, Declared.of(lines).declarations());
    }

    private Path jar(String name, Map<String, String> files) throws IOException {
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(dir.resolve(name)))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        return dir.resolve(name);
    }

    private List<Declaration> select(String settings, Library... libraries) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (Library library : libraries) {
            jars.add(jar("my lib " + jars.size() + ".jar", LibraryFile.resources(library)));
        }
        return Libraries.select(
                LibraryFinder.on(jars), "app", Config.parse("[libraries]\n" + settings, Config.FILE_NAME), diagnostics);
    }

    @Test
    void writesAndReadsVersionOne() throws IOException {
        assertThat(LibraryFile.resources(BILLING)).containsValue(VERSION_1);
        Path jar = jar(
                "old.jar",
                Map.of(
                        "META-INF/services/io.github.openshell4j.declarations",
                        "old\r\n",
                        "META-INF/openshell/old.declarations.json",
                        VERSION_1));
        assertThat(LibraryFinder.on(List.of(jar))).singleElement().matches(BILLING::sameAccessAs);
    }

    @Test
    void refusesWhatItCannotRead() throws IOException {
        assertThatThrownBy(() -> LibraryFile.parse(VERSION_1.replace("\"version\": 1", "\"version\": 2"), "x"))
                .hasMessageContaining("[UnknownLibraryFormat]");
        assertThatThrownBy(() -> LibraryFile.parse(VERSION_1.replace("allow=", "later="), "x"))
                .hasMessageContaining("[UnknownAttribute]");
        Path jar = jar("lost.jar", Map.of(LibraryFile.INDEX, "gone\n"));
        assertThatThrownBy(() -> LibraryFinder.on(List.of(jar))).hasMessageContaining("[BrokenLibrary]");
    }

    @Test
    void findsBothModulesOfAJarThatKeptOneIndex() throws IOException {
        Map<String, String> shaded = new HashMap<>(LibraryFile.resources(BILLING));
        shaded.putAll(LibraryFile.resources(library("search", "egress a.com:443")));
        assertThat(LibraryFinder.on(List.of(jar("all.jar", shaded))))
                .extracting(Library::name)
                .containsExactly("com.acme:billing", "search");
    }

    @Test
    void findsAModuleInItsOutputDirectory() {
        LibraryFile.resources(BILLING)
                .forEach((file, text) ->
                        TextFiles.write(dir.resolve("my classes").resolve(file), file, text));
        assertThat(LibraryFinder.on(List.of(dir.resolve("my classes"))))
                .singleElement()
                .matches(BILLING::sameAccessAs);
    }

    @Test
    void bindsAnIncludedLibraryToTheApplicationsJvm() throws IOException {
        SourcedPolicy policy = Declared.of("egress api.stripe.com:443 access=read-only")
                .including(select("include = [\"billing\"]", BILLING))
                .sourced();

        assertThat(policy.policy().rules().get("api_stripe_com").binaries()).containsExactly(Declared.JAVA);
        assertThat(policy.origins().exactly(FieldPath.endpoint("api_stripe_com", 1)))
                .hasToString("[take payments (com.acme:billing!App.java:1)]");
        assertThat(diagnostics.list()).isEmpty();
    }

    @Test
    void anUndecidedLibraryIsAnErrorWithTheLineToAdd() throws IOException {
        assertThat(select(
                        "exclude = [\"search\"]",
                        BILLING,
                        library("search", "egress a.com:443"),
                        library("quiet", "ignore reason=x")))
                .isEmpty();
        assertThat(diagnostics.list())
                .singleElement()
                .asString()
                .contains("[UndecidedLibrary]", "api.stripe.com:443", "include = [\"com.acme:billing\"]");
    }

    @Test
    void anIncludedNameMustMeanExactlyOneLibrary() throws IOException {
        select("include = [\"billing\", \"absent\"]", BILLING, library("org.other:billing", "egress a.com:443"));
        assertThat(diagnostics.list())
                .extracting(Diagnostic::tag)
                .containsExactly(LibraryTag.AMBIGUOUS_LIBRARY, LibraryTag.MISSING_LIBRARY);
    }

    @Test
    void aLibraryCannotHideBehindTheApplicationsName() throws IOException {
        assertThat(select("", library("app", "egress own.com:443"))).isEmpty();
        assertThat(diagnostics.list()).isEmpty();

        select("", library("app", "egress own.com:443"), library("app", "egress other.com:443"));
        assertThat(diagnostics.list()).extracting(Diagnostic::tag).containsExactly(LibraryTag.AMBIGUOUS_LIBRARY);
    }

    @Test
    void aLibraryNeedsNoExecutable() {
        assertThat(Declared.of("egress a.com:443")
                        .configuredOnly("[libraries]\nname = \"lib\"")
                        .problems())
                .isEmpty();
        assertThat(Declared.of("egress a.com:443").configuredOnly("").problems())
                .containsExactly("1 error NoBinary");
    }

    @Test
    void onlyAccessCountsWhenComparing() {
        Library library = library("l", "egress a.com:443 reason=one", "bin /usr/bin/git");
        assertThat(library.sameAccessAs(library("l", "", "egress a.com:443 reason=two")))
                .isTrue();
        assertThat(library.sameAccessAs(library("l", "bin /usr/bin/git", "egress a.com:443 reason=one")))
                .isFalse();
    }

    @Test
    void isNamedByItsCoordinatesOrElseItsPackage() throws IOException {
        List<Declaration> declarations = Declarations.check(
                Stream.of("a/A.java", "B.java")
                        .map(file -> Directive.of(Verb.FS, "read", "/x")
                                .at(Location.of("src/main/java/com/acme/" + file, 1)))
                        .toList(),
                diagnostics);
        assertThat(LibraryName.of(dir, Config.defaults(), declarations)).isEqualTo("com.acme");

        Files.writeString(dir.resolve("pom.xml"), """
                <project xmlns="http://maven.apache.org/POM/4.0.0">
                  <parent><groupId>com.acme</groupId><artifactId>parent</artifactId></parent>
                  <artifactId> billing </artifactId>
                  <dependencies><dependency><groupId>x</groupId><artifactId>y</artifactId></dependency></dependencies>
                </project>""");
        assertThat(LibraryName.of(dir, Config.defaults(), declarations)).isEqualTo("com.acme:billing");
    }
}
