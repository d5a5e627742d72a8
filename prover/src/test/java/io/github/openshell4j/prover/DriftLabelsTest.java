package io.github.openshell4j.prover;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.drift.Drift;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.prover.Comparison.Relation;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DriftLabelsTest {
    private static final String REST =
            ", port: 443, protocol: rest, enforcement: enforce, allowed_ips: [10.0.0.0/8], access: ";

    @Test
    @Tag("slow")
    void theLabelOfASingleChangeIsTheRelationOfTheWholePolicies() {
        Prover prover = Prover.create().stoppingAtFirstViolation();
        Set<Relation> seen = EnumSet.noneOf(Relation.class);
        for (int seed = 0; seed < 60; seed++) {
            List<SourcedPolicy> family = new RandomPolicies(seed)
                    .family(4).stream().map(SourcedPolicy::of).toList();
            for (SourcedPolicy was : family) {
                for (SourcedPolicy now : family) {
                    Drift drift = Drift.between(was, now);
                    if (drift.changes().size() == 1) {
                        Relation whole = prover.compare(was, now).relation();
                        assertThat(DriftLabels.of(drift, prover).values())
                                .as("%s%n%s", was.policy(), now.policy())
                                .containsExactly(whole);
                        seen.add(whole);
                    }
                }
            }
        }
        assertThat(seen).contains(Relation.WIDER, Relation.NARROWER, Relation.EQUIVALENT, Relation.INCOMPARABLE);
    }

    @Test
    void aChangeIsJudgedWithTheWildcardsThatCoverItsHost() {
        String wildcard = "'*.a.test'" + REST + "read-write";
        assertThat(labels(
                        List.of(wildcard),
                        List.of(
                                wildcard,
                                "b.test" + REST + "full",
                                "x.a.test" + REST + "read-only",
                                "y.a.test" + REST + "full")))
                .containsExactly(Relation.WIDER, Relation.EQUIVALENT, Relation.WIDER);
    }

    @Test
    void aWildcardIsJudgedWithTheHostsUnderIt() {
        String denying = "'*.a.test'" + REST + "read-only, deny_rules: [{method: POST, path: '**'}]";
        String host = "x.a.test" + REST + "full";
        assertThat(labels(List.of(host), List.of(host, denying))).containsExactly(Relation.INCOMPARABLE);
    }

    @Test
    void onlyTheFirstRuleBringsInTheBaselinePaths() {
        String blocked = "a.test, port: 6443";
        assertThat(labels(List.of(), List.of(blocked))).containsExactly(Relation.WIDER);
        assertThat(labels(List.of("b.test, port: 1"), List.of("b.test, port: 1", blocked)))
                .containsExactly(Relation.EQUIVALENT);
    }

    @Test
    void aChangeThatIsInvalidAloneIsUndecided() {
        assertThat(labels(List.of("'*.a.test', port: 443, tls: skip"), List.of("x.a.test, port: 443")))
                .containsExactly(Relation.NARROWER, Relation.UNDECIDED);
    }

    @Test
    void theProofOfAChangeDoesNotGrowWithThePolicy() {
        List<String> before = IntStream.range(0, 300)
                .mapToObj(i -> "'%sh%d.test'".formatted(i % 2 == 0 ? "" : "*.", i) + REST + "read-only")
                .toList();
        Drift drift = Drift.between(policy(before), policy(List.of()));
        assertThat(drift.changes())
                .hasSize(300)
                .allMatch(change -> drift.isolate(change).before().rules().size() == 2);
    }

    private static Collection<Relation> labels(List<String> committed, List<String> generated) {
        return DriftLabels.of(Drift.between(policy(committed), policy(generated)), Prover.create())
                .values();
    }

    private static SourcedPolicy policy(List<String> endpoints) {
        String rules = IntStream.range(0, endpoints.size())
                .mapToObj(i -> "r" + i + ": {binaries: [{path: /java}], endpoints: [{host: " + endpoints.get(i) + "}]}")
                .collect(Collectors.joining(",\n "));
        return PolicyReader.parse("version: 1\nnetwork_policies: {" + rules + "}", "policy.yaml");
    }
}
