package io.github.openshell4j.prover.internal.logic;

import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.Context;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Status;
import com.microsoft.z3.Z3Exception;
import io.github.openshell4j.prover.internal.limit.Deadline;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One Z3 context, asked about clauses over numbered variables. Closing it frees all its native memory. */
final class Z3Session implements AutoCloseable {
    /** Z3 comes back after this many conflicts, so the deadline is kept without a thread that interrupts it. */
    private static final int CONFLICTS_PER_TURN = 1_000;

    private final Deadline deadline;
    private final Context context = new Context();
    private final com.microsoft.z3.Solver solver = context.mkSimpleSolver();
    /** Variable {@code v} at {@code 2v - 2}, and its negation after it. */
    private final List<BoolExpr> literals = new ArrayList<>();

    Z3Session(Deadline deadline) {
        this.deadline = deadline;
        Params params = context.mkParams();
        params.add("max_conflicts", CONFLICTS_PER_TURN);
        solver.setParameters(params);
        solver.push();
    }

    /** Drops every clause. */
    void reset() {
        solver.pop();
        solver.push();
    }

    /**
     * Adds clauses, each ended by 0, and decides all that have been added.
     *
     * @return the true variables of a model; null only if Z3 says unsat
     */
    @Nullable
    BitSet solve(int[] clauses, int variables) {
        try {
            add(clauses);
            Status status = solver.check();
            while (status == Status.UNKNOWN && solver.getReasonUnknown().contains("max-conflicts")) {
                deadline.check();
                status = solver.check();
            }
            return switch (status) {
                case UNSATISFIABLE -> null;
                case SATISFIABLE -> model(variables);
                case UNKNOWN ->
                    throw new Undecidable(Undecidable.Kind.SOLVER, "Z3 gave up: " + solver.getReasonUnknown());
            };
        } catch (Z3Exception e) {
            throw new Undecidable(Undecidable.Kind.SOLVER, "Z3 failed: " + e.getMessage());
        }
    }

    private void add(int[] clauses) {
        List<BoolExpr> clause = new ArrayList<>();
        for (int literal : clauses) {
            if (literal != 0) {
                clause.add(literal(literal));
            } else {
                deadline.check();
                solver.add(new BoolExpr[] {context.mkOr(clause.toArray(new BoolExpr[0]))});
                clause.clear();
            }
        }
    }

    private BitSet model(int variables) {
        Model model = solver.getModel();
        BitSet trueVariables = new BitSet();
        for (int variable = 1; variable <= variables; variable++) {
            trueVariables.set(variable, model.eval(literal(variable), true).isTrue());
        }
        return trueVariables;
    }

    private BoolExpr literal(int literal) {
        while (literals.size() < 2 * Math.abs(literal)) {
            BoolExpr variable = context.mkBoolConst(context.mkSymbol(literals.size()));
            literals.add(variable);
            literals.add(context.mkNot(variable));
        }
        return literals.get(literal > 0 ? 2 * literal - 2 : -2 * literal - 1);
    }

    @Override
    public void close() {
        context.close();
    }
}
