package io.github.openshell4j.core.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Policies;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlapsTest {
    @Test
    void namesBothPlacesEvenWhenTheyAreLinesOfCode() {
        Policy policy = policy(List.of(
                Endpoint.builder("*.example.com", List.of(80, 443))
                        .tlsSkip(true)
                        .build(),
                rest("api.example.com", "", true)));
        Origins code = new Origins(Map.of(
                FieldPath.endpoint("r0", 0), List.of(Origin.at(Location.of("Mirror.java", 9))),
                FieldPath.endpoint("r1", 0), List.of(Origin.at(Location.of("Api.java", 14)))));

        assertThat(Validator.validate(new SourcedPolicy(policy, code)))
                .map(Diagnostic::toString)
                .containsExactly("""
                Api.java:14: error: [ConflictingEndpoints] `api.example.com` overlaps `*.example.com` (Mirror.java:9) \
                on port 443, but `tls` is unset here and `skip` there
                  help: make them agree, or separate them by host or port; a different binary is not enough""");
    }

    @ParameterizedTest
    @CsvSource({
        "/a/**, /b/**, false",
        "/a/**, /a/b/**, false", // the second is more specific
        "/a/*, /*/a, true",
        "/**/ab, /a*/b, false",
        "/**/b, /a*b, true",
        "/a?, /ab, true",
        "/[ab], /[cd], false",
        "/a[, /bc, true", // a broken pattern is taken to overlap everything
        "'', **, true",
        "'', /**, false"
    })
    void pathsOfEqualRankConflictIfSomePathMatchesBoth(String one, String other, boolean conflict) {
        assertThat(errors(List.of(rest("a.example.com", one, true), rest("a.example.com", other, false))))
                .hasSize(conflict ? 1 : 0);
    }

    @Property(seed = "3", tries = 1500)
    void theIndexFindsAConflictExactlyWhenSomePairHasOne(@ForAll long seed) {
        Policies random = new Policies(seed);
        List<Endpoint> agreeing = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Endpoint next = random.endpoint();
            boolean expected = agreeing.stream().anyMatch(earlier -> conflict(earlier, next));
            agreeing.add(next);

            assertThat(errors(agreeing)).as("%s", agreeing).matches(errors -> errors.isEmpty() != expected);
            if (expected) {
                agreeing.remove(agreeing.size() - 1);
            }
        }
    }

    private static boolean conflict(Endpoint one, Endpoint other) {
        OverlapGlobs globs = new OverlapGlobs(new Effort());
        if (Collections.disjoint(one.ports(), other.ports())
                || !globs.host(new Site(one, FieldPath.ROOT).endpoint().hostPattern())
                        .overlaps(globs.host(
                                new Site(other, FieldPath.ROOT).endpoint().hostPattern()))) {
            return false;
        }
        Settings ours = Settings.ofRequests(one);
        Settings theirs = Settings.ofRequests(other);
        return !Settings.ofConnection(one)
                        .fingerprint()
                        .equals(Settings.ofConnection(other).fingerprint())
                || (ours != null
                        && theirs != null
                        && !ours.fingerprint().equals(theirs.fingerprint())
                        && Glob.selectorRank(one.path()) == Glob.selectorRank(other.path())
                        && globs.path(one.path()).overlaps(globs.path(other.path())));
    }

    /** Comparing each pair of 10,000 endpoints would pass the limit on effort, which is an error. */
    @ParameterizedTest
    @CsvSource({
        "svc%d.example.com, ''",
        "*.svc%d.example.com, ''",
        "**.svc%d.example.com, ''",
        "svc%d-*.example.com, ''",
        "svc%d.*.example.com, ''",
        "*.svc%d.*.example.com, ''",
        "api.example.com, /v%05d/**",
        "api.example.com, /**/v%05d"
    })
    void distinctEndpointsAreNotComparedInPairs(String host, String path) {
        assertThat(errors(many(10_000, i -> rest(host.formatted(i), path.formatted(i), i % 2 == 0))))
                .isEmpty();
    }

    @Test
    void manyEndpointsOnOneHostAreEachComparedWithOneOther() {
        assertThat(errors(many(10_000, i -> rest("api.example.com", "", i != 7))))
                .hasSize(1);
    }

    @Test
    void refusesPatternsThatOnlyPairwiseTestsCouldTellApart() {
        assertThat(errors(many(
                        2000,
                        i -> rest("api.example.com", ("/" + "[xy]".repeat(100) + "%04d?").formatted(i), i % 2 == 0))))
                .singleElement()
                .extracting(Diagnostic::tag)
                .isEqualTo(PolicyTag.PATTERN_LIMIT);
    }

    private static List<Endpoint> many(int count, IntFunction<Endpoint> endpoint) {
        return IntStream.range(0, count).mapToObj(endpoint).toList();
    }

    private static Endpoint rest(String host, String path, boolean enforced) {
        return Endpoint.builder(host, List.of(443))
                .protocol(Protocol.REST)
                .enforcement(enforced ? Enforcement.ENFORCE : Enforcement.AUDIT)
                .path(path)
                .access(Access.READ_ONLY)
                .build();
    }

    private static Policy policy(List<Endpoint> endpoints) {
        Map<String, NetworkRule> rules = new HashMap<>();
        for (Endpoint endpoint : endpoints) {
            rules.put("r" + rules.size(), new NetworkRule("", List.of(endpoint), List.of("/bin/tool" + rules.size())));
        }
        return Policy.EMPTY.withRules(rules);
    }

    private static List<Diagnostic> errors(List<Endpoint> endpoints) {
        return Validator.errors(SourcedPolicy.of(policy(endpoints)), Role.AUTHORED, Set.of());
    }
}
