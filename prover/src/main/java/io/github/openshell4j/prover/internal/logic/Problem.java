package io.github.openshell4j.prover.internal.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One formula as the clauses that Z3 knows of so far. They only ever say less than the formula, or what is true of the
 * fields, so if they are unsatisfiable then so is it.
 */
final class Problem {
    private final Logic logic;
    private final Clauses clauses;
    private final Formula goal;
    private final int stamp;
    /** For each wide formula, the parts that Z3 has been told of. */
    private final Map<Formula, List<Formula>> unfolded = new HashMap<>();

    private int variables;

    private final Map<Field<?, ?>, List<Formula>> literals = new LinkedHashMap<>();
    private final List<Formula> trusted = new ArrayList<>();

    Problem(Logic logic, Clauses clauses, Formula goal) {
        this.logic = logic;
        this.clauses = clauses;
        this.goal = goal;
        this.stamp = logic.stamp();
        clauses.clear();
        if (goal == Formula.FALSE) {
            clauses.add(0);
        } else if (goal != Formula.TRUE) {
            clauses.add(literal(goal));
            clauses.add(0);
            encode(goal);
        }
    }

    /** Asks Z3 for a model, and notes what the goal needs of it. False means unsat. */
    boolean nextModel() {
        BitSet model = clauses.solve(variables);
        literals.clear();
        trusted.clear();
        if (model != null && goal != Formula.TRUE) {
            justify(goal, model, logic.stamp());
        }
        return model != null;
    }

    /** An action that does what the model needs, or null after telling Z3 why there is none. */
    @Nullable
    Action realize(boolean readable) {
        Map<Field<?, ?>, Object> values = new HashMap<>();
        for (Map.Entry<Field<?, ?>, List<Formula>> ofField : literals.entrySet()) {
            Field.Choice<?> choice = ofField.getKey().satisfy(ofField.getValue(), readable);
            Object value = choice.value();
            if (value == null) {
                for (Formula literal : choice.conflict()) {
                    clauses.add(-literal(literal));
                }
                clauses.add(0);
                return null;
            }
            values.put(ofField.getKey(), value);
        }
        return new Action(values, logic.stamp());
    }

    /** Tells Z3 of a part of each wide conjunction that the action breaks; false if it breaks none. */
    boolean unfoldConjunctions(Action action) {
        boolean any = false;
        for (Formula wide : trusted) {
            Formula broken = wide.isNegated() ? null : action.firstFalsePart(wide);
            if (broken != null && !known(wide).contains(broken)) {
                unfolded.computeIfAbsent(wide, unused -> new ArrayList<>()).add(broken);
                require(wide, broken);
                any = true;
            }
        }
        return any;
    }

    /** A wide disjunction that the model takes on trust and the action breaks. */
    Formula brokenDisjunction(Action action) {
        for (Formula wide : trusted) {
            if (wide.isNegated() && !unfolded.containsKey(wide) && !action.satisfies(wide)) {
                return wide;
            }
        }
        throw new IllegalStateException("an action breaks the goal, but none of its parts");
    }

    /** Tells Z3 of all parts of a wide disjunction. */
    void unfold(Formula disjunction) {
        unfolded.put(disjunction, Arrays.asList(disjunction.parts));
        require(disjunction, disjunction.parts);
    }

    private void encode(Formula formula) {
        if (formula.encodedIn == stamp || formula.field != null || formula.isWide()) {
            return;
        }
        formula.encodedIn = stamp;
        if (formula.isNegated()) {
            require(formula, formula.parts);
        } else {
            for (Formula part : formula.parts) {
                require(formula, part);
            }
        }
    }

    /** Adds the clause that {@code formula} needs one of {@code options}. */
    private void require(Formula formula, Formula... options) {
        clauses.add(-literal(formula));
        for (Formula option : options) {
            clauses.add(literal(option));
        }
        clauses.add(0);
        for (Formula option : options) {
            encode(option);
        }
    }

    /** Collects the tests, and the wide formulas taken on trust, through which the model makes a formula true. */
    private void justify(Formula formula, BitSet model, int visit) {
        if (formula.visitedIn == visit) {
            return;
        }
        formula.visitedIn = visit;
        if (formula.field != null) {
            literals.computeIfAbsent(formula.field, unused -> new ArrayList<>()).add(formula);
            return;
        }
        if (formula.isWide()) {
            trusted.add(formula);
        }
        Formula option = null;
        for (Formula part : known(formula)) {
            if (!formula.isNegated()) {
                justify(part, model, visit);
            } else if (part.visitedIn == visit) {
                return;
            } else if (option == null && model.get(Math.abs(literal(part))) != part.isNegated()) {
                option = part;
            }
        }
        if (option != null) {
            justify(option, model, visit);
        }
    }

    private List<Formula> known(Formula formula) {
        return formula.isWide() ? unfolded.getOrDefault(formula, List.of()) : Arrays.asList(formula.parts);
    }

    private int literal(Formula formula) {
        Formula positive = formula.positive();
        if (positive.numberedIn != stamp) {
            positive.numberedIn = stamp;
            positive.variable = ++variables;
        }
        return formula.isNegated() ? -positive.variable : positive.variable;
    }
}
