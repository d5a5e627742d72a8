package io.github.openshell4j.cli.lint;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LintCommandTest {
    private static final String LANGUAGES = """
            [languages]
            java = "/usr/bin/java"
            shell = "/usr/bin/bash"
            python = "/usr/bin/python3"
            """;
    private static final String AGENT = """
            class Agent {
                // @openshell egress a.io:443 access=read-only reason="news"
                void run() throws Exception {
                    new java.net.URL("https://a.io/news").openStream();
                    new java.net.URL("https://b.io/feed").openStream();
                    new ProcessBuilder("git").start();
                }
            }
            """;

    @TempDir
    Path root;

    private Cli cli;

    @BeforeEach
    void configure() {
        cli = Cli.in(root).file("openshell-annotate.toml", LANGUAGES);
    }

    @Test
    void showsTheLineAndWhatToPaste() {
        Cli.Result result = cli.file("Agent.java", AGENT).run("lint");

        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).startsWith("""
                warning[UndeclaredHost]: `URL.openStream` connects to `b.io:443`, which is not declared
                 --> Agent.java:5:9
                  |
                5 |         new java.net.URL("https://b.io/feed").openStream();
                  |         ^
                  = add: @Egress(host = "b.io", allow = "GET:/feed", reason = "say why")
                  = or: // @openshell egress b.io:443 allow="GET:/feed" reason="say why"
                """).endsWith("0 errors, 1 warning, 1 info (1 directive)\n");
    }

    @Test
    void sortsBySeverityFileAndLineInEveryLanguage() {
        Cli.Result result = cli.file("Agent.java", AGENT)
                .file("z.sh", "# @openshell egress nowhere reason=r\n")
                .file("tool.py", "import os\nos.getenv('A_KEY')\n")
                .run("lint", "--format", "compact");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out().lines().map(line -> line.substring(0, line.indexOf(']') + 1)))
                .containsExactly(
                        "z.sh:1: error[directive]",
                        "Agent.java:5: warning[net]",
                        "tool.py:2: warning[env]",
                        "Agent.java:6: info[exec]");
        assertThat(result.err()).isEqualTo("lint: 2 directive(s); 1 error(s), 2 warning(s), 1 info\n");
    }

    @Test
    void warningsFailOnlyWhenDeniedAndInfoNever() {
        assertThat(cli.file("a.py", "import os\nos.system('ls')")
                        .run("lint", "--deny-warnings")
                        .exitCode())
                .isZero();
        assertThat(cli.file("a.sh", "curl https://a.io").run("lint").exitCode()).isZero();
        assertThat(cli.run("lint", "--deny-warnings").exitCode()).isEqualTo(1);
    }

    @Test
    void jsonHasTheSuggestion() {
        JsonValue finding = cli.file("a.sh", "curl -X POST https://a.io/v1\n")
                .run("lint", "--json")
                .json()
                .items()
                .get(0);

        assertThat(finding.keys()).startsWith("file", "line", "severity", "category", "message");
        assertThat(finding.get("suggestion").string())
                .isEqualTo("# @openshell egress a.io:443 allow=\"POST:/v1\" bin=/usr/bin/curl reason=\"say why\"");
        assertThat(finding.get("annotation").isPresent()).isFalse();
    }

    @Test
    void whatIsDeclaredForOneClientOrForReadingDoesNotCoverAnother() {
        Cli.Result result = cli.file("a.sh", """
                # @openshell egress a.io:443 access=read-only bin=/usr/bin/curl reason=r
                # @openshell egress g.io:443 access=read-only bin=/usr/bin/git reason=r
                curl https://a.io/x
                wget https://a.io/x
                git clone https://g.io/app.git
                ssh me@b.io
                """).run("lint", "--format", "compact");

        assertThat(result.out()).isEqualTo("""
                a.sh:4: warning[net]: `wget` connects to `a.io:443`, but it is declared only for another executable
                a.sh:5: warning[net]: `git` sends `POST /app.git/git-upload-pack` to `g.io:443`, but no allow rule matches
                a.sh:6: warning[net]: `ssh` connects to `b.io:22`, which is not declared
                """);
    }

    @Test
    void suggestsWhatGitAndPipReallyNeed() {
        String script = """
                git clone https://g.io/acme/app.git/
                git push "https://h.io/acme/$1.git"
                pip install -i https://p.io/simple a
                """;
        List<String> suggestions = cli.file("a.sh", script).run("lint", "--json").json().items().stream()
                .map(finding -> finding.get("suggestion").string())
                .toList();

        assertThat(suggestions).hasSize(3);
        assertThat(suggestions.get(0)).contains("GET:/acme/app.git/info/refs", "POST:/acme/app.git/git-upload-pack");
        assertThat(suggestions.get(1)).contains("GET:/acme/**/info/refs", "POST:/acme/**/git-receive-pack");
        assertThat(suggestions.get(2)).contains("bin=/usr/bin/python3");
        assertThat(cli.file("a.sh", String.join("\n", suggestions) + "\n" + script)
                        .run("lint", "--format", "compact")
                        .out())
                .isEmpty();
    }

    @Test
    void aChildProcessHasItsOwnAccessAndItsParents() {
        Cli.Result result = cli.file("a.sh", """
                # @openshell egress a.io:443 reason=r
                # @openshell egress b.io:443 bin=/usr/bin/curl reason=r
                curl https://a.io https://b.io https://c.io
                """)
                .file("b.py", "# @openshell egress c.io:443 reason=r")
                .run("lint", "--format", "compact");

        assertThat(result.out()).hasLineCount(1).contains("`c.io:443`, but it is declared only for another executable");
    }

    @Test
    void refusesWhatGenerateRefuses() {
        Cli.Result result = cli.file("a.sh", """
                # @openshell egress *.a.io:443 tls=skip reason=r
                # @openshell egress b.a.io:443 access=full reason=r
                """).run("lint", "--format", "compact");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out()).contains("error[directive]");
    }

    @Test
    void pathsLimitTheReportAndNotTheDeclarations() {
        cli.file("a.sh", "# @openshell egress a.io:443 reason=r\n# @openshell nonsense\ncurl https://b.io")
                .file("tools/b.sh", "curl https://a.io\ncurl https://c.io");

        assertThat(cli.run("lint", "tools", "--format", "compact").out())
                .hasLineCount(1)
                .startsWith("tools/b.sh:2: ");
    }

    @Test
    void validatesThePolicyAndComparesItWithTheCode() {
        cli.file("a.sh", "# @openshell egress a.io:443 reason=r\n")
                .file("broken.yaml", "version: 1\nnetwork: {}\n")
                .file("old.yaml", "version: 1\n");

        Cli.Result broken = cli.run("lint", "--policy", "broken.yaml", "--format", "compact");
        Cli.Result old = cli.run("lint", "--policy", "old.yaml", "--format", "compact");

        assertThat(broken.exitCode()).isEqualTo(1);
        assertThat(broken.out()).startsWith("broken.yaml:2: error[policy]: ");
        assertThat(old.out()).contains("a.sh:1: warning[policy]: `old.yaml` lacks what the code declares", "a.io:443");
        assertThat(cli.run("lint", "--policy", "missing.yaml").exitCode()).isEqualTo(2);
        cli.file("new.yaml", Project.at(root).open().generate().policyYaml());
        assertThat(cli.run("lint", "--policy", "new.yaml", "--json").json().items())
                .isEmpty();
    }

    @Test
    void unresolvedCodeFailsAStrictRunUntilItsClassPathIsGiven() {
        cli.file("A.java", "class A { org.junit.jupiter.api.Test test; }");
        String jar =
                Test.class.getProtectionDomain().getCodeSource().getLocation().getPath();

        Cli.Result without = cli.run("lint", "--deny-warnings", "--format", "compact");

        assertThat(without.exitCode()).isEqualTo(1);
        assertThat(without.out()).startsWith("A.java:1: warning[unchecked]: ");
        assertThat(cli.run("lint", "--deny-warnings", "--class-path", jar).exitCode())
                .isZero();
    }

    @Test
    void saysWhichModulesAndLanguagesItDidNotCheck() {
        cli.file("pom.xml", "<project/>")
                .file("app/pom.xml", "<project/>")
                .file("app/src/main/java/Agent.java", AGENT)
                .file("src/main/java/Own.java", "class Own {}")
                .file("Tool.kt", "");

        Cli.Result parent = cli.run("lint", "--deny-warnings", "--format", "compact");

        assertThat(parent.exitCode()).isEqualTo(1);
        assertThat(parent.out()).isEqualTo("app:0: warning[unchecked]: this is another module, and was not checked\n");
        assertThat(parent.err()).contains("note: lint finds no access in these languages, only declarations: kt");
        cli.file("openshell-annotate.toml", "[lint]\nexclude = [\"^app/\"]");
        assertThat(cli.run("lint", "--json").json().items()).isEmpty();
    }

    @Test
    void neverQuotesSpringsSettings() {
        Cli.Result result = cli.file("src/main/java/A.java", "class A {}")
                .file(
                        "src/main/resources/application.properties",
                        "spring.datasource.url=jdbc:mysql://a.io/x?password=s3cret")
                .run("lint");

        assertThat(result.out())
                .contains("a.io:3306", "application.properties:1")
                .doesNotContain("s3cret");
    }

    @Test
    void sarifIsValidAgainstItsSchema() throws IOException {
        String sarif = cli.file("my tools/a #1.sh", """
                # @openshell fs write /data reason=r
                # @openshell [click](https://evil.io){0}
                curl https://a.io
                """)
                .file("b.sh", "touch \"$1\"")
                .file("Agent.java", AGENT)
                .run("lint", "--format", "sarif")
                .out();

        JsonSchema schema;
        try (InputStream in = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
            schema = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(in);
        }
        assertThat(schema.validate(sarif, InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(sarif.replace("\"note\"", "\"info\""), InputFormat.JSON))
                .isNotEmpty();
        assertThat(sarif)
                .contains("\"uri\": \"my%20tools/a%20%231.sh\"", "\"ruleId\": \"ComputedWrite\"", "\"startLine\": 5")
                .contains("[click] (https://evil.io){{0}}");
    }

    @Test
    void theManualsExampleGivesItsFinding() throws IOException {
        String manual = Files.readString(Cases.checkout().resolve("docs/lint.md"));
        String imports = "import io.github.openshell4j.annotations.*; import java.net.URI; import java.net.http.*;\n";

        List<JsonValue> findings = cli.file("Releases.java", imports + block(manual, "java"))
                .run("lint", "--json")
                .json()
                .items();

        assertThat(findings)
                .map(found -> "[" + found.get("tag").string() + "] "
                        + found.get("message").string() + "\n")
                .containsExactly(block(manual, "text"));
    }

    private static String block(String page, String language) {
        return page.split("```" + language + "\n", 2)[1].split("```", 2)[0];
    }
}
