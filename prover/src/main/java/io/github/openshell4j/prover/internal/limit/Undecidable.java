package io.github.openshell4j.prover.internal.limit;

/** Ends a search that can neither prove nor refute. */
public final class Undecidable extends RuntimeException {
    /** What stood in the way. */
    public enum Kind {
        UNSUPPORTED,
        TIMEOUT,
        SOLVER,
        RESOURCES,
        WITNESS,
        CANCELLED
    }

    private final Kind kind;
    private final String detail;

    public Undecidable(Kind kind, String detail) {
        super(detail, null, false, false);
        this.kind = kind;
        this.detail = detail;
    }

    public Kind kind() {
        return kind;
    }

    /** One lower-case line. */
    public String detail() {
        return detail;
    }
}
