package io.github.openshell4j.cli.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.library.LibraryFile;
import io.github.openshell4j.core.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    private static final String CONFIG = "[languages]\nshell = \"/usr/bin/curl\"\njava = \"/usr/bin/java\"\n";

    @TempDir
    Path directory;

    private Cli cli;

    @BeforeEach
    void aProject() {
        cli = Cli.in(directory).file("openshell-annotate.toml", CONFIG).file("run.sh", """
                # @openshell egress api.acme.org:443 access=read-only reason="orders"
                # @openshell provider ACME_KEY
                # @openshell fs write /data reason="cache"
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"human", "compact", "json"})
    void standardOutputIsThePolicyAlone(String format) {
        assertThat(cli.run("generate", "--format", format, "--color", "always").out())
                .isEqualTo(Project.at(directory).open().generate().policyYaml());
    }

    @ParameterizedTest
    @ValueSource(strings = {"deploy/policy.yaml", "link.yaml"})
    void aLinkThatLeadsToNoFileIsNotReplaced(String target) throws IOException {
        Path link = Files.createSymbolicLink(directory.resolve("link.yaml"), Path.of(target));

        Cli.Result result = cli.run("generate", "-o", "link.yaml");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("a symbolic link that leads to no file");
        assertThat(Files.readSymbolicLink(link)).isEqualTo(Path.of(target));
    }

    @Test
    void compactEndsWithTheCounts() {
        assertThat(cli.run("generate", "--format", "compact").err())
                .startsWith("warning: run.sh:2: ")
                .endsWith(
                        "generated: 3 directive(s) -> 1 network rule(s), 1 endpoint(s), 1 binary path(s), fs read 2 / write 1, 0 provider(s) (1 unmapped)\n");
    }

    @Test
    void standardErrorIsOneJsonDocumentEvenWithNotes() {
        Cli.Result result = cli.file("a.lua", "").run("generate", "--json", "-o", "new dir/p.yaml");
        JsonValue json = Json.parse(result.err(), Location.of("stderr"));

        assertThat(result.out()).isEmpty();
        assertThat(directory.resolve("new dir/p.yaml")).content().contains("api.acme.org");
        assertThat(json.keys()).containsExactly("stats", "warnings", "policy", "providers", "notes");
        assertThat(Json.compact(json.get("stats").raw())).isEqualTo("""
                {"directives":3,"network_rules":1,"endpoints":1,"binaries":1,"fs_read":2,"fs_write":1,\
                "providers":0,"unmapped_providers":1}""");
        assertThat(json.get("warnings").strings()).singleElement().asString().contains("ACME_KEY");
        assertThat(json.get("policy").string()).isEqualTo("new dir/p.yaml");
        assertThat(json.get("providers").isPresent()).isFalse();
    }

    @Test
    void anErrorLeavesTheOldFiles() {
        cli.file("p.yaml", "old").file("b.sh", "# @openshell egress nowhere");

        Cli.Result result =
                cli.run("generate", "-o", "p.yaml", "--providers-out", "p.json", "--scaffold-profiles", "s");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.err()).contains("--> b.sh:1", "nothing was written");
        assertThat(directory.resolve("p.yaml")).hasContent("old");
        assertThat(directory.resolve("p.json")).doesNotExist();
        assertThat(directory.resolve("s")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"-o, run.sh", "--providers-out, ./run.sh", "-o, openshell-annotate.toml"})
    void neverWritesOverItsDeclarationsOrConfig(String option, String target) {
        String script = "# @openshell fs read /data";

        Cli.Result result = cli.file("run.sh", script).run("generate", option, target);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("is an input of this command");
        assertThat(directory.resolve("run.sh")).hasContent(script);
    }

    @Test
    void namesTheFileThatStandsWhereADirectoryShould() {
        Cli.Result result = cli.file("openshell", "").run("generate", "-o", "openshell/policy.yaml");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("openshell` is not a directory");
    }

    @Test
    void aScaffoldMapsItsCredentialAndIsNeverOverwritten() {
        cli.run("generate", "--scaffold-profiles", "profiles");
        cli.run("generate", "--profiles-dir", "profiles", "--providers-out", "p.sh");
        cli.run("generate", "--profiles-dir", "profiles", "--providers-out", "p.json");
        cli.file("profiles/acme-key.yaml", "# mine").run("generate", "--scaffold-profiles", "profiles");

        assertThat(directory.resolve("p.sh"))
                .isExecutable()
                .content()
                .contains("--type acme-key --credential ACME_KEY");
        assertThat(directory.resolve("p.json")).content().contains("\"instance\": \"acme-key\"");
        assertThat(directory.resolve("profiles/acme-key.yaml")).hasContent("# mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [polcy]                                 | 2
            policy.system_paths = "sometimes"       | 1
            providers.profiles_dir = "nowhere"      | 2
            """)
    void aBadConfigHasItsExitCode(String config, int exitCode) {
        assertThat(cli.file("other.toml", config)
                        .run("generate", "--config", "other.toml")
                        .exitCode())
                .isEqualTo(exitCode);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-o ./m.yaml --maximum m.yaml", "-o base.yaml", "-o p --providers-out ./p"})
    void anOutputNeverReplacesAnInput(String arguments) {
        cli.file("m.yaml", "version: 1")
                .file("base.yaml", "version: 1")
                .file("openshell-annotate.toml", CONFIG + "[policy]\nbase = \"base.yaml\"");

        assertThat(cli.run(("generate " + arguments).split(" ")).err()).startsWith("error: cannot write `");
    }

    @Test
    void aConstantOutsideTheSourcesAsksForTheClassPath() {
        cli.file("A.java", """
                import io.github.openshell4j.annotations.FsRead;
                @FsRead(path = "/opt/" + picocli.CommandLine.VERSION)
                class A {}
                """);
        String jar = Path.of(java.net.URI.create(picocli.CommandLine.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .toString();

        assertThat(cli.run("generate").err()).contains("A.java:2", "--class-path");
        assertThat(cli.run("generate", "--class-path", jar).out()).contains("\"/opt/4.");
    }

    @Test
    void aLibraryOnTheClassPathCountsOnceItIsIncluded(@TempDir Path library) throws IOException {
        Cli.in(library)
                .file("openshell-annotate.toml", "libraries.name = \"billing\"")
                .file("B.java", "// @openshell egress pay.acme.org:443 access=full reason=pay");
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(library.resolve("billing.jar")))) {
            for (Map.Entry<String, String> file :
                    LibraryFile.resources(Project.at(library).open().library()).entrySet()) {
                jar.putNextEntry(new ZipEntry(file.getKey()));
                jar.write(file.getValue().getBytes(UTF_8));
            }
        }
        String[] arguments = {"generate", "--class-path", library + "/*"};

        assertThat(cli.run(arguments).exitCode()).isEqualTo(1);
        cli.file("openshell-annotate.toml", CONFIG + "[libraries]\ninclude = [\"billing\"]");
        assertThat(cli.run(arguments).out()).contains("pay.acme.org");
        assertThat(cli.run("generate").exitCode()).as("without the class path").isEqualTo(1);
    }
}
