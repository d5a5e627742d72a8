package io.github.openshell4j.prover.internal.logic;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the formulas of one proof, each once. It belongs to one thread. */
public final class Logic {
    private static final Comparator<Formula> BY_ID = (left, right) -> left.id - right.id;

    private final Map<List<Formula>, Formula> conjunctions = new HashMap<>();
    private int lastId;
    private int lastStamp;

    Formula test(Field<?, ?> field, Object test) {
        lastId += 2;
        return new Formula(this, lastId, field, test, Formula.TRUE.parts);
    }

    /** The conjunction of the first {@code size} formulas, none of them constant; the array is used up. */
    Formula conjunction(Formula[] conjuncts, int size) {
        Arrays.sort(conjuncts, 0, size, BY_ID);
        int distinct = 1;
        for (int i = 1; i < size; i++) {
            if (conjuncts[i] == conjuncts[distinct - 1].not()) {
                return Formula.FALSE;
            }
            if (conjuncts[i] != conjuncts[distinct - 1]) {
                conjuncts[distinct++] = conjuncts[i];
            }
        }
        if (distinct == 1) {
            return conjuncts[0];
        }
        Formula[] parts = distinct == conjuncts.length ? conjuncts : Arrays.copyOf(conjuncts, distinct);
        List<Formula> key = Arrays.asList(parts);
        Formula formula = conjunctions.get(key);
        if (formula == null) {
            lastId += 2;
            formula = new Formula(this, lastId, null, null, parts);
            conjunctions.put(key, formula);
        }
        return formula;
    }

    /** A number that no note on a formula holds yet. */
    int stamp() {
        return ++lastStamp;
    }
}
