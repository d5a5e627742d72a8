package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.prover.internal.logic.Action;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.logic.Solver;
import io.github.openshell4j.prover.internal.network.Matches.Match;
import io.github.openshell4j.prover.internal.network.Rules.Grant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Searches one site for actions that the subject allows and no bound does. Most sites are closed as a whole. The others
 * are split by the subject's grants, which keeps each problem small and says which grant offends.
 */
final class SiteSearch {
    private final Setting setting;
    private final Solver solver;
    private final Vocabulary words;
    private final List<Decider> bounds = new ArrayList<>();
    private final Formula goal;
    /** Conditions of which every action that satisfies the goal meets one. */
    private final List<Formula> cases = new ArrayList<>();

    private final Map<Formula, Optional<Action>> solved = new HashMap<>();

    final Decider subject;

    SiteSearch(Setting setting, Question question, Solver solver) {
        this.setting = setting;
        this.solver = solver;
        this.words = setting.encoding().words;
        subject = new Decider(setting, 0);
        Formula outside = subject.allows;
        for (int view = 1; view <= question.bounds().size(); view++) {
            Decider bound = new Decider(setting, view);
            bounds.add(bound);
            outside = outside.and(bound.allows.not());
        }
        goal = Formula.all(setting.site().isHere(), question.focus().traffic(words), outside);
    }

    /** Whether it is proved that there is no such action. */
    boolean isClosed() {
        if (solver.refutesQuickly(goal)) {
            return true;
        }
        splitByDenials();
        return grants().stream().allMatch(grant -> find(grant.matches()).isEmpty())
                && find(withoutEntries()).isEmpty();
    }

    /** Adds an action for each grant that allows one. */
    void report(Findings findings) {
        if (solver.refutesQuickly(goal)) {
            return;
        }
        splitByDenials();
        for (Grant grant : grants()) {
            report(grant, findings);
        }
        Formula withoutEntries = withoutEntries();
        Optional<Action> rest = findings.isEnough() ? Optional.empty() : find(withoutEntries);
        if (rest.isEmpty()) {
            return;
        }
        boolean blamed = false;
        for (Match match : subject.matches.all) {
            report(new Grant(match.placed(), -1, withoutEntries.and(subject.opensWithoutEntries(match))), findings);
            blamed |= findings.covers(match.placed(), -1);
        }
        if (!blamed) {
            Match match = subject.matches.all.stream()
                    .filter(candidate -> rest.get().satisfies(candidate.when()))
                    .findFirst()
                    .orElseThrow();
            findings.add(match.placed(), -1, new Requests(setting, rest.get()).request());
        }
    }

    private void report(Grant grant, Findings findings) {
        if (!findings.isEnough() && !findings.covers(grant.placed(), grant.index())) {
            find(grant.matches())
                    .ifPresent(action ->
                            findings.add(grant.placed(), grant.index(), new Requests(setting, action).request()));
        }
    }

    /** A long list of a bound's deny rules is taken one at a time; most are covered by one of the subject's own. */
    private void splitByDenials() {
        Formula undenied = Formula.TRUE;
        for (Decider bound : bounds) {
            for (Rules rules : bound.rules.values()) {
                List<Formula> denials = rules.denials();
                if (denials.size() > Solver.WIDE) {
                    undenied = undenied.and(rules.someDenies.not());
                    for (Formula denial : new LinkedHashSet<>(denials)) {
                        if (!solver.refutesQuickly(goal.and(denial))) {
                            cases.add(denial);
                        }
                    }
                }
            }
        }
        cases.add(0, undenied);
    }

    private List<Grant> grants() {
        List<Grant> grants = new ArrayList<>();
        subject.rules.forEach((reading, rules) -> {
            Formula judged = isJudgedAs(reading);
            for (Grant grant : rules.grants()) {
                grants.add(new Grant(grant.placed(), grant.index(), judged.and(grant.matches())));
            }
        });
        return grants;
    }

    /** The actions that none of {@link #grants} matches. */
    private Formula withoutEntries() {
        List<Formula> granted = new ArrayList<>();
        subject.rules.forEach(
                (reading, rules) -> granted.add(isJudgedAs(reading).and(rules.someAllows)));
        return Formula.any(granted).not();
    }

    /** The actions for which an entry in this reading takes the blame: a message's entry, not its upgrade's. */
    private Formula isJudgedAs(Reading reading) {
        Formula isMessage = words.isWebsocketMessage();
        if (reading.form() == Reading.Form.TEXT) {
            return isMessage;
        }
        boolean judgesMessages = subject.rules.keySet().stream().anyMatch(other -> other.form() == Reading.Form.TEXT);
        return judgesMessages ? words.isHttp.and(isMessage.not()) : words.isHttp;
    }

    private Optional<Action> find(Formula condition) {
        return solved.computeIfAbsent(condition, unused -> {
            for (Formula each : cases) {
                Formula narrowed = Formula.all(goal, condition, each);
                Optional<Action> found = solver.find(narrowed);
                if (found.isPresent()) {
                    return Optional.of(plainest(narrowed, found.get()));
                }
            }
            return Optional.empty();
        });
    }

    /** An action that satisfies the formula, with as few surprises in it as can be. */
    private Action plainest(Formula formula, Action found) {
        Formula wanted = formula;
        Action best = found;
        for (Formula preference : preferences()) {
            Optional<Action> better =
                    best.satisfies(preference) ? Optional.of(best) : solver.find(wanted.and(preference));
            if (better.isPresent()) {
                best = better.get();
                wanted = wanted.and(preference);
            }
        }
        return best;
    }

    private List<Formula> preferences() {
        return List.of(
                words.identityOff.not(),
                words.credential.is(Vocabulary.NO_CREDENTIAL),
                words.hasEncodedSlash().not(),
                words.is(Kind.CONNECTION),
                words.is(Kind.PLAIN),
                words.is(Kind.PLAIN).implies(words.methodIsExactly("GET")),
                words.is(Kind.GRAPHQL).implies(words.methodIsExactly("POST")),
                words.bodyIsAtMost(0),
                words.batchSize.is(1),
                words.revision.is(McpOptions.DEFAULT_REVISION),
                words.is(Kind.GRAPHQL)
                        .or(words.is(Kind.TEXT_OPERATION))
                        .implies(words.operation(0).fields().someIn(words.language(Grammar.READABLE_WORD))));
    }
}
