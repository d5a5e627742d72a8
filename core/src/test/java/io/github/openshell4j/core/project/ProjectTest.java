package io.github.openshell4j.core.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.core.testing.Tree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectTest {
    @TempDir
    Path root;

    @TestFactory
    Stream<DynamicTest> conformance() {
        return Cases.conformance("directives").stream()
                .map(sample -> dynamicTest(sample.get("name").string(), () -> check(sample)));
    }

    private void check(JsonValue sample) {
        Tree tree = new Tree(root.resolve(sample.get("name").string()));
        for (String file : sample.get("files").keys()) {
            tree.with(file, sample.get("files").get(file).string());
        }
        if (!sample.get("config").string().isEmpty()) {
            tree.with(Config.FILE_NAME, sample.get("config").string());
        }

        Generation generation = Project.at(tree.root()).open().generate();

        if (sample.get("policy").isPresent()) {
            assertThat(PolicyReader.parse(generation.policyYaml(), "generated").policy())
                    .isEqualTo(PolicyReader.parse(sample.get("policy").string(), "expected")
                            .policy());
        } else {
            assertThat(generation.diagnostics())
                    .filteredOn(Diagnostic::isError)
                    .map(error -> error.location().fileAndLine())
                    .contains(sample.get("at").string());
            assertThatThrownBy(generation::policyYaml).isInstanceOf(InvalidInputException.class);
        }
    }

    @Test
    void reportsAllFaultyDirectivesInOrderAndNotTheirEchoes() {
        new Tree(root).with("b.sh", "# @openshell nothing\n").with("a.sh", """
                # @openshell bin curl
                # @openshell egress api.example.com:443 reason=needs-the-bin
                # @openshell fs
                """);

        assertThat(Project.at(root).open().generate().diagnostics())
                .map(error -> error.location().fileAndLine())
                .containsExactly("a.sh:1", "a.sh:3", "b.sh:1");
    }

    @Test
    void mergesTheBasePolicy() {
        new Tree(root)
                .with(Config.FILE_NAME, "policy.base = 'base.yaml'")
                .with("base.yaml", "version: 1\nprocess: {run_as_user: sandbox}\n");

        assertThat(Project.at(root)
                        .open()
                        .generate()
                        .policy()
                        .policy()
                        .process()
                        .runAsUser())
                .isEqualTo("sandbox");
    }

    @Test
    void theManualsExampleDeclaresWhatItSays() throws IOException {
        String page = Files.readString(Cases.checkout().resolve("docs/sources.md"));
        new Tree(root).with("Billing.java", block(page, "java")).with("client.lua.openshell", block(page, "sh"));

        Scan scan = Project.at(root).open().scan();

        assertThat(scan.diagnostics()).isEmpty();
        assertThat(scan.directives())
                .map(directive -> String.join(" ", directive.words()))
                .containsExactly("api.stripe.com:443", "read /data/rates", "luarocks.org:443");
    }

    @Test
    void readsTheFirstVersionOfTheBuildRecord() {
        String stored = """
                {
                  "version": 1,
                  "root": "../..",
                  "sources": [
                    "code"
                  ],
                  "encoding": "ISO-8859-1"
                }
                """;
        new Tree(root)
                .with("code/A.java", "// @openshell fs read /é".getBytes(StandardCharsets.ISO_8859_1))
                .with("other/B.java", "// @openshell fs read /b");

        BuildRecord record = BuildRecord.parse(stored, "build.json");

        assertThat(record.toJson()).isEqualTo(stored);
        assertThat(record.project(record.root(root.resolve("target/classes")))
                        .open()
                        .scan()
                        .directives())
                .map(directive -> directive.words().get(1))
                .containsExactly("/é");
    }

    private static String block(String page, String language) {
        int start = page.indexOf("```" + language + "\n") + language.length() + 4;
        return page.substring(start, page.indexOf("```", start));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hN.example.com:443 bin=/a access=full",
                "a.example.com:443 bin=/N",
                "a.example.com:443 bin=/a allow=GET:/N"
            })
    void refusesFarTooMuchEgressBeforeMergingIt(String egress) {
        StringBuilder script = new StringBuilder();
        for (int i = 0; i < 20_000; i++) {
            script.append("# @openshell egress ")
                    .append(egress.replace("N", "n" + i))
                    .append(" reason=r\n");
        }
        new Tree(root).with("a.sh", script.toString());

        assertThatThrownBy(Project.at(root).open().generate()::policy)
                .hasMessageContaining("more than 20000 different hosts, programs and requests");
    }

    @Test
    void neverWritesAPolicyPastTheLimitsOfOpenShellsParser() {
        StringBuilder methods = new StringBuilder("# @openshell egress a.example.com:443 bin=/bin/a reason=r");
        for (int i = 0; i < 10_000; i++) {
            methods.append(" allow=GET:/").append(i);
        }
        new Tree(root).with("a.sh", methods.toString());
        assertThat(Project.at(root).open().generate().policyYaml()).contains("/9999");

        new Tree(root).with("a.sh", methods + " allow=GET:/more");
        assertThatThrownBy(Project.at(root).open().generate()::policyYaml)
                .hasMessageContaining("OpenShell would not load it: the list has more than 10000 items");
    }
}
