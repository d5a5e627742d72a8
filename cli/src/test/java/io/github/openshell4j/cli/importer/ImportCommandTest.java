package io.github.openshell4j.cli.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.annotations.Egress;
import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.prover.Comparison.Relation;
import io.github.openshell4j.prover.Prover;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @TempDir
    Path dir;

    /** Imports, compiles and generates, and returns how many endpoints the annotations say. */
    private int roundTrip(Path file) throws Exception {
        Path root = Files.createTempDirectory(dir, "project");
        Cli.Result result = Cli.in(dir).run("import", file.toString(), "--into", root.toString());
        assertThat(result.exitCode()).as(file + result.err()).isZero();

        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        Path annotations = Path.of(
                Egress.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        null,
                        messages,
                        "-Xlint:all",
                        "-Werror",
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        annotations.toString(),
                        "-d",
                        dir.resolve("classes").toString(),
                        root.resolve(AccessSource.path("sandbox")).toString());
        assertThat(status).as(messages.toString(UTF_8)).isZero();

        Generation generation = Project.at(root).open().generate();
        assertThat(Prover.create()
                        .compare(PolicyReader.read(file, "original"), generation.policy())
                        .relation())
                .as("%s", file)
                .isEqualTo(Relation.EQUIVALENT);
        return (int) Declarations.only(Declaration.Egress.class, generation.declarations()).stream()
                .map(Declaration::location)
                .distinct()
                .count();
    }

    private Path policy(String endpoints, String more) throws IOException {
        return Files.writeString(dir.resolve("my policy.yaml"), """
                version: 1
                network_policies:
                  "a.b */ \\\\u000a $L":
                    binaries: [{path: /usr/lib/jvm/17/bin/java}, {path: "**/curl"}]
                    endpoints:
                """ + endpoints.indent(6) + more);
    }

    @Test
    void saysEveryProtocolInAnnotations() throws Exception {
        assertThat(roundTrip(policy("""
                - {host: A.example.com, ports: [443, 80], protocol: rest, allow_encoded_slash: true,
                   rules: [{allow: {method: GET, path: "/a%2Fb/*/c", query: {q: {any: ["a b", "c&d"]}}}}]}
                - {host: b.example.com, port: 443, protocol: graphql, path: /graphql, enforcement: enforce,
                   rules: [{allow: {operation_type: query, fields: [viewer]}}]}
                - {host: c.example.com, port: 443, protocol: mcp, enforcement: enforce, deny_rules: [{method: ping}],
                   rules: [{allow: {method: initialize}}, {allow: {method: notifications/initialized}},
                           {allow: {method: tools/list}}, {allow: {method: tools/call, tool: {any: [one, two]}}}]}
                - {host: d.example.com, port: 443, protocol: json-rpc, enforcement: enforce, rules: [{allow: {method: eth_call}}]}
                - {host: "*.db.example.com", port: 5432, protocol: tcp, allowed_ips: [10.0.0.0/8]}
                """, """
                filesystem_policy: {read_only: ["/opt/my \\"files\\"", /données], read_write: [/data/]}
                process: {run_as_user: "1500"}
                """))).isEqualTo(5);
        try (Stream<Path> files = Files.walk(dir)) {
            assertThat(files).noneMatch(file -> file.endsWith(ImportedProject.BASE));
        }
    }

    @Test
    void leavesToTheBaseWhatAnnotationsWouldChange() throws Exception {
        assertThat(roundTrip(policy("""
                - {host: a.example.com, port: 443, protocol: rest, access: read-only}
                - {host: a.example.com, port: 443, protocol: rest, access: read-write}
                - {host: b.example.com, port: 443, protocol: graphql, enforcement: enforce, rules: [{allow: {operation_type: query}}]}
                - {host: b.example.com, port: 443, protocol: graphql, enforcement: enforce, rules: [{allow: {operation_type: mutation}}]}
                - {host: c.example.com, port: 443, protocol: mcp, enforcement: enforce, rules: [{allow: {method: tools/list}}]}
                - {host: d.example.com, port: 443, protocol: rest, enforcement: enforce, rules: [{allow: {method: GET, path: "/a b"}}]}
                - {host: e.example.com, port: 443, protocol: rest, enforcement: enforce, access: read-only}
                - {host: e.example.com, port: 443, protocol: rest, enforcement: enforce, access: full, path: /p/**, allow_encoded_slash: true}
                """, "landlock: {compatibility: hard_requirement}\n")))
                .isEqualTo(2);
    }

    @Test
    void neverOverwrites() throws IOException {
        Cli.Result result = Cli.in(dir)
                .file("p.yaml", "version: 1")
                .file("app/openshell-annotate.toml", "# mine")
                .run("import", "p.yaml", "--into", "app");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("FileExists", "app/openshell-annotate.toml");
        assertThat(dir.resolve("app/openshell-annotate.toml")).hasContent("# mine");
        assertThat(dir.resolve("app/src")).doesNotExist();
    }

    @Test
    void refusesAPackageThatIsAPath() {
        assertThat(Cli.in(dir)
                        .file("p.yaml", "version: 1")
                        .run("import", "p.yaml", "--into", "app", "--package", "../x")
                        .exitCode())
                .isEqualTo(2);
    }

    @Test
    void everyValidPolicyOfTheCorpusSurvives() throws Exception {
        int endpoints = 0;
        int declared = 0;
        try (Stream<Path> files = Files.list(Cases.corpus("policies"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".yaml")).toList()) {
                if (PolicyReader.diagnose(file, "original", false).stream().noneMatch(Diagnostic::isError)) {
                    declared += roundTrip(file);
                    endpoints += PolicyReader.read(file, "original").policy().rules().values().stream()
                            .mapToInt(rule -> rule.endpoints().size())
                            .sum();
                }
            }
        }
        assertThat(endpoints).isGreaterThan(100);
        assertThat(declared).isGreaterThanOrEqualTo((int) Math.ceil(endpoints * 0.9));
    }

    @Test
    void refusesAnUnconfinedPolicyAtItsOwnLine() {
        Cli.Result result = Cli.in(dir)
                .file("p.yaml", "version: 1\nfilesystem_policy: {}")
                .run("import", "p.yaml", "--into", "app");

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("Unconfined", "p.yaml:2");
        assertThat(dir.resolve("app")).doesNotExist();
    }
}
