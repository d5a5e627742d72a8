package io.github.openshell4j.it.bench;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.it.bench.ProverBaseline.Outcome;
import io.github.openshell4j.it.bench.ProverBaseline.Result;
import io.github.openshell4j.it.bench.ProverBaseline.Step;
import io.github.openshell4j.it.bench.ProverWorkload.Family;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ProverWorkloadTest {

    @ParameterizedTest
    @EnumSource
    void eachPairIsValidAndGetsTheVerdictItWasBuiltFor(Family family) {
        for (boolean within : List.of(true, false)) {
            ProverWorkload.Pair pair = new ProverWorkload(family, 50, within).generate(1);
            SourcedPolicy candidate = SourcedPolicy.of(pair.candidate());
            SourcedPolicy maximum = SourcedPolicy.of(pair.maximum());

            Verdict verdict = Prover.create()
                    .withTimeout(Duration.ofMinutes(1))
                    .checkWithinMaximum(candidate, Maximum.of(maximum));

            assertThat(Validator.validate(candidate)).noneMatch(Diagnostic::isError);
            assertThat(Validator.validate(maximum)).noneMatch(Diagnostic::isError);
            assertThat(verdict).isInstanceOf(within ? Verdict.Within.class : Verdict.Exceeds.class);
            assertThat(verdict.violations().stream()
                            .map(violation -> violation.grant().steps().get(1))
                            .distinct())
                    .hasSize(within ? 0 : 1);
        }
    }

    @Test
    void eachStepOfTheBaselineAnswers() {
        assertThat(baseline(Family.PLAIN, 5, true)).isEqualTo(new Result(Outcome.WITHIN, Step.FAST_PATH));
        assertThat(baseline(Family.PLAIN, 5, false)).isEqualTo(new Result(Outcome.EXCEEDS, Step.PROBE));
        assertThat(baseline(Family.UNION, 1, false)).isEqualTo(new Result(Outcome.EXCEEDS, Step.SOLVER));
        assertThat(baseline(Family.UNION, 1, true)).isEqualTo(new Result(Outcome.WITHIN, Step.SOLVER));
    }

    private static Result baseline(Family family, int size, boolean within) {
        ProverWorkload.Pair pair = new ProverWorkload(family, size, within).generate(1);
        return ProverBaseline.check(pair.candidate(), pair.maximum());
    }
}
