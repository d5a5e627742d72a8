package io.github.openshell4j.prover.internal.automata;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.prover.internal.limit.Deadline;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Compares the automata with the evaluator's own matcher on every short string. */
class StringSearchTest {
    private static final List<String> STRINGS = Stream.iterate(
                    List.of(""),
                    shorter -> shorter.stream()
                            .flatMap(text -> Stream.of("a", "b", "/", "😀").map(text::concat))
                            .toList())
            .limit(6)
            .flatMap(List::stream)
            .toList();

    @Property(seed = "1", tries = 1_000)
    void findsAStringOrARealConflict(
            @ForAll("globs") Glob inside, @ForAll("globs") Glob first, @ForAll("globs") Glob second) {
        Map<Membership, Glob> demands = new LinkedHashMap<>();
        demands.put(new Membership(Language.of(List.of(inside)), true), inside);
        demands.put(new Membership(Language.of(List.of(first)), false), first);
        demands.put(new Membership(Language.of(List.of(second)), false), second);
        BiPredicate<Collection<Membership>, String> meets = (some, text) ->
                some.stream().allMatch(demand -> demands.get(demand).matches(text) == demand.inside());

        StringSearch.Result result =
                new StringSearch(new Deadline(Duration.ofMinutes(1))).find(List.copyOf(demands.keySet()));

        if (result.text() != null) {
            assertThat(meets.test(demands.keySet(), result.text())).isTrue();
            int length = result.text().codePointCount(0, result.text().length());
            assertThat(STRINGS)
                    .noneMatch(text ->
                            text.codePointCount(0, text.length()) < length && meets.test(demands.keySet(), text));
        } else {
            assertThat(STRINGS).noneMatch(text -> meets.test(result.conflict(), text));
        }
    }

    @Test
    void findsAStringThatIsMuchLongerThanAnyDemandNeeds() {
        Language shortNames = Language.of(Stream.iterate("/", pattern -> pattern + "?")
                .limit(10)
                .map(Glob::path)
                .toList());

        StringSearch.Result result = new StringSearch(new Deadline(Duration.ofMinutes(1)))
                .find(List.of(
                        new Membership(Language.of(List.of(Glob.path("/*"))), true),
                        new Membership(shortNames, false)));

        assertThat(result.text()).isEqualTo("/aaaaaaaaaa");
    }

    @Test
    void everyEvidentInclusionOfShortGlobsIsReal() {
        List<String> parts = List.of("", "a", "/", "*", "?", "[ab]", "{a,b/}", "**/", "/**");
        List<Glob> globs = parts.stream()
                .flatMap(first -> parts.stream().map(first::concat))
                .distinct()
                .map(Glob::path)
                .toList();
        int evident = 0;
        for (Glob inner : globs) {
            List<String> members = STRINGS.stream().filter(inner::matches).toList();
            for (Glob outer : globs) {
                if (Inclusion.isEvident(Language.of(List.of(inner)), Language.of(List.of(outer)))) {
                    evident++;
                    assertThat(members.stream().allMatch(outer::matches))
                            .as("%s within %s", inner, outer)
                            .isTrue();
                }
            }
        }
        assertThat(evident).isGreaterThan(globs.size());
    }

    @Provide
    Arbitrary<Glob> globs() {
        return Arbitraries.of("a", "b", "/", "*", "*", "?", "[ab]", "{a,b/}", "{a*,?}", "/**/", "/**", "**/")
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(parts -> Glob.path(String.join("", parts)));
    }
}
