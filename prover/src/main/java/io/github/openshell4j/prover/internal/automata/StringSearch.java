package io.github.openshell4j.prover.internal.automata;

import io.github.openshell4j.prover.internal.limit.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a string that meets some demands, or a few of the demands that no string meets. It remembers its answers. */
public final class StringSearch {
    private static final int MAX_REMEMBERED = 50_000;

    /**
     * What a search found.
     *
     * @param text null if there is no such string
     * @param conflict if there is none, demands that already rule out every string
     */
    public record Result(@Nullable String text, List<Membership> conflict) {}

    private final Map<List<Membership>, Result> answers = new HashMap<>();
    private final Deadline deadline;

    public StringSearch(Deadline deadline) {
        this.deadline = deadline;
    }

    public Result find(List<Membership> demands) {
        Result result = answers.get(demands);
        if (result == null) {
            result = search(demands);
            if (answers.size() == MAX_REMEMBERED) {
                answers.clear();
            }
            answers.put(demands, result);
        }
        return result;
    }

    private Result search(List<Membership> demands) {
        List<Membership> active = new ArrayList<>();
        for (Membership demand : demands) {
            Set<String> words = demand.language().words();
            if (demand.inside() && words != null) {
                return among(words, demand, demands);
            }
            if (demand.inside() && !demand.language().globs().isEmpty()) {
                active.add(demand);
            }
        }
        for (Membership inner : active) {
            for (Membership outer : demands) {
                if (!outer.inside() && Inclusion.isEvident(inner.language(), outer.language())) {
                    return new Result(null, List.of(inner, outer));
                }
            }
        }
        // A product grows with each automaton, so the others join only when a string is found that breaks them.
        while (true) {
            String text = Product.shortest(active, deadline);
            if (text == null) {
                return new Result(null, active);
            }
            Membership broken = firstBroken(demands, text);
            if (broken == null) {
                return new Result(text, List.of());
            }
            active.add(broken);
        }
    }

    private static Result among(Set<String> words, Membership source, List<Membership> demands) {
        Set<Membership> conflict = new LinkedHashSet<>();
        conflict.add(source);
        for (String word : words) {
            Membership broken = firstBroken(demands, word);
            if (broken == null) {
                return new Result(word, List.of());
            }
            conflict.add(broken);
        }
        return new Result(null, List.copyOf(conflict));
    }

    private static @Nullable Membership firstBroken(List<Membership> demands, String text) {
        for (Membership demand : demands) {
            if (!demand.holdsFor(text)) {
                return demand;
            }
        }
        return null;
    }
}
