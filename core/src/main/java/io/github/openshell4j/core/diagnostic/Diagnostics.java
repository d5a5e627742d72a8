package io.github.openshell4j.core.diagnostic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Collects the diagnostics of a run, so that users see every error at once. */
public final class Diagnostics {
    private final List<Diagnostic> all = new ArrayList<>();
    private boolean hasErrors;

    public void add(Diagnostic diagnostic) {
        all.add(diagnostic);
        hasErrors |= diagnostic.isError();
    }

    public void addAll(Collection<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            add(diagnostic);
        }
    }

    public boolean hasErrors() {
        return hasErrors;
    }

    /** Everything collected, in the order it was added. */
    public List<Diagnostic> list() {
        return List.copyOf(all);
    }

    /** The errors alone, in the order they were added. */
    public List<Diagnostic> errors() {
        return all.stream().filter(Diagnostic::isError).toList();
    }

    /** Ends a stage: the next one must not work on input that has errors. */
    public void throwIfErrors() {
        if (hasErrors) {
            throw new InvalidInputException(errors());
        }
    }
}
