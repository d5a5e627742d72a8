package io.github.openshell4j.prover.internal.logic;

import io.github.openshell4j.prover.internal.limit.Deadline;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A growing list of clauses, for one problem after another. Variables are numbered afresh for each problem, so a
 * thousand hosts whose rules have one shape pose the very same clauses. Z3 is asked once, and its answer is kept.
 */
final class Clauses implements AutoCloseable {
    private static final int MAX_REMEMBERED_LITERALS = 2_000_000;

    /** Z3's answer about some clauses, and its answers about those clauses with more added. */
    private record Answer(@Nullable BitSet model, Map<IntBuffer, Answer> extensions) {}

    private final Deadline deadline;
    private final Answer empty = new Answer(new BitSet(), new HashMap<>());
    private @Nullable Z3Session z3;
    private int remembered;

    private Answer answer = empty;
    private int[] literals = new int[256];
    private int size;
    private int answered;
    private int asserted;

    Clauses(Deadline deadline) {
        this.deadline = deadline;
    }

    /** Starts another problem. */
    void clear() {
        answer = empty;
        size = 0;
        answered = 0;
        asserted = 0;
    }

    /** Adds a literal to the current clause; 0 ends it. */
    void add(int literal) {
        if (size == literals.length) {
            literals = Arrays.copyOf(literals, 2 * size);
        }
        literals[size++] = literal;
    }

    /** The true variables of a model, or null if Z3 finds the clauses unsatisfiable. */
    @Nullable
    BitSet solve(int variables) {
        Answer next = answer.extensions.get(IntBuffer.wrap(literals, answered, size - answered));
        if (next == null) {
            next = new Answer(ask(variables), new HashMap<>());
            if (remembered < MAX_REMEMBERED_LITERALS) {
                remembered += size - answered + 64;
                answer.extensions.put(IntBuffer.wrap(Arrays.copyOfRange(literals, answered, size)), next);
            }
        }
        answer = next;
        answered = size;
        return next.model;
    }

    private @Nullable BitSet ask(int variables) {
        if (z3 == null) {
            Z3Library.require(deadline);
            z3 = new Z3Session(deadline);
        } else if (asserted == 0) {
            z3.reset();
        }
        int[] added = Arrays.copyOfRange(literals, asserted, size);
        asserted = size;
        return z3.solve(added, variables);
    }

    @Override
    public void close() {
        if (z3 != null) {
            z3.close();
        }
    }
}
