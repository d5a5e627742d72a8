package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Keyword;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Something to change because of what the log shows.
 *
 * @param count the events of this target
 * @param directive what to add; null if it takes a person to decide
 * @param place the declaration that it is about or, for a missing one, where the code names the host
 */
public record Suggestion(
        Kind kind,
        Target target,
        long count,
        @Nullable Directive directive,
        @Nullable Location place,
        String note) {

    /** What is wrong. */
    public enum Kind implements Keyword {
        MISSING_EGRESS,
        BINARY_MISMATCH,
        L7_ALLOW,
        TLS_FAILURE,
        MANUAL;

        @Override
        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Suggestion at(@Nullable Location place) {
        return new Suggestion(kind, target, count, directive, place, note);
    }
}
