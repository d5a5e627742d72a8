package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.network.Matches.Match;
import java.util.ArrayList;
import java.util.List;

/** What all entries of one view say at one site about one reading: some endpoint must allow, and none may deny. */
final class Rules {
    /** An entry, or with a negative index an endpoint's unlisted grants, and the actions that it matches. */
    record Grant(Placed placed, int index, Formula matches) {}

    /** An endpoint's entries, which count where {@code applies} holds. */
    private record Scoped(Placed placed, Formula applies, Entries entries) {}

    private final List<Scoped> endpoints = new ArrayList<>();
    final Formula someAllows;
    final Formula someDenies;

    Rules(Encoding encoding, Matches matches, Reading reading) {
        List<Formula> allows = new ArrayList<>();
        List<Formula> denies = new ArrayList<>();
        for (Match match : matches.all) {
            String path = match.endpoint().path();
            Formula applies = match.when().and(path.isEmpty() ? Formula.TRUE : encoding.words.pathMatches(path));
            Entries entries = encoding.entries(match.placed(), reading);
            endpoints.add(new Scoped(match.placed(), applies, entries));
            allows.add(applies.and(entries.anyAllows()));
            denies.add(applies.and(entries.anyDenies()));
        }
        someAllows = Formula.any(allows);
        someDenies = Formula.any(denies);
    }

    /** The parts of {@link #someAllows}. */
    List<Grant> grants() {
        List<Grant> grants = new ArrayList<>();
        for (Scoped scoped : endpoints) {
            List<Formula> allows = scoped.entries.allows();
            for (int i = 0; i < allows.size(); i++) {
                grants.add(new Grant(scoped.placed, i, scoped.applies.and(allows.get(i))));
            }
            grants.add(new Grant(scoped.placed, -1, scoped.applies.and(scoped.entries.allowsUnlisted())));
        }
        grants.removeIf(grant -> grant.matches == Formula.FALSE);
        return grants;
    }

    /** The parts of {@link #someDenies}. */
    List<Formula> denials() {
        List<Formula> denials = new ArrayList<>();
        for (Scoped scoped : endpoints) {
            for (Formula deny : scoped.entries.denies()) {
                denials.add(scoped.applies.and(deny));
            }
        }
        return denials;
    }
}
