package io.github.openshell4j.prover.internal.limit;

import java.time.Duration;

/** The time left to one call. Every long loop asks it, so that no timer thread is needed. */
public final class Deadline {
    private static final Duration LONGEST = Duration.ofDays(365);

    private final Duration limit;
    private long end;

    public Deadline(Duration limit) {
        this.limit = limit.compareTo(LONGEST) > 0 ? LONGEST : limit;
        this.end = System.nanoTime() + this.limit.toNanos();
    }

    /** Throws once the time is up or the thread is interrupted, which it stays. */
    public void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Undecidable(Undecidable.Kind.CANCELLED, "the check was cancelled");
        }
        if (System.nanoTime() - end > 0) {
            throw new Undecidable(Undecidable.Kind.TIMEOUT, "no answer within " + limit.toMillis() + " ms");
        }
    }

    /** Gives back the time since {@code nanoTime}. */
    public void refundSince(long nanoTime) {
        end += System.nanoTime() - nanoTime;
    }
}
