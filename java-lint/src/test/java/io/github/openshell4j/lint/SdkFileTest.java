package io.github.openshell4j.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.testing.Cases;
import io.github.openshell4j.lint.sdk.Sdk;
import io.github.openshell4j.lint.sdk.Sdks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files in which users describe their own clients. */
class SdkFileTest {
    private static final String CLIENT = """
            package com.acme;
            public class Client {
                public static Client fromEnv() { return null; }
                public static Builder builder() { return null; }
                public interface Builder { Builder endpoint(String url); Builder token(String t); Client build(); }
            }
            """;

    @TempDir
    Path root;

    private Sample withRows(String json) {
        return new Sample(root)
                .config("[lint]\nsdks = [\"sdks.json\"]")
                .file("sdks.json", json)
                .file("src/main/java/com/acme/Client.java", CLIENT);
    }

    /** It also pins version 1 of the format, which users commit. */
    @Test
    void theManualsExampleWorks() throws IOException {
        String manual = Files.readString(Cases.checkout().resolve("docs/lint.md"));

        withRows(manual.split("```json\n", 2)[1].split("```", 2)[0])
                .statements("""
                com.acme.Client.fromEnv(); // => POST https://api.acme.com:443/v2... by default | env ACME_TOKEN
                com.acme.Client.builder().endpoint("https://eu.acme.com").build(); // => POST https://eu.acme.com:443/...
                """)
                .assertObserved();
    }

    @Test
    void aRowReplacesTheBuiltInOneOfItsName() {
        withRows("{\"version\": 1, \"sdks\": [{\"name\": \"JDK sockets\"}]}")
                .statements("new Socket(\"a.io\", 1);")
                .assertObserved();
    }

    @Test
    void aRowMayLeaveTheConstructedTypeOpen() {
        withRows("""
                {"version": 1, "sdks": [{"name": "a", "calls": ["com.acme.Cl*#new"], "default": "https://a.io"}]}
                """)
                .statements("new com.acme.Client(); // => https://a.io:443/... by default\n")
                .assertObserved();
    }

    @Test
    void theNamesInARowMakeNoWritesOfTheJdksMethods() {
        withRows("""
                {"version": 1, "sdks": [{"name": "a", "calls": ["com.acme.Client#list", "com.acme.*#new"]}]}
                """).statements("""
                Files.list(Path.of("/data"));
                new File("/data").list();
                """).assertObserved();
    }

    @Test
    void anSdkNeverGrants() {
        withRows("""
                {"version": 1, "sdks": [{"name": "a", "calls": ["com.acme.Cl*#fromEnv"], "default": "https://a.io"}]}
                """).statements("""
                com.acme.Client.fromEnv(); // => UndeclaredHost
                new URL("https://a.io").openStream(); // => UndeclaredHost
                """).assertFound();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            2 | "name": "a"                       | `version` must be 1
            1 | "name": "a", "adress": []         | did you mean `address`?
            1 | "calls": ["a.B#c"]                | `sdks[0].name` must be a string
            1 | "name": "a", "calls": ["a.B.c"]   | `sdks[0].calls[0]` must be a type and its methods
            1 | "name": "a", "kind": "rest"       | `sdks[0].kind` must be one of client, request
            1 | "name": "a", "default": "a.io"    | `sdks[0].default` must be a URL
            1 | "name": "a", "ports": {"": 70000} | must be a port
            1 | "name": "a",                      | sdks.json:1: error: [MalformedJson]
            """)
    void namesWhatIsWrong(int version, String row, String message) {
        Sample sample = withRows("{\"version\": %d, \"sdks\": [{%s}]}".formatted(version, row));

        assertThatThrownBy(sample::detect)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void everyBuiltInRowHasAUseToCompileAndIsInTheManual() throws IOException {
        List<String> names =
                Sdks.load(root, List.of()).all().stream().map(Sdk::name).toList();

        assertThat(SdkUses.BY_ROW.keySet()).containsExactlyElementsOf(names);
        assertThat(Files.readString(Cases.checkout().resolve("docs/lint.md"))).contains(names);
    }
}
