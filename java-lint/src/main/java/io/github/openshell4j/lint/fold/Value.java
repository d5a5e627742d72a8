package io.github.openshell4j.lint.fold;

import io.github.openshell4j.core.lint.KnownText;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Element;

/**
 * The texts that an expression may have: a string itself, a URL or path as it is written, an address as {@code
 * host:port}. It holds no tree and is evaluated last, because javac drops each class's trees before it attributes the
 * next, and a constant must fold the same whichever class comes first.
 */
@FunctionalInterface
public interface Value {
    Value UNKNOWN = scope -> List.of(KnownText.UNKNOWN);

    /** The value of {@code null}, which adds nothing to a choice. */
    Value NONE = scope -> List.of();

    List<KnownText> in(Scope scope);

    static Value of(String text) {
        return of(KnownText.of(text));
    }

    static Value of(KnownText text) {
        return scope -> List.of(text);
    }

    /** What a field holds, or a method returns for these arguments. */
    static Value ofMember(Element member, List<Value> arguments) {
        return scope -> scope.expand(member, arguments);
    }

    /** One of several values. */
    static Value anyOf(List<Value> choices) {
        return scope -> {
            Set<KnownText> texts = new LinkedHashSet<>();
            for (Value choice : choices) {
                texts.addAll(scope.step(choice));
            }
            return List.copyOf(texts);
        };
    }

    default Value or(Value other) {
        return anyOf(List.of(this, other));
    }

    default Value map(UnaryOperator<KnownText> function) {
        return with(UNKNOWN, (text, unused) -> function.apply(text));
    }

    default Value with(Value other, BinaryOperator<KnownText> function) {
        return scope -> {
            Set<KnownText> texts = new LinkedHashSet<>();
            List<KnownText> lefts = scope.step(this);
            List<KnownText> rights = scope.step(other);
            for (KnownText left : lefts) {
                for (KnownText right : rights.isEmpty() ? List.of(KnownText.UNKNOWN) : rights) {
                    texts.add(function.apply(left, right));
                }
            }
            return List.copyOf(texts);
        };
    }

    default Value plus(Value more) {
        return with(more, KnownText::plus);
    }

    default Value plus(String more) {
        return plus(of(more));
    }
}
