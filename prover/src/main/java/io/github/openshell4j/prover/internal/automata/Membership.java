package io.github.openshell4j.prover.internal.automata;

import org.jspecify.annotations.Nullable;

/** The demand that a string be inside a language, or outside it. */
public record Membership(Language language, boolean inside) {

    public boolean holdsFor(String text) {
        return language.contains(text) == inside;
    }

    public Membership negated() {
        return new Membership(language, !inside);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Membership that && language == that.language && inside == that.inside;
    }

    @Override
    public int hashCode() {
        return language.hashCode() + (inside ? 1 : 0);
    }
}
