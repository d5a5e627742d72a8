package io.github.openshell4j.prover.internal.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.openshell4j.prover.internal.limit.Deadline;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SolverTest {
    private final Logic logic = new Logic();

    @Test
    void aProblemThatTakesZ3ManyTurnsIsStillDecided() {
        try (Solver solver = new Solver(logic, new Deadline(Duration.ofMinutes(1)))) {
            assertThat(solver.find(pigeons(8))).isEmpty();
        }
    }

    @Test
    void z3ItselfKeepsTheDeadline() {
        Formula hard = pigeons(14);

        try (Solver solver = new Solver(logic, new Deadline(Duration.ofMillis(300)))) {
            assertThatThrownBy(() -> solver.find(hard)).hasMessage("no answer within 300 ms");
        }
    }

    @Test
    void anotherReleaseOfZ3IsRefused() {
        assertThat(Z3Library.problemWith("4.8.12"))
                .startsWith("Z3 4.8.12 loaded in place of 4.14.1;")
                .hasLineCount(1);
    }

    /** Each pigeon has a hole to itself, and there is one hole too few. No part is wide, so Z3 sees all at once. */
    private Formula pigeons(int count) {
        Formula all = Formula.TRUE;
        Formula[] taken = Collections.nCopies(count - 1, Formula.FALSE).toArray(new Formula[0]);
        for (int pigeon = 0; pigeon < count; pigeon++) {
            Formula somewhere = Formula.FALSE;
            for (int hole = 0; hole < taken.length; hole++) {
                Formula sits = new SampledField<>(logic, List.of(false, true)).is(true);
                somewhere = somewhere.or(sits.and(taken[hole].not()));
                taken[hole] = taken[hole].or(sits);
            }
            all = all.and(somewhere);
        }
        return all;
    }
}
