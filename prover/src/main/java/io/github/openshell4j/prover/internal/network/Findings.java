package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The offending grants so far. The evaluator confirms each one's action before it is kept. */
final class Findings {
    private final Question question;
    private final List<Evaluator> evaluators = new ArrayList<>();
    private final Map<FieldPath, Request> byGrant = new LinkedHashMap<>();
    private final Set<FieldPath> blamedEndpoints = new HashSet<>();
    private @Nullable Undecidable obstacle;

    Findings(Question question) {
        this.question = question;
    }

    /** The evaluator of a view; the subject is 0. */
    Evaluator evaluator(int view) {
        if (evaluators.isEmpty()) {
            for (View each : question.views()) {
                evaluators.add(new Evaluator(each.policy(), each.withheld()));
            }
        }
        return evaluators.get(view);
    }

    /** Keeps an action that the subject must allow and every bound must refuse. */
    void add(Placed placed, int index, Request request) {
        FieldPath grant = placed.field(index);
        for (int view = 1; view <= question.bounds().size(); view++) {
            confirm(!evaluator(view).decide(request).isAllowed(), request);
        }
        confirm(evaluator(0).decide(request).isAllowed(), request);
        byGrant.putIfAbsent(grant, request);
        blamedEndpoints.add(placed.field());
    }

    /** Keeps an action that the subject must allow, and that gets past a stage which the evaluator lists for the bound. */
    void addSkipping(FieldPath grant, Request request, String stage) {
        confirm(evaluator(0).decide(request).isAllowed(), request);
        byGrant.putIfAbsent(grant, request.skipping(stage));
    }

    /** Whether this grant is known to offend or, if it is an endpoint, one of its entries is. */
    boolean covers(Placed placed, int index) {
        return !byGrant.isEmpty()
                && (byGrant.containsKey(placed.field(index))
                        || (index < 0 && blamedEndpoints.contains(placed.field())));
    }

    /** Notes that something stays undecided. */
    void note(Undecidable found) {
        if (obstacle == null || found.kind() == Undecidable.Kind.CANCELLED) {
            obstacle = found;
        }
    }

    boolean isEnough() {
        return question.firstOnly() && !byGrant.isEmpty();
    }

    /** Whether all that has been looked at is proved. */
    boolean isClean() {
        return byGrant.isEmpty() && obstacle == null;
    }

    Answer answer(boolean needsRealBinaries) {
        return new Answer(byGrant, obstacle, needsRealBinaries);
    }

    private static void confirm(boolean agrees, Request request) {
        if (!agrees) {
            throw new Undecidable(Undecidable.Kind.WITNESS, "the evaluator does not confirm `" + request + "`");
        }
    }
}
