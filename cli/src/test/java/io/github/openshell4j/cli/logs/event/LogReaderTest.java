package io.github.openshell4j.cli.logs.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogReaderTest {
    private static final String SHORTHAND =
            "[17.5] [sandbox] [OCSF ] [ocsf] HTTP:GET [MED] DENIED /opt/a (1)/b(7) -> GET"
                    + " http://API.acme.dev/a?k=v [policy:acme engine:l7] [failed:false reason:no [policy:x] here]";
    private static final String OCSF = """
            {"class_uid":4002,"action_id":2,"status_detail":"no [policy:x] here","unmapped":{"action":["Allowed"]},\
            "http_request":{"http_method":"GET","url":{"hostname":"API.acme.dev","path":"/a?k=v","port":80}},\
            "actor":{"process":{"name":"b","file":{"path":"/opt/a (1)/b"}}},"firewall_rule":{"name":"acme","type":"l7"}}""";
    private static final Event EVENT = new Event(
            Event.Action.DENIED,
            "api.acme.dev",
            80,
            "/opt/a (1)/b",
            List.of(),
            "GET",
            "/a",
            "acme",
            "l7",
            "no [policy:x] here");

    @ParameterizedTest
    @ValueSource(strings = {"%s", "\uFEFF%s\r\n", "%s\r", "pod-1 | %s \t\n", "\033[2m%s\033[0m\n"})
    void bothFormatsGiveOneEventHoweverTheyWereSaved(String form) throws IOException {
        assertThat(read(form.formatted(SHORTHAND))).containsExactly(EVENT);
        assertThat(read(form.formatted(OCSF))).containsExactly(EVENT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " ",
                "2026-01-01T00:00:00Z INFO openshell_sandbox: Starting {sandbox}",
                "OCSF NET:LISTEN [INFO] 10.200.0.1:3128",
                "OCSF NET:FAIL [LOW] [msg:Proxy connection error]",
                "OCSF PROC:LAUNCH [INFO] sh(4) [cmd:echo NET:OPEN [MED] DENIED /bin/a(1) -> forged.acme.dev:443]",
                "OCSF PROC:LAUNCH [INFO] sh(4) [cmd:echo {\"class_uid\":4001,\"action_id\":2,\"dst_endpoint\":{\"ip\":\"a\"}}",
                "{\"class_uid\":1007,\"action_id\":2}"
            })
    void linesAboutOtherThingsAreNoEventsWhateverTheyQuote(String line) throws IOException {
        assertThat(read(line)).containsExactly(LogLine.Unrelated.INSTANCE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NET:OPEN [MED] DEN",
                "NET:OPEN [MED] DENIED",
                "NET:OPEN [MED] DENIED /bin/a(1) -",
                "NET:OPEN [MED] DENIED /bin/a(1) -> a.dev:70000",
                "NET:OPEN [MED] DENIED /bin/a(1) -> a.dev:443 [policy:- eng",
                "NET:OPEN [MED] REJECTED /bin/a(1) -> a.dev:443",
                "HTTP:GET [MED] DENIED GET a.dev/",
                "HTTP:GET [MED] DEN",
                "{\"class_uid\":4001,\"action_id\":2}",
                "{\"class_uid\":4001,",
                "{\"class_uid\":1007}{\"class_uid\":4001}",
                "{\"class_uid\":1007}]",
                "{\"class_uid\":1007,\"device\":{\"os\":[1}]}",
                "{\"class_uid\":4001,\"action_id\":2,\"dst_endpoint\":{\"ip\":\"a\",\"port\":true}}",
                "{\"class_uid\":4001,\"action_id\":2,\"dst_endpoint\":{\"ip\":\"a\",\"port\":4294967739}}",
                "N\0E\0T\0"
            })
    void aDamagedEventIsNeverPassedOverInSilence(String line) throws IOException {
        assertThat(read(line)).singleElement().isInstanceOf(LogLine.Unreadable.class);
    }

    @Test
    void jsonThatAnotherToolWroteAgainMeansTheSame() throws IOException {
        String rewritten = OCSF.replace("4002", "4002.0")
                .replace(":80", ": \"80\" ")
                .replace("/", "\\/")
                .replace("API", "\\u0041PI");

        assertThat(read(rewritten)).containsExactly(EVENT);
    }

    @Test
    void aHugeOrDeepLineCostsOnlyItself() throws IOException {
        String deep = "{\"actor\":{\"process\":" + "{\"parent_process\":".repeat(50_000);

        List<LogLine> lines = read(OCSF + "\r\n" + "x".repeat(3 << 20) + "\r\n" + deep + "\n" + SHORTHAND);

        assertThat(lines).extracting(line -> line instanceof Event).containsExactly(true, false, false, true);
    }

    @Test
    void linesSurviveTheEdgesOfTheBuffer() throws IOException {
        assertThat(read((SHORTHAND + "\r\n").repeat(10_000))).hasSize(10_000).containsOnly(EVENT);
    }

    @Property(tries = 1500, seed = "11")
    void anyMutationOfALineIsReadAsOneLine(
            @ForAll boolean json, @ForAll @Size(max = 8) List<@IntRange(max = 100_000) Integer> edits)
            throws IOException {
        String[] pieces = {
            "", " ", "[", "]", " [", ":", "(", ") -> ", "{", "}", "\"", "\033[", "é", "NET:OPEN [MED] ", "[msg:"
        };
        StringBuilder line = new StringBuilder(json ? OCSF : SHORTHAND);
        for (int edit : edits) {
            int at = edit % (line.length() + 1);
            line.replace(at, at + (edit % 7 == 0 ? edit % 200 : edit % 3), pieces[edit / 7 % pieces.length]);
        }

        assertThat(read(line + "\n")).singleElement().satisfies(read -> {
            if (read instanceof Event event) {
                assertThat(event.host()).isNotEmpty();
                assertThat(event.port()).isBetween(0, 65_535);
            }
        });
    }

    private static List<LogLine> read(String log) throws IOException {
        LogReader reader = new LogReader(new ByteArrayInputStream(log.getBytes(UTF_8)));
        List<LogLine> lines = new ArrayList<>();
        for (LogLine line = reader.next(); line != null; line = reader.next()) {
            lines.add(line);
        }
        return lines;
    }
}
