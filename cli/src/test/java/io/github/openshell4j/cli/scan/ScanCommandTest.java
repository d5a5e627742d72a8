package io.github.openshell4j.cli.scan;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.cli.testing.Cli;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScanCommandTest {
    private Cli cli;

    @BeforeEach
    void aProject(@TempDir Path directory) {
        cli = Cli.in(directory).file("empty.py", "").file("app/run.sh", """
                # @openshell egress API.acme.org:443,80 allow=GET:/a allow=GET:/b reason="orders"
                # @openshell fs write /data/ reason="cache"
                # @openshell provider ACME_KEY
                # @openshell bin /usr/bin/curl
                # @openshell process group=2 user=1
                # @openshell ignore scope=file kind=net host=a.acme.org reason="unused"
                """);
    }

    @Test
    void compactIsOneLineEach() {
        assertThat(cli.run("scan", "--format", "compact"))
                .isEqualTo(new Cli.Result(0, """
                app/run.sh:1  egress api.acme.org:80,443  # orders
                app/run.sh:2  fs write /data  # cache
                app/run.sh:3  provider ACME_KEY
                app/run.sh:4  bin /usr/bin/curl
                app/run.sh:5  process user=1 group=2
                app/run.sh:6  ignore kind=net host=a.acme.org scope=file  # unused
                """, "6 directive(s) in 2 file(s)\n"));
    }

    @Test
    void jsonHasEachKindsFieldsAndOnlyWrittenAttributes() {
        JsonValue json = cli.run("scan", "--json").json();

        assertThat(json.keys()).containsExactly("directives", "errors");
        assertThat(json.get("directives").items().stream().map(item -> Json.compact(item.raw())))
                .containsExactlyElementsOf("""
                {"file":"app/run.sh","line":1,"kind":"egress","host":"api.acme.org","ports":[80,443],\
                "attrs":{"single":{"reason":"orders"},"multi":{"allow":["GET:/a","GET:/b"]}}}
                {"file":"app/run.sh","line":2,"kind":"fs","write":true,"path":"/data",\
                "attrs":{"single":{"reason":"cache"},"multi":{}}}
                {"file":"app/run.sh","line":3,"kind":"provider","env":"ACME_KEY","attrs":{"single":{},"multi":{}}}
                {"file":"app/run.sh","line":4,"kind":"bin","path":"/usr/bin/curl","attrs":{"single":{},"multi":{}}}
                {"file":"app/run.sh","line":5,"kind":"process","attrs":{"single":{"group":"2","user":"1"},"multi":{}}}
                {"file":"app/run.sh","line":6,"kind":"ignore",\
                "attrs":{"single":{"host":"a.acme.org","kind":"net","reason":"unused","scope":"file"},"multi":{}}}
                """.lines().toList());
    }

    @Test
    void peopleSeeTheSourceLine() {
        assertThat(cli.run("scan").out())
                .endsWith("6 declarations in 2 files\n")
                .contains("""
                fs write /data
                 --> app/run.sh:2
                  |
                2 | # @openshell fs write /data/ reason="cache"
                """);
    }

    @Test
    void whatParsesButFailsItsChecksIsAnErrorToo() {
        Cli.Result result = cli.file("b.sh", "# @openshell egres\n# @openshell fs write / reason=x")
                .run("scan", "--json");

        assertThat(result.exitCode()).isEqualTo(1);
        assertThat(result.json().get("errors").items())
                .extracting(error -> error.get("line").integer())
                .containsExactly(1L, 2L);
        assertThat(result.err()).contains("error: b.sh:1: ", "error: b.sh:2: ");
    }

    @Test
    void theFaultyWordIsUnderlined() {
        assertThat(cli.file("b.sh", "# @openshell fs raed /a").run("scan").err())
                .contains("""
                1 | # @openshell fs raed /a
                  |                 ^^^^
                """);
    }

    @Test
    void argumentsStartAtTheWorkingDirectoryAndReportsAtTheRoot() {
        cli.file("app/other.sh", "# @openshell fs read /other");

        assertThat(cli.run("--root", "app", "scan", "app/other.sh", "--format=compact")
                        .out())
                .isEqualTo("other.sh:1  fs read /other\n");
    }

    @Test
    void saysWhatItDidNotScan() {
        assertThat(cli.file("a.lua", "").file("b.lua", "").run("scan").err())
                .startsWith("note: 2 .lua files were not scanned");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nowhere",
                "--root=nowhere",
                "--config=nowhere",
                "--class-path=nowhere.jar",
                "--class-path=nowhere/*"
            })
    void aMissingInputIsExitCodeTwo(String argument) {
        Cli.Result result = cli.run("scan", argument);

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains("nowhere", "no such");
    }
}
