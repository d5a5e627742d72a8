package io.github.openshell4j.prover.internal.logic;

import io.github.openshell4j.prover.internal.limit.Deadline;
import java.util.Optional;

/**
 * Finds an action that satisfies a formula, or proves that there is none. Z3 proposes results for the tests; the fields
 * turn them into an action or explain why none exists; the action shows which unread part of a wide formula matters.
 * The only way to "none" is Z3's unsat.
 */
public final class Solver implements AutoCloseable {
    /** A conjunction or disjunction with more parts than this is wide. */
    public static final int WIDE = 8;

    private static final int WORTH_SPLITTING = 2 * WIDE;
    private static final int ROUNDS_OF_AN_ATTEMPT = 64;

    private final Logic logic;
    private final Deadline deadline;
    private final Clauses clauses;

    public Solver(Logic logic, Deadline deadline) {
        this.logic = logic;
        this.deadline = deadline;
        this.clauses = new Clauses(deadline);
    }

    /** An action that satisfies the goal; empty if it is proved that none does. */
    public Optional<Action> find(Formula goal) {
        return find(goal, true);
    }

    private Optional<Action> find(Formula goal, boolean maySplit) {
        Problem problem = new Problem(logic, clauses, goal);
        while (problem.nextModel()) {
            deadline.check();
            Action action = problem.realize(false);
            if (action != null && action.satisfies(goal)) {
                Action readable = problem.realize(true);
                return Optional.of(readable != null && readable.satisfies(goal) ? readable : action);
            }
            if (action != null && !problem.unfoldConjunctions(action)) {
                Formula disjunction = problem.brokenDisjunction(action);
                if (maySplit && disjunction.parts.length > WORTH_SPLITTING) {
                    return findByCases(goal, disjunction);
                }
                problem.unfold(disjunction);
            }
        }
        return Optional.empty();
    }

    /** Many small problems are cheaper than a large one. They are not split again, or their number would multiply. */
    private Optional<Action> findByCases(Formula goal, Formula disjunction) {
        Optional<Action> found = find(goal.and(disjunction.not()), false);
        for (int i = 0; i < disjunction.parts.length && found.isEmpty(); i++) {
            deadline.check();
            found = find(goal.and(disjunction.parts[i]), false);
        }
        return found;
    }

    /** True if a short attempt, which reads no wide disjunction, proves that no action satisfies the goal. */
    public boolean refutesQuickly(Formula goal) {
        Problem problem = new Problem(logic, clauses, goal);
        for (int round = 0; round < ROUNDS_OF_AN_ATTEMPT; round++) {
            deadline.check();
            if (!problem.nextModel()) {
                return true;
            }
            Action action = problem.realize(false);
            if (action != null && (action.satisfies(goal) || !problem.unfoldConjunctions(action))) {
                return false;
            }
        }
        return false;
    }

    @Override
    public void close() {
        clauses.close();
    }
}
