package io.github.openshell4j.lint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.lint.Detection;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Access that stands in Spring's settings and not in code. */
class SpringSettingsTest {
    @TempDir
    Path root;

    private List<String> observed(String name, String text) {
        Detection detection = new Sample(root)
                .java("A", "class A {}")
                .file("src/main/resources/" + name, text)
                .detect();
        return Stream.concat(
                        detection.observations().stream()
                                .map(seen -> seen.location().line() + " " + Sample.describe(seen.activity())),
                        detection.unchecked().stream()
                                .map(note -> note.location().line() + " " + note.message()))
                .toList();
    }

    @Test
    void readsProperties() {
        assertThat(observed("application.properties", """
                \uFEFFgateway=https://llm.io
                # spring.ai.ollama.base-url=https://commented.io \\
                spring.ai.openai.baseUrl : ${gateway}/\\
                    openai
                spring.ai.openai.api-key=${OPENAI_API_KEY}
                spring.datasource.url=${DB_URL:jdbc:postgresql://db.io/shop}
                docs.base-url=https://docs.io
                """.replace("\n", "\r\n")))
                .containsExactly(
                        "3 POST https://llm.io:443/openai...",
                        "5 env OPENAI_API_KEY",
                        "6 env DB_URL",
                        "6 tcp://db.io:5432",
                        "7 literal docs.io:443");
    }

    @Test
    void readsEveryDocumentOfAYamlFile() {
        assertThat(observed("application.yml", """
                version: @project.version@
                spring:
                  ai.anthropic:
                    chat.options.model: small
                  kafka.bootstrap-servers: [a.io:9092, b.io:9092]
                ---
                spring.ai.mcp.client.sse.connections.tools.url: https://mcp.io
                """))
                .containsExactly(
                        "5 tcp://a.io:9092",
                        "5 tcp://b.io:9092",
                        "7 mcp://mcp.io:443",
                        "4 POST https://api.anthropic.com:443/... by default");
    }

    @Test
    void oneProfilesBaseUrlLeavesTheDefaultForTheOthers() {
        assertThat(observed("application-dev.properties", "spring.ai.openai.base-url=https://dev.io"))
                .containsExactly("1 POST https://dev.io:443/...", "1 POST https://api.openai.com:443/... by default");
    }

    @Test
    void aPlaceholderHasTheValueOfEachProfile() {
        observed("application-prod.properties", "db=prod.io");

        assertThat(observed("application.yml", """
                db: localhost
                spring.datasource.url: jdbc:postgresql://${db}/shop
                ---
                db: staging.io
                ---
                db: eu.io
                """))
                .containsExactlyInAnyOrder(
                        "2 tcp://localhost:5432",
                        "2 tcp://prod.io:5432",
                        "2 tcp://staging.io:5432",
                        "2 tcp://eu.io:5432");
    }

    @Test
    void aHostTakesThePortBesideIt() {
        assertThat(observed("application.yml", """
                spring.data:
                  redis: {host: cache.io, port: 6380}
                  mongodb.host: docs.io
                """)).containsExactly("2 tcp://cache.io:6380", "3 tcp://docs.io:27017");
    }

    @Test
    void saysThatTheSuggestionBelongsInJava() {
        Sample sample = new Sample(root)
                .java("A", "class A {}")
                .file("src/main/resources/application.yml", "spring.data.redis.host: cache.io");

        assertThat(sample.findings().get(0).diagnostic().help()).startsWith("declare it in any Java file");
    }

    @Test
    void keepsSecretsOutOfAddressesAndErrors() {
        assertThat(observed(
                        "application.properties",
                        "bot.token=s3cret\nspring.ai.ollama.base-url=https://a.io/${bot.token}/x"))
                .containsExactly("2 POST https://a.io:443/.../x...");
        assertThat(observed("application.yaml", "a: 1\npassword: \"s3cret\\q\""))
                .contains("2 Spring's settings were not checked: it is not YAML");
    }

    @Test
    void refusesEndlessYaml() {
        assertThat(observed("application.yaml", "a: &a [*a]"))
                .singleElement()
                .asString()
                .contains("not checked");
        assertThat(observed("application.yaml", "[".repeat(50_000)))
                .singleElement()
                .asString()
                .contains("not checked");
    }
}
