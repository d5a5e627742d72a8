package io.github.openshell4j.cli.detect;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Detection;
import io.github.openshell4j.core.lint.Observation;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetectorsTest {
    @Test
    void placesAndTextAreRightAfterNonAsciiTextABomAndCrlf() {
        Observation write = Marked.detect("a.py", "\uFEFF# é😀\r\nx = '😀'; open('/données/😀', \\\r\n 'w')\r\n")
                .observations()
                .get(0);

        assertThat(write.location()).isEqualTo(new Location("a.py", 2, 10));
        assertThat(Marked.describe(write.activity())).isEqualTo("write /données/😀");
    }

    @ParameterizedTest
    @CsvSource({"a.py,#,os.system(u)", "a.ts,//,fetch(u)"})
    void aLoneCarriageReturnEndsALine(String file, String leader, String call) {
        assertThat(Marked.detect(file, leader + " first\r" + call + "\r").observations())
                .map(Observation::location)
                .containsExactly(new Location(file, 2, 1));
    }

    @ParameterizedTest
    @CsvSource({"a.js,[,fetch(u),]", "a.py,[,os.system(u),]", "a.sh,{ ,curl $u,;}", "a.js,'f(\"a:\"+',fetch(u),)"})
    void findsACallAtAnyDepth(String file, String open, String call, String close) {
        String code = (open + " ").repeat(10_000) + call + (close + " ").repeat(10_000);

        assertThat(Marked.detect(file, code).observations()).hasSize(1);
    }

    @Test
    void constantsThatDoubleOrFormACycleAreUnknown() {
        String doubling = IntStream.range(0, 200)
                .mapToObj(i -> "const c%d = c%d + c%2$d;\n".formatted(i + 1, i))
                .collect(Collectors.joining());

        Marked.check("a.js", doubling + "const c0 = c200;\nfetch(c200); //=> net ...");
    }

    @Test
    void saysWhereItCouldNotParseAndReadsTheRest() {
        Detection detection = Marked.detect("a.py", "os.system('ls')\ndef (:\n");

        assertThat(detection.observations()).hasSize(1);
        assertThat(detection.unchecked()).singleElement().satisfies(warning -> {
            assertThat(warning.tag()).isEqualTo(DetectTag.UNPARSED_CODE);
            assertThat(warning.location().line()).isEqualTo(2);
        });
    }

    @Test
    void saysThatAnOversizedFileWasNotRead() {
        assertThat(Marked.detect("a.js", "a;".repeat(1 << 20) + "fetch(u)").unchecked())
                .singleElement()
                .satisfies(warning -> assertThat(warning.message()).contains("did not read it"));
    }

    @Test
    void moreHeredocsOrIndentsThanAScannerHoldsDoNotEndTheProcess() {
        for (int length = 1; length < 12; length++) {
            Marked.detect("a.sh", ("$(cat <<" + "E".repeat(length) + " ").repeat(300));
            Marked.detect("a.sh", "cat <<" + "E".repeat(1008 + length) + "\n");
        }
        String stairs = IntStream.range(0, 600)
                .mapToObj(i -> " ".repeat(i) + "if 'a':\n")
                .collect(Collectors.joining());

        assertThat(Marked.detect("a.py", stairs).unchecked()).hasSize(1);
        Marked.check("a.sh", "cat <<EOF\nrm /a\nEOF\n".repeat(200) + "rm /b #=> write /b");
    }

    @Test
    void neverRepeatsTheArgumentsOfAReceiver() {
        assertThat(Marked.detect("a.py", "httpx.Client(auth='hunter2').get(url)")
                        .observations())
                .extracting(Observation::via)
                .containsExactly("get");
    }

    @Property(tries = 150, seed = "7")
    void anyTextIsReadWithoutAFailure(@ForAll("fragments") List<String> fragments) {
        String code = String.join("", fragments);
        for (String file : List.of("a.js", "a.tsx", "a.py", "a.go", "a.sh")) {
            assertThat(Marked.detect(file, code).observations())
                    .allMatch(found -> found.location().line() <= code.lines().count());
        }
    }

    @Provide
    Arbitrary<List<String>> fragments() {
        String fragments = "fetch|requests.get|http.Get|curl |git clone |open|import |from |const |local |x|this.|self."
                + "|process.env|(|)|{|}|[|]|=|:=|+|%|,|;|.|\n| |\"|'|`|$|${|\\|>|-o|--|<<E|https://a.b|/|é|😀|\0";
        return Arbitraries.of(fragments.split("\\|", -1)).list().ofMaxSize(40);
    }
}
