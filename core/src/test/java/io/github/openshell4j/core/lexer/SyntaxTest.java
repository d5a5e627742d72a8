package io.github.openshell4j.core.lexer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SyntaxTest {
    /** Each sample marks its comments {@code @live}, and what only looks like one {@code @decoy}. */
    static Stream<Arguments> samples() throws IOException {
        try (InputStream in = SyntaxTest.class.getResourceAsStream("samples.txt")) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split("(?m)^==== ", -1))
                    .skip(1)
                    .map(sample -> sample.split("\n", 2))
                    .map(parts ->
                            Arguments.of(Syntax.valueOf(parts[0].split(" ", -1)[0]), Named.of(parts[0], parts[1])));
        }
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("samples")
    void findsEveryCommentAndNothingElse(Syntax syntax, String sample) {
        for (String text : List.of(sample, sample.replace("\n", "\r\n"), sample.stripTrailing())) {
            Comments comments = syntax.comments(text, "@");

            assertThat(comments.fault()).isEmpty();
            assertThat(comments.lines())
                    .containsExactlyElementsOf(Pattern.compile("@live")
                            .matcher(text)
                            .results()
                            .map(match -> new Comments.Line("@live", match.start()))
                            .toList());
        }
    }

    @Test
    void translatesJavasUnicodeEscapesEvenInComments() {
        String text = "/\\u002f \\uu0040a \\u00e9\\u000a int x; // @b";

        assertThat(Syntax.JAVA.comments(text, "@").lines())
                .containsExactly(new Comments.Line("@a é", 8), new Comments.Line("@b", text.indexOf("@b")));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '^',
            value = {"JAVA,/*", "JAVA,\"\"\"", "SHELL,'", "SHELL,<<EOF", "PYTHON,'''", "RUST,r#\"", "JAVASCRIPT,`"})
    void saysWhereSomethingNeverEnds(Syntax syntax, String opener) {
        assertThat(syntax.comments("x\n" + opener + "\ntext\n", "@").fault())
                .hasValueSatisfying(fault -> assertThat(fault.offset()).isBetween(2, 4));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '^',
            value = {"JAVASCRIPT,`${", "JAVASCRIPT,<a>{", "KOTLIN,\"${", "SHELL,\"$(", "PYTHON,f\"{", "RUBY,\"#{"})
    void refusesNestingPastTheLimit(Syntax syntax, String opener) {
        assertThat(syntax.comments(opener.repeat(100_000), "@").fault())
                .hasValueSatisfying(fault -> assertThat(fault.cause()).contains("limit of 200"));
    }

    @Test
    void takesACommentOnlyAboveLinesThatStartInCode() {
        String script = "#!/bin/sh\ncat <<E\ntext\nE\ncurl \\\n  x\necho 'a\nb'\n";

        assertThat(IntStream.rangeClosed(1, 9).filter(line -> Syntax.SHELL.takesCommentAbove(script, line)))
                .containsExactly(2, 5, 7, 9);
        assertThat(IntStream.rangeClosed(1, 5)
                        .filter(line -> Syntax.JAVA.takesCommentAbove("s = \"\"\"\n\"\"\";\n/*\n*/\nx", line)))
                .containsExactly(1, 3, 5);
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyFileHasNoComments(Syntax syntax) {
        assertThat(syntax.comments("", "@")).isEqualTo(new Comments(List.of(), Map.of(), Optional.empty()));
    }

    @Property(seed = "11", tries = 20_000)
    void anyTextEndsWithLinesThatAreInIt(@ForAll Syntax syntax, @ForAll("fragments") List<String> fragments) {
        String text = (syntax == Syntax.PHP ? "<?php " : "") + String.join("", fragments);

        Comments comments = syntax.comments(text, "@");

        assertThat(comments.lines()).allMatch(line -> text.startsWith("@", line.offset()));
        assertThat(comments.fault().stream()).allMatch(fault -> fault.offset() >= 0);
    }

    @Provide
    Arbitrary<List<String>> fragments() {
        return Arbitraries.of(
                        "\"", "'", "`", "\"\"\"", "'''", "\\", "//", "/*", "*/", "/", "#", "@", " ", "\n", "\r\n", "$",
                        "{", "}", "(", ")", "[", "<", ">", "<<", "</", "-", "r", "R", "f", "s", "q", "%", "E", "1", ":",
                        "=", "\\u0022", "\\u", "case ", "?>", "\uFFFF")
                .list()
                .ofMaxSize(14);
    }
}
