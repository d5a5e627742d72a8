package io.github.openshell4j.prover.internal.logic;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A test of one field, or a conjunction or disjunction of formulas. Equal formulas of one {@link Logic} are one object,
 * and each comes with its negation.
 */
public final class Formula {
    public static final Formula TRUE = new Formula(null, 0, null, null, new Formula[0]);
    public static final Formula FALSE = TRUE.negation;

    /** Even for a test or a conjunction; one more for its negation. */
    final int id;

    final @Nullable Field<?, ?> field;
    final @Nullable Object test;
    final Formula[] parts;
    private final @Nullable Logic logic;
    private final Formula negation;

    // Notes that one problem or one action keeps here, in place of a map from formulas.
    int variable;
    int numberedIn;
    int encodedIn;
    int visitedIn;
    int evaluatedIn;
    boolean value;

    @Nullable
    PartIndex index;

    Formula(@Nullable Logic logic, int id, @Nullable Field<?, ?> field, @Nullable Object test, Formula[] conjuncts) {
        this.logic = logic;
        this.id = id;
        this.field = field;
        this.test = test;
        this.parts = conjuncts;
        this.negation = new Formula(this);
    }

    private Formula(Formula positive) {
        this.logic = positive.logic;
        this.id = positive.id + 1;
        this.field = positive.field;
        this.test = positive.test;
        this.negation = positive;
        this.parts = new Formula[positive.parts.length];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = positive.parts[i].negation;
        }
    }

    public static Formula of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static Formula all(List<Formula> conjuncts) {
        return all(conjuncts.toArray(TRUE.parts));
    }

    public static Formula all(Formula... conjuncts) {
        Formula[] kept = new Formula[conjuncts.length];
        int size = 0;
        for (Formula conjunct : conjuncts) {
            if (conjunct == FALSE) {
                return FALSE;
            }
            if (conjunct != TRUE) {
                kept[size++] = conjunct;
            }
        }
        return size == 0
                ? TRUE
                : size == 1 ? kept[0] : Objects.requireNonNull(kept[0].logic).conjunction(kept, size);
    }

    public static Formula any(List<Formula> disjuncts) {
        return any(disjuncts.toArray(TRUE.parts));
    }

    public static Formula any(Formula... disjuncts) {
        Formula[] negated = new Formula[disjuncts.length];
        for (int i = 0; i < negated.length; i++) {
            negated[i] = disjuncts[i].negation;
        }
        return all(negated).negation;
    }

    public Formula not() {
        return negation;
    }

    public Formula and(Formula other) {
        return this == TRUE ? other : other == TRUE ? this : all(this, other);
    }

    public Formula or(Formula other) {
        return negation.and(other.negation).negation;
    }

    public Formula implies(Formula other) {
        return negation.or(other);
    }

    /** {@code then} where this holds, and {@code otherwise} where it does not. */
    public Formula choose(Formula then, Formula otherwise) {
        return then == otherwise ? then : and(then).or(negation.and(otherwise));
    }

    /** Whether this is a disjunction, or a negated test. */
    boolean isNegated() {
        return (id & 1) == 1;
    }

    Formula positive() {
        return isNegated() ? negation : this;
    }

    /** Whether Z3 is told of its parts only as they turn out to matter. */
    boolean isWide() {
        return parts.length > Solver.WIDE;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
