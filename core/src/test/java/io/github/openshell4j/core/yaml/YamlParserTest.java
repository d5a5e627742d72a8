package io.github.openshell4j.core.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class YamlParserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "a: [x/y, 1]\nb: 😀\n",
                "a: [x/y, 1]\r\nb: 😀\r\n",
                "\uFEFFa: [x/y, 1]\nb: 😀",
                "\n\n---\na:\n- x/y\n\n- 0x1\nb: 😀\n...\n",
                "a:\t[x/y,\t1]\t# note\n\t\n\t# indented note\nb: \"😀\"\t\n",
                "a:\t\n  -\tx/y\n  - 1\t\nb: 😀\t",
                "{\n\t\"a\":[\"x\\/y\",\t1],\n\t\"b\":\"\\ud83d\\ude00\"\n}",
                "# a comment ends only at a line end\u2028c: 1\u0085d: 2\na: [x/y, 1]\nb: \"\\U0001F600\"",
                "a: [&p !!str x/y, !!int 1]\nb: 😀"
            })
    void readsTheSameValuesHoweverTheFileIsSaved(String text) {
        assertThat(values(text)).isEqualTo(Map.of("a", List.of("x/y", 1L), "b", "😀"));
    }

    @Test
    void keepsTabsInsideValues() {
        assertThat(values("a:\t\"😀\ty\"\t\nb: x\ty\nc: |\n  x\t\n  \t# y\n"))
                .isEqualTo(Map.of("a", "😀\ty", "b", "x\ty", "c", "x\t\n\t# y\n"));
    }

    @Test
    void typesPlainTextByTheCoreSchema() {
        assertThat(values("a: [yes, 2025-06-18, 1_000, 1:30, 10.0.0.1, 0b1, 0x, '1', 010, 0o10, +1, 1., 1e3, True, ~]"))
                .containsEntry(
                        "a",
                        Arrays.asList(
                                "yes",
                                "2025-06-18",
                                "1_000",
                                "1:30",
                                "10.0.0.1",
                                "0b1",
                                "0x",
                                "1",
                                10L,
                                8L,
                                1L,
                                1.0,
                                1000.0,
                                true,
                                null));
    }

    static Stream<Arguments> refusals() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x, x, x]\n");
        for (int i = 1; i < 24; i++) {
            bomb.append(
                    "a%d: &a%d [%s]\n".formatted(i, i, "*a%d, ".formatted(i - 1).repeat(4)));
        }
        return Stream.of(
                arguments("a:\n\tb: 1", "f:2:1: error: [MalformedYaml] not valid YAML: a tab cannot indent a line"),
                arguments("a: 1\n---\na: 2", "f:2:1: error: [MalformedYaml] a second document starts here"),
                arguments("a: 1\r\nb: \"é\033\"", "f:2:6: error: [MalformedYaml] not valid YAML: the character U+001B"),
                arguments("a: *.example.com", "quote a value that starts with"),
                arguments("a: \"\\ud83d\"", "f:1:4: error: [MalformedYaml] not valid YAML: an escape names half"),
                arguments("a: \"\\UFFFFFFFF\"", "an escape or a directive here cannot be read"),
                arguments("a: !env HOME", "the tag `!env` does not fit this value"),
                arguments("a: {{ host }}", "f:1:5: error: [MalformedYaml] not valid YAML: a key must be text"),
                arguments("a: &a [*a]", "the alias `*a` has no anchor before it"),
                arguments("a: 1\nb: 1\n'a': 2", "f:3:1: error: [DuplicateKey] the key `a` is repeated"),
                arguments(bomb.toString(), "more than 100000 keys and values, with aliases expanded"),
                arguments(
                        "a: &a " + "x".repeat(1 << 20) + "\nb: [*a, *a, *a, *a]", "characters, with aliases expanded"),
                arguments("a: &a " + nested(40, "") + "\nb: " + nested(30, "*a"), "nest more than 64 deep"),
                arguments("[".repeat(1 << 20), "nest more than 64 deep"),
                arguments("a:\t" + "[".repeat(1 << 20), "nest more than 64 deep"),
                arguments("```yaml\na: 1\n```", "remove the Markdown fence"),
                arguments("a:\u00A01\nb: 2", "the no-break space on line 1"),
                arguments("a: 1\nb:\u00A02\nc: 3", "the no-break space on line 2"),
                arguments("- ".repeat(1 << 20), "nest more than 64 deep"),
                arguments("#".repeat(YamlParser.MAX_BYTES + 1), "larger than the limit"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("refusals")
    void namesThePlaceAndTheCause(String text, String message) {
        assertThatThrownBy(() -> YamlParser.parse(text, "f"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void acceptsAFileExactlyAtTheLimits() {
        assertThat(values("a: " + nested(63, "") + "\nb: [" + "1,".repeat(10_000) + "]\nc: &c x\nd: [*c,*c,*c,*c,*c]"))
                .containsOnlyKeys("a", "b", "c", "d");
    }

    private static String nested(int depth, String inside) {
        return "[".repeat(depth) + inside + "]".repeat(depth);
    }

    private static Map<String, Object> values(String text) {
        return Document.parse(text, "f").root().freeForm();
    }
}
