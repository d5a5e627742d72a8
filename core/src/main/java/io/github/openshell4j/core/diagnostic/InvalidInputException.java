package io.github.openshell4j.core.diagnostic;

import java.util.List;
import java.util.stream.Collectors;

/** Input that cannot be used. Front ends show its errors and never its stack trace. */
public final class InvalidInputException extends RuntimeException {
    private final transient List<Diagnostic> errors;

    public InvalidInputException(Diagnostic error) {
        this(List.of(error));
    }

    public InvalidInputException(List<Diagnostic> errors) {
        super(errors.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
        this.errors = List.copyOf(errors);
    }

    public List<Diagnostic> errors() {
        return errors;
    }
}
