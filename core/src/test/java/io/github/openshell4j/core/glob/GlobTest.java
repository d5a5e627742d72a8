package io.github.openshell4j.core.glob;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /a/*       | /a/      | true
            /a/*       | /a/b/c   | false
            /a/**      | /a/      | true
            /a/**      | /a/b/c   | true
            /a/**      | /a       | false
            /a/**/z    | /a/z     | true
            /a/**/z    | /a/b/c/z | true
            /a/**/z    | /a/bz    | false
            /a**       | /ab/c    | false
            **         | /a/b     | true
            /?         | /😀      | true
            /a?b       | /a/b     | false
            /[a-c]     | /b       | true
            /[!a-c]    | /b       | false
            /[]-]      | /-       | true
            /{a,b*}/x  | /bc/x    | true
            /{a,b*}/x  | /ac/x    | false
            /\\*       | /*       | true
            /\\*       | /a       | false
            /[a        | /[a      | false
            /{a        | /a       | false
            """)
    void pathWildcardsStayBetweenSlashes(String pattern, String path, boolean matches) {
        assertThat(Glob.path(pattern).matches(path)).isEqualTo(matches);
    }

    @ParameterizedTest
    @CsvSource({
        "*.a.com, X.A.com, true",
        "*.a.com, x.y.a.com, false",
        "**.a.com, x.y.a.com, true",
        "**.a.com, a.com, false",
        "?.a.com, x.a.com, false",
        "*?.a.com, x.a.com, true"
    })
    void hostIsAGlobOnlyWithAStar(String pattern, String host, boolean matches) {
        assertThat(Glob.host(pattern).matches(host)).isEqualTo(matches);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /v1/**    | /v1       | true
            /v1/**    | /v10      | false
            /v*/**    | /v1/x     | false
            /v1/*     | /v1/a/b   | true
            /{a,b}    | /a        | false
            /[ab]     | /[ab]     | true
            /a**      | /ab       | false
            """)
    void selectorWildcardsCrossSlashes(String pattern, String path, boolean matches) {
        assertThat(Glob.selector(pattern).matches(path)).isEqualTo(matches);
    }

    @Test
    void saysHowSureItIs() {
        assertThat(List.of("v[0-9.]", "[/]", "[+-9]"))
                .allMatch(pattern -> Glob.dotted(pattern).soundness() == Glob.Soundness.UNCONFIRMED
                        && Glob.path(pattern).soundness() == Glob.Soundness.CERTAIN);
        assertThat(Glob.path("/{a,b}/[0-9]/**").soundness()).isEqualTo(Glob.Soundness.CERTAIN);
        assertThat(List.of("/[!a]", "/\\a", "/{a,{b,c}}", "/{**,a}", "/a{,b}"))
                .allMatch(pattern -> Glob.path(pattern).soundness() == Glob.Soundness.UNCONFIRMED);
        assertThat(List.of("/[a", "/[b-a]", "/{a", "/a\\", "{".repeat(100_000)))
                .allMatch(pattern -> Glob.path(pattern).soundness() == Glob.Soundness.BROKEN);
    }

    @Test
    void manyStarsDoNotBacktrack() {
        assertThat(Glob.path("*a".repeat(200) + "*b*").matches("a".repeat(4000)))
                .isFalse();
    }

    @Property(seed = "1", tries = 400)
    void overlapAgreesWithEnumeration(
            @ForAll @Chars({'a', '/', '*', '?'}) @StringLength(max = 3) String left,
            @ForAll @Chars({'a', '/', '*', '?'}) @StringLength(max = 3) String right) {
        Glob first = Glob.path(left);
        Glob second = Glob.path(right);
        boolean shared = IntStream.range(1, 128)
                .mapToObj(bits -> Integer.toBinaryString(bits)
                        .substring(1)
                        .replace('0', 'a')
                        .replace('1', '/'))
                .anyMatch(value -> first.matches(value) && second.matches(value));
        assertThat(first.overlaps(second)).isEqualTo(shared);
    }

    @Property(seed = "1")
    void anyTextIsASelectorOfItself(
            @ForAll @Chars({'a', '/', '*', '?', '[', ']', '!', '-', '{', '}', ',', '\\'}) @StringLength(max = 12)
                    String pattern) {
        assertThat(Glob.selector(pattern).matches(pattern)).isTrue();
        assertThat(Glob.path(pattern).soundness() == Glob.Soundness.BROKEN)
                .isEqualTo(!Glob.path(pattern).overlaps(Glob.path("**")));
    }
}
