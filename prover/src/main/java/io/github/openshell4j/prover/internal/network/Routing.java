package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.network.Matches.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Which inspected endpoint is the route: the last of the highest rank among those that select the path. */
final class Routing {
    /** Neighbours in that order which have the same settings, so that it makes no difference which of them wins. */
    private record Run(Route route, List<Formula> selected) {}

    private final List<Run> runs = new ArrayList<>();

    Routing(Matches matches) {
        List<Match> inspected = new ArrayList<>(matches.all);
        inspected.removeIf(match -> !match.endpoint().isInspected());
        inspected.sort((left, right) ->
                rank(left) == rank(right) ? right.placed().ordinal - left.placed().ordinal : rank(right) - rank(left));
        for (Match match : inspected) {
            Route route = Route.of(match.endpoint());
            if (runs.isEmpty() || !runs.get(runs.size() - 1).route.equals(route)) {
                runs.add(new Run(route, new ArrayList<>()));
            }
            runs.get(runs.size() - 1).selected.add(match.when().and(matches.isSelected(match)));
        }
    }

    /** There is a route, and it meets the condition. */
    Formula hasRoute(Function<Route, Formula> condition) {
        Formula result = Formula.FALSE;
        for (int i = runs.size() - 1; i >= 0; i--) {
            result = Formula.any(runs.get(i).selected).choose(condition.apply(runs.get(i).route), result);
        }
        return result;
    }

    private static int rank(Match match) {
        return match.endpoint().path().isEmpty()
                ? 0
                : Glob.selectorRank(match.endpoint().path());
    }
}
