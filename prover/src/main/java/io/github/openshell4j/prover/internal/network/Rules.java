package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.logic.Solver;
import io.github.openshell4j.prover.internal.network.Matches.Match;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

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
        Map<Formula, List<Formula>> allows = new LinkedHashMap<>();
        Map<Formula, List<Formula>> denies = new LinkedHashMap<>();
        for (Match match : matches.all) {
            String path = match.endpoint().path();
            Formula applies = match.when().and(path.isEmpty() ? Formula.TRUE : encoding.words.pathMatches(path));
            Entries entries = encoding.entries(match.placed(), reading);
            endpoints.add(new Scoped(match.placed(), applies, entries));
            pool(allows, applies, entries.allows(), entries.anyAllows()).add(entries.allowsUnlisted());
            pool(denies, applies, entries.denies(), entries.anyDenies());
        }
        someAllows = any(allows);
        someDenies = any(denies);
    }

    /**
     * Endpoints that apply together share one list, in which an entry that many repeat stands once. A long list of
     * entries stays whole, since many sites may share it.
     */
    private static List<Formula> pool(
            Map<Formula, List<Formula>> pools, Formula applies, List<Formula> entries, Formula anyEntry) {
        List<Formula> pool = pools.computeIfAbsent(applies, unused -> new ArrayList<>());
        pool.addAll(entries.size() > Solver.WIDE ? List.of(anyEntry) : entries);
        return pool;
    }

    private static Formula any(Map<Formula, List<Formula>> pools) {
        List<Formula> options = new ArrayList<>();
        for (Map.Entry<Formula, List<Formula>> pool : pools.entrySet()) {
            options.add(pool.getKey().and(Formula.any(pool.getValue())));
        }
        return Formula.any(options);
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
