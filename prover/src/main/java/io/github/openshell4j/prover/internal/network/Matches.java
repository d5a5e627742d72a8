package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.prover.internal.logic.Formula;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** The endpoints of one view at one site, and when each of them matches a connection that some endpoint matches. */
final class Matches {
    /** An endpoint that matches where {@code when} holds, given {@link Matches#connected}. */
    record Match(Placed placed, Formula when) {
        Endpoint endpoint() {
            return placed.endpoint;
        }
    }

    final List<Match> all = new ArrayList<>();
    /** Some endpoint matches. */
    final Formula connected;
    /** Exactly one inspected endpoint matches, given that some does; or false where it cannot matter. */
    final Formula alone;

    private final Vocabulary words;

    Matches(Setting setting, int view) {
        this.words = setting.encoding().words;
        List<Formula> conditions = new ArrayList<>();
        List<Placed> endpoints = new ArrayList<>();
        for (Site.Local local : setting.site().endpoints()) {
            if (local.placed().view == view) {
                endpoints.add(local.placed());
                conditions.add(local.hostMatches()
                        .and(setting.encoding().applies(local.placed().binaries, setting.mayBeLinks())));
            }
        }
        connected = Formula.any(conditions);
        List<Formula> inspected = new ArrayList<>();
        boolean countMatters = false;
        for (int i = 0; i < endpoints.size(); i++) {
            Match match =
                    new Match(endpoints.get(i), conditions.get(i) == connected ? Formula.TRUE : conditions.get(i));
            all.add(match);
            if (match.endpoint().isInspected()) {
                inspected.add(match.when);
                countMatters |=
                        !match.endpoint().path().isEmpty() || match.endpoint().protocol() == Protocol.SQL;
            }
        }
        alone = countMatters ? atLeastTwo(inspected).not() : Formula.FALSE;
    }

    /** Some matching endpoint passes the filter. */
    Formula any(Predicate<Placed> filter) {
        return any(filter, match -> Formula.TRUE);
    }

    /** Some matching endpoint passes the filter and meets its condition. */
    Formula any(Predicate<Placed> filter, Function<Match, Formula> condition) {
        List<Formula> options = new ArrayList<>(all.size());
        for (Match match : all) {
            if (filter.test(match.placed)) {
                options.add(match.when.and(condition.apply(match)));
            }
        }
        Formula any = Formula.any(options);
        return any == connected ? Formula.TRUE : any;
    }

    /** Whether an inspected endpoint that matches could be the route. A lone one is, whatever its selector. */
    Formula isSelected(Match match) {
        return words.pathIsSelectedBy(match.endpoint().path()).or(alone);
    }

    private static Formula atLeastTwo(List<Formula> conditions) {
        Set<Formula> distinct = new LinkedHashSet<>();
        List<Formula> repeated = new ArrayList<>();
        for (Formula condition : conditions) {
            if (!distinct.add(condition)) {
                repeated.add(condition);
            }
        }
        return Formula.any(repeated).or(twoOf(new ArrayList<>(distinct)));
    }

    private static Formula twoOf(List<Formula> conditions) {
        if (conditions.size() < 2) {
            return Formula.FALSE;
        }
        List<Formula> left = conditions.subList(0, conditions.size() / 2);
        List<Formula> right = conditions.subList(left.size(), conditions.size());
        return Formula.any(twoOf(left), twoOf(right), Formula.any(left).and(Formula.any(right)));
    }
}
