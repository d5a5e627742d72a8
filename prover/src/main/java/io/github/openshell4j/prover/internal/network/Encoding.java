package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.prover.internal.automata.StringSearch;
import io.github.openshell4j.prover.internal.limit.Deadline;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.logic.Logic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The formulas that do not depend on a site, each made once for a whole search. */
final class Encoding {
    private record EntriesKey(Placed placed, Reading reading) {}

    final Vocabulary words;
    final Destinations destinations;
    private final Map<EntriesKey, Entries> entries = new HashMap<>();
    private final Map<Route, Formula> parses = new HashMap<>();
    private final Map<List<String>, Formula> applies = new HashMap<>();

    Encoding(Logic logic, Deadline deadline) {
        words = new Vocabulary(logic, new StringSearch(deadline));
        destinations = new Destinations(logic, words);
    }

    Entries entries(Placed placed, Reading reading) {
        return entries.computeIfAbsent(
                new EntriesKey(placed, reading),
                unused -> placed.endpoint.isRpc()
                        ? new RpcEntries(words, placed, reading).encode()
                        : new HttpEntries(words, placed, reading).encode());
    }

    Formula parses(Route route) {
        return parses.computeIfAbsent(route, unused -> route.parses(words));
    }

    /** Whether a rule with these binaries applies to the caller. */
    Formula applies(List<String> binaries, boolean mayBeLinks) {
        return mayBeLinks
                ? anyOf(binaries, words::runsAsTargetOf)
                : applies.computeIfAbsent(binaries, unused -> anyOf(binaries, words::runsAs));
    }

    private Formula anyOf(List<String> binaries, Function<String, Formula> runsAs) {
        List<Formula> options = new ArrayList<>(List.of(words.identityOff));
        for (String binary : binaries) {
            options.add(runsAs.apply(binary));
        }
        return Formula.any(options);
    }
}
