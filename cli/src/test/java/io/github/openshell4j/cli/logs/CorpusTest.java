package io.github.openshell4j.cli.logs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.testing.Cases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
    private static final String JAVA = "/usr/lib/jvm/java-17-openjdk-amd64/bin/java";

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"log", "file.log", "ansi.log", "ocsf.jsonl"})
    void everyFormOfOneRunGivesTheExpectedReport(String form) throws IOException {
        Cli.Result result = run("java-agent." + form, "--json");
        String expected = Files.readString(Cases.corpus("logs").resolve("java-agent.expected.json"));

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.out().replaceAll(",\n *\"(note|why)\": .*", "")).isEqualTo(expected);
        assertThat(result.err()).isEmpty();
    }

    @Test
    void afterWritingTheSuggestedRequestsPassAndNoOthers() throws IOException {
        run("java-agent.log", "--write");
        App app = new App(root);

        assertThat(app.allows(JAVA, "llm.example.com", "POST", "/v1/embeddings"))
                .isTrue();
        assertThat(app.allows(JAVA, "llm.example.com", "POST", "/v1/embeddings/more"))
                .isFalse();
        assertThat(app.allows("/usr/bin/curl", "issues.example.com", "GET", "/api/issues"))
                .isTrue();
        assertThat(app.allows("/usr/bin/curl", "issues.example.com", "DELETE", "/api/issues/7"))
                .isFalse();
        assertThat(app.allows(JAVA, "weather.example.org", "GET", "/today")).isTrue();
        assertThat(app.generated()
                        .decide(Request.connect(JAVA, "hooks.example.org", 8443))
                        .isAllowed())
                .isTrue();
    }

    @Test
    void aCapturedLogGivesItsCounts() throws IOException {
        assertThat(run("captured-0.1.7.ocsf.jsonl", "--format=compact").out())
                .startsWith("diff-logs: 10 event(s) (3 denied, 7 allowed)")
                .contains("bin=/usr/local/bin/python3.12 allow=\"POST:/post\"");
    }

    @Test
    void everySampleLineOfTheManualIsRead() throws IOException {
        assertThat(run("upstream-docs.log").err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"log", "ocsf.jsonl"})
    void hardLinesAreAllHandled(String form) throws IOException {
        JsonValue report = run("hard-lines." + form, "--json", "--write").json();

        assertThat(report.get("events").integer()).isEqualTo(16);
        assertThat(report.get("unreadable").isPresent()).isFalse();
        assertThat(App.advice(report).stream().map(advice -> advice.replaceFirst("(manual `.*?`).*", "$1")))
                .containsExactly(
                        "manual `DELETE /api/issues/8`",
                        "manual `GET /**`",
                        "l7_allow allow=\"GET:/a%22b\" bin=" + JAVA,
                        "l7_allow allow=\"GET:/v1/files\" bin=" + JAVA,
                        "missing_egress bin=" + JAVA + " allow=\"tools/call:send_mail\" protocol=mcp",
                        "missing_egress bin=\"/opt/my tools/sync\"",
                        "missing_egress bin=" + JAVA + " allow=\"GET:/feed\"");
        assertThat(report.get("non_actionable").items())
                .extracting(found -> found.get("host").string())
                .containsExactly("198.18.0.2", "203.0.113.9", "other.example.org");
        App app = new App(root);
        assertThat(app.allows(JAVA, "llm.example.com", "GET", "/a\"b")).isTrue();
        assertThat(app.allows(JAVA, "llm.example.com", "GET", "/other")).isFalse();
    }

    private Cli.Result run(String log, String... options) throws IOException {
        Path logs = Cases.corpus("logs");
        Cli cli = Cli.in(root);
        for (String file : List.of("openshell-annotate.toml", "src/main/java/com/example/agent/Agent.java")) {
            cli.file(file, Files.readString(logs.resolve("app").resolve(file)));
        }
        return new App(root).run(Files.readString(logs.resolve(log)), options);
    }
}
