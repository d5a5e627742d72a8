package io.github.openshell4j.prover;

import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.internal.limit.Deadline;
import io.github.openshell4j.prover.internal.network.Answer;
import io.github.openshell4j.prover.internal.network.Focus;
import io.github.openshell4j.prover.internal.network.NetworkSearch;
import io.github.openshell4j.prover.internal.network.Question;
import io.github.openshell4j.prover.internal.network.View;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The checks of one call, which share a deadline. */
final class Proof {

    private final Deadline deadline;
    private final Set<Assumption> refused;
    private final boolean firstOnly;

    Proof(Deadline deadline, Set<Assumption> refused, boolean firstOnly) {
        this.deadline = deadline;
        this.refused = refused;
        this.firstOnly = firstOnly;
    }

    Verdict withinMaximum(SourcedPolicy candidate, Maximum maximum) {
        return within(candidate, View.of(maximum.ceiling().policy()), true, Proof::noReviews);
    }

    Verdict withinAutoEligible(SourcedPolicy candidate, Maximum maximum) {
        return within(candidate, autoEligible(maximum), true, new Reviews(maximum));
    }

    Verdict withinPolicy(SourcedPolicy candidate, SourcedPolicy other) {
        return within(candidate, View.of(other.policy()), false, Proof::noReviews);
    }

    /** Whether all that the candidate allows on the network, and {@code current} does not, is auto-eligible. */
    Verdict addsOnlyAutoEligible(SourcedPolicy candidate, Policy current, Maximum maximum) {
        Tally tally = new Tally(candidate);
        List<View> bounds = List.of(View.of(current), autoEligible(maximum));
        tally.add(search(candidate, bounds, Focus.EVERYTHING, false), new Reviews(maximum));
        return tally.verdict(refused, firstOnly);
    }

    Verdict neverGrants(SourcedPolicy policy, Forbidden forbidden) {
        Tally tally = new Tally(policy);
        if (forbidden instanceof Forbidden.Network network) {
            Focus focus = new Focus(
                    List.of(Glob.host(network.host())), network.port(), network.method(), network.path(), false);
            tally.add(search(policy, List.of(), focus, false), Proof::noReviews);
        } else {
            new FileCheck(policy, tally).neverGrants((Forbidden.Files) forbidden);
        }
        return tally.verdict(refused, firstOnly);
    }

    Verdict credentialHostsInspected(SourcedPolicy before, SourcedPolicy after, Collection<String> others) {
        List<Glob> hosts = new ArrayList<>(others.stream().map(Glob::host).toList());
        after.policy()
                .rules()
                .forEach((key, rule) -> rule.endpoints().stream()
                        .filter(endpoint -> key.startsWith(Validator.PROVIDER_RULE_PREFIX)
                                || !endpoint.credentials().boundProvider().isEmpty())
                        .forEach(endpoint -> hosts.add(Glob.host(endpoint.hostPattern()))));
        Tally tally = new Tally(after);
        if (!hosts.isEmpty()) {
            tally.add(
                    search(after, List.of(View.of(before.policy())), new Focus(hosts, 0, "", "", true), false),
                    Proof::noReviews);
        }
        return tally.verdict(refused, firstOnly);
    }

    private Verdict within(
            SourcedPolicy candidate, View bound, boolean isMaximum, Function<Request, List<String>> reviews) {
        Tally tally = new Tally(candidate);
        new FileCheck(candidate, tally).within(bound.policy(), isMaximum);
        ProcessCheck.within(candidate.policy(), bound.policy(), tally);
        if (!(firstOnly && tally.hasViolations())) {
            tally.add(search(candidate, List.of(bound), Focus.EVERYTHING, true), reviews);
        }
        return tally.verdict(refused, firstOnly);
    }

    private Answer search(SourcedPolicy subject, List<View> bounds, Focus focus, boolean comparesMiddleware) {
        return NetworkSearch.answer(
                new Question(subject.policy(), bounds, focus, firstOnly, comparesMiddleware), deadline);
    }

    private static List<String> noReviews(Request request) {
        return List.of();
    }

    private static View autoEligible(Maximum maximum) {
        return new View(maximum.ceiling().policy(), maximum.reviews().keySet());
    }
}
