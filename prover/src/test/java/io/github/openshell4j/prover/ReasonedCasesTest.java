package io.github.openshell4j.prover;

import static io.github.openshell4j.prover.Yaml.endpoints;
import static io.github.openshell4j.prover.Yaml.maximum;
import static io.github.openshell4j.prover.Yaml.policy;
import static io.github.openshell4j.prover.Yaml.summary;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Answers worked out from OpenShell's rules and not from the evaluator, so that a mistake which the prover shares with
 * the evaluator shows here. In the tables, {@code ++} separates rules and {@code @rest} is an enforced REST endpoint.
 */
class ReasonedCasesTest {
    private static final String METADATA =
            "metadata: {policy_id: m, version: 1, allowed_modes: [auto], default_mode: auto}\n";

    @ParameterizedTest
    @CsvFileSource(resources = "containment.txt", delimiter = '|')
    void decidesContainment(String expected, String candidate, String maximum) {
        Verdict verdict = Yaml.check(rules(candidate), rules(maximum));

        assertThat(verdict instanceof Verdict.Exceeds ? "exceeds" : summary(verdict))
                .as("%s in %s: %s", candidate, maximum, verdict)
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "admission.txt", delimiter = '|')
    void decidesProposals(String expected, String candidate, String current, String maximum) {
        Admission admission = Prover.create()
                .admit(
                        new Change.Proposal(policy(rules(candidate)), policy(rules(current))),
                        maximum(METADATA + rules(maximum)));

        assertThat(admission.keyword())
                .as("%s under %s: %s", candidate, maximum, admission)
                .isEqualTo(expected);
    }

    private static String rules(String row) {
        return endpoints(row.replace("@review", "review: {required: true, reason: r}")
                .replaceAll("@([a-z-]+)", "protocol: $1, enforcement: enforce")
                .split(" \\+\\+ ", -1));
    }
}
