package io.github.openshell4j.prover;

import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the marks for review that stand between an action and the auto-eligible part of a maximum. */
final class Reviews implements Function<Request, List<String>> {
    private final Maximum maximum;
    private @Nullable Evaluator whole;

    Reviews(Maximum maximum) {
        this.maximum = maximum;
    }

    /** The reasons of the marks that cover the action; none if the maximum refuses it even after review. */
    @Override
    public List<String> apply(Request request) {
        Policy ceiling = maximum.ceiling().policy();
        if (whole == null) {
            whole = new Evaluator(ceiling);
        }
        if (!request.skippedMiddleware().isEmpty() || !whole.decide(request).isAllowed()) {
            return List.of();
        }
        // Marks on other connections play no part; of the rest, name each that is enough or is needed by itself.
        List<FieldPath> endpoints = whole.decide(
                        request.sending(Traffic.Stream.CONNECTION).using(null))
                .decidedBy();
        List<FieldPath> near = maximum.reviews().keySet().stream()
                .filter(mark -> endpoints.contains(mark)
                        || endpoints.contains(mark.parent().parent()))
                .toList();
        List<FieldPath> decisive = near.stream()
                .filter(mark -> allows(
                                request,
                                near.stream()
                                        .filter(other -> !other.equals(mark))
                                        .toList())
                        || !allows(request, List.of(mark)))
                .toList();
        return (decisive.isEmpty() ? near : decisive)
                .stream()
                        .map(mark -> Objects.requireNonNull(maximum.reviews().get(mark)))
                        .distinct()
                        .toList();
    }

    private boolean allows(Request request, List<FieldPath> withheld) {
        return new Evaluator(maximum.ceiling().policy(), Set.copyOf(withheld))
                .decide(request)
                .isAllowed();
    }
}
