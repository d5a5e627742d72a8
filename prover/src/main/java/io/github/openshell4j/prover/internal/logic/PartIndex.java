package io.github.openshell4j.prover.internal.logic;

import io.github.openshell4j.prover.internal.automata.Language;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the few parts of a long conjunction that an action may break, such as the one rule among thousands that matches
 * a path. A part is filed under the rarest pieces of text without which it cannot be false.
 */
final class PartIndex {
    private static final int WORTH_INDEXING = 32;
    private static final int MAX_DEPTH = 6;

    private record Fragment(Field<?, ?> field, String text) {}

    private final Formula[] parts;
    private final Map<Fragment, Integer> frequency = new HashMap<>();
    private final Map<Field<?, ?>, Map<String, List<Integer>>> filed = new LinkedHashMap<>();
    private final BitSet lengths = new BitSet();
    private final BitSet unfiled = new BitSet();

    private PartIndex(Formula[] parts) {
        this.parts = parts;
        for (Formula part : parts) {
            needs(part.not(), MAX_DEPTH, true);
        }
        for (int i = 0; i < parts.length; i++) {
            List<Fragment> needs = needs(parts[i].not(), MAX_DEPTH, false);
            unfiled.set(i, needs == null);
            for (Fragment fragment : needs == null ? List.<Fragment>of() : needs) {
                filed.computeIfAbsent(fragment.field, unused -> new HashMap<>())
                        .computeIfAbsent(fragment.text, unused -> new ArrayList<>())
                        .add(i);
                lengths.set(fragment.text.length());
            }
        }
    }

    /** Parts of the conjunction, in order, among which are all that the action breaks. */
    static Formula[] mayBeFalse(Formula conjunction, Action action) {
        if (conjunction.parts.length < WORTH_INDEXING) {
            return conjunction.parts;
        }
        if (conjunction.index == null) {
            conjunction.index = new PartIndex(conjunction.parts);
        }
        return conjunction.index.lookUp(action);
    }

    private Formula[] lookUp(Action action) {
        BitSet found = (BitSet) unfiled.clone();
        for (Map.Entry<Field<?, ?>, Map<String, List<Integer>>> byText : filed.entrySet()) {
            for (String text : action.texts(byText.getKey())) {
                for (int length = lengths.nextSetBit(0); length >= 0; length = lengths.nextSetBit(length + 1)) {
                    for (int at = 0; at + length <= text.length(); at++) {
                        for (int part : byText.getValue().getOrDefault(text.substring(at, at + length), List.of())) {
                            found.set(part);
                        }
                    }
                }
            }
        }
        Formula[] candidates = new Formula[found.cardinality()];
        for (int i = 0, part = found.nextSetBit(0); part >= 0; part = found.nextSetBit(part + 1)) {
            candidates[i++] = parts[part];
        }
        return candidates;
    }

    /** Fragments of which an action that satisfies the formula holds at least one, or null if none are known. */
    private @Nullable List<Fragment> needs(Formula formula, int depth, boolean counting) {
        if (formula.field != null) {
            return formula.isNegated() ? null : needs(formula.field, formula, counting);
        }
        if (depth == 0 || formula.parts.length >= WORTH_INDEXING) {
            return null;
        }
        List<Fragment> chosen = formula.isNegated() ? new ArrayList<>() : null;
        for (Formula part : formula.parts) {
            List<Fragment> ofPart = needs(part, depth - 1, counting);
            if (formula.isNegated()) {
                if (ofPart == null || chosen == null) {
                    return null;
                }
                chosen.addAll(ofPart);
            } else if (ofPart != null && (chosen == null || cost(ofPart) < cost(chosen))) {
                chosen = ofPart;
            }
        }
        return chosen;
    }

    private <T> @Nullable List<Fragment> needs(Field<?, T> field, Formula literal, boolean counting) {
        Language language = field.hint(field.testOf(literal));
        List<List<String>> alternatives = language == null ? null : language.fragments();
        if (alternatives == null) {
            return null;
        }
        List<Fragment> needs = new ArrayList<>();
        for (List<String> texts : alternatives) {
            Fragment rarest = new Fragment(field, "");
            for (String text : texts) {
                Fragment fragment = new Fragment(field, text);
                if (counting) {
                    frequency.merge(fragment, 1, Integer::sum);
                } else if (cost(List.of(fragment)) < cost(List.of(rarest))) {
                    rarest = fragment;
                }
            }
            needs.add(rarest);
        }
        return needs;
    }

    /** Roughly, how many parts come up with these. Every text holds the empty fragment. */
    private long cost(List<Fragment> fragments) {
        long cost = 0;
        for (Fragment fragment : fragments) {
            cost += fragment.text.isEmpty() ? Integer.MAX_VALUE : frequency.getOrDefault(fragment, 0);
        }
        return cost;
    }
}
