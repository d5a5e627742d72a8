package io.github.openshell4j.prover.internal.logic;

import io.github.openshell4j.prover.internal.automata.Language;
import io.github.openshell4j.prover.internal.automata.Membership;
import io.github.openshell4j.prover.internal.automata.StringSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The strings that a field can hold.
 *
 * @param possible must hold every value that can occur; null for all strings
 * @param readable the values of which a witness is best made
 * @param examples possible values, tried before any search
 */
public record TextDomain(StringSearch search, @Nullable Language possible, Language readable, List<String> examples) {

    /** A string that meets the demands, each of which stands for the literal at its index. */
    Field.Choice<String> choose(List<Membership> demands, List<Formula> literals, boolean wantReadable) {
        List<Membership> all = possible == null ? demands : with(demands, possible);
        StringSearch.Result result = search.find(all);
        String text = result.text();
        if (text != null) {
            return Field.Choice.of(wantReadable ? mostReadable(all, text) : text);
        }
        List<Formula> conflict = new ArrayList<>();
        for (Membership demand : result.conflict()) {
            int index = demands.indexOf(demand);
            if (index >= 0) {
                conflict.add(literals.get(index));
            }
        }
        return new Field.Choice<>(null, conflict);
    }

    private String mostReadable(List<Membership> demands, String found) {
        for (String example : examples) {
            if (demands.stream().allMatch(demand -> demand.holdsFor(example))) {
                return example;
            }
        }
        return Objects.requireNonNullElse(search.find(with(demands, readable)).text(), found);
    }

    private static List<Membership> with(List<Membership> demands, Language language) {
        List<Membership> all = new ArrayList<>(demands.size() + 1);
        all.addAll(demands);
        all.add(new Membership(language, true));
        return all;
    }
}
