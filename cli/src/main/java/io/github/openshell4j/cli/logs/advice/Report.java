package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.core.declaration.Declaration.Ignore;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import java.util.List;

/**
 * What some logs say about a project.
 *
 * @param undeclared allowed connections that the policy generated from this project would refuse
 */
public record Report(
        Counts counts,
        List<Suggestion> suggestions,
        List<Grant> stale,
        List<NonActionable> nonActionable,
        List<Declined> declined,
        List<Undeclared> undeclared,
        List<Diagnostic> unreadable) {

    /**
     * How many events and lines there were of each kind.
     *
     * @param audited requests that broke the rules and passed, where the log says so
     * @param unreadable lines, of which the report cites only the first few
     * @param omitted denials that are counted but not explained, because there are too many different ones
     */
    public record Counts(long denied, long allowed, long failed, long audited, long unreadable, long omitted) {
        public long events() {
            return denied + allowed + failed + audited;
        }
    }

    /** Denials or failures that no new declaration would help with. */
    public record NonActionable(Target target, long count, String why) {}

    /** Denials that the code asks for. */
    public record Declined(Target target, long count, Ignore by) {}

    /** Connections that only the deployed policy allows. */
    public record Undeclared(Target target, long count) {}

    public Report withSuggestions(List<Suggestion> suggestions) {
        return new Report(counts, suggestions, stale, nonActionable, declined, undeclared, unreadable);
    }
}
