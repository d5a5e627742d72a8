package io.github.openshell4j.lint.fold;

import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;

/** One evaluation of a {@link Value}. Past its limits, a part of the value counts as unknown. */
public final class Scope {
    private static final int MAX_STEPS = 2000;
    private static final int MAX_DEPTH = 200;
    private static final int MAX_CHOICES = 32;

    private final Map<Element, Value> members;
    private List<List<KnownText>> arguments = List.of();
    private int steps;
    private int depth;

    Scope(Map<Element, Value> members) {
        this.members = members;
    }

    List<KnownText> step(Value value) {
        if (++steps > MAX_STEPS || depth >= MAX_DEPTH) {
            return List.of(KnownText.UNKNOWN);
        }
        depth++;
        List<KnownText> texts = value.in(this);
        depth--;
        if (texts.size() <= MAX_CHOICES) {
            return texts;
        }
        List<KnownText> some = new ArrayList<>(texts.subList(0, MAX_CHOICES - 1));
        some.add(KnownText.UNKNOWN);
        return some;
    }

    List<KnownText> expand(Element member, List<Value> passed) {
        List<List<KnownText>> outer = arguments;
        List<List<KnownText>> inner = new ArrayList<>();
        for (Value argument : passed) {
            inner.add(step(argument));
        }
        arguments = inner;
        List<KnownText> texts = step(members.getOrDefault(member, Value.UNKNOWN));
        arguments = outer;
        return texts;
    }

    List<KnownText> argument(int index) {
        return index < arguments.size() ? arguments.get(index) : List.of(KnownText.UNKNOWN);
    }
}
