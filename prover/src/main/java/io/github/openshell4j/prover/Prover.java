package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.prover.internal.limit.Deadline;
import java.time.Duration;
import java.util.Collection;
import java.util.Set;

/**
 * Proves what policies allow. Immutable, and safe to share between threads: each call has its own solver, frees it
 * before returning, and answers {@link Verdict.Undecided} when its time is up or its thread is interrupted.
 *
 * <p>Pass valid policies, with their provider rules. The baseline paths are added here.
 */
public final class Prover {
    /** The time limit of one call, unless another is set. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(10);

    private final Duration timeout;
    private final Set<Assumption> refused;
    private final boolean firstOnly;

    private Prover(Duration timeout, Set<Assumption> refused, boolean firstOnly) {
        this.timeout = timeout;
        this.refused = refused;
        this.firstOnly = firstOnly;
    }

    /** A prover that accepts every assumption and reports every offending grant. */
    public static Prover create() {
        return new Prover(DEFAULT_TIMEOUT, Set.of(), false);
    }

    /** Limits each call. Loading Z3, once for each JVM, does not count. */
    public Prover withTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero()) {
            throw new IllegalArgumentException("the time limit must be positive");
        }
        return new Prover(timeout, refused, firstOnly);
    }

    /** Makes a proof that needs one of these assumptions undecided. */
    public Prover refusing(Set<Assumption> assumptions) {
        return new Prover(timeout, Set.copyOf(assumptions), firstOnly);
    }

    /** Reports only the first offending grant, which is quicker when there are many. */
    public Prover stoppingAtFirstViolation() {
        return new Prover(timeout, refused, true);
    }

    /** Whether the maximum allows every action that the candidate allows. Review marks play no part. */
    public Verdict checkWithinMaximum(SourcedPolicy candidate, Maximum maximum) {
        return proof().withinMaximum(candidate, maximum);
    }

    /**
     * As {@link #checkWithinMaximum}, with whatever is marked for review granting nothing. A violation that review
     * could lift has {@link Violation#reviewReasons}.
     */
    public Verdict checkWithinAutoEligibleMaximum(SourcedPolicy candidate, Maximum maximum) {
        return proof().withinAutoEligible(candidate, maximum);
    }

    /** Whether the candidate allows nothing that an earlier policy does not. */
    public Verdict checkNoNewAccess(SourcedPolicy candidate, SourcedPolicy earlier) {
        return proof().withinPolicy(candidate, earlier);
    }

    /** Whether the policy allows no action of a pattern. */
    public Verdict checkNeverGrants(SourcedPolicy policy, Forbidden forbidden) {
        return proof().neverGrants(policy, forbidden);
    }

    /** Whether a new policy is wider or narrower than an old one. */
    public Comparison compare(SourcedPolicy before, SourcedPolicy after) {
        Proof proof = proof();
        return new Comparison(proof.withinPolicy(after, before), proof.withinPolicy(before, after));
    }

    /**
     * Whether a change opens no uninspected traffic to a host that gets a provider's credential: one of a provider's
     * rule, one with a {@code credential_binding}, or one of {@code hosts}. Show the violations as advice; no other
     * verdict depends on them.
     */
    public Verdict checkCredentialHostsInspected(SourcedPolicy before, SourcedPolicy after, Collection<String> hosts) {
        return proof().credentialHostsInspected(before, after, hosts);
    }

    /**
     * Decides a change in the maximum's default mode.
     *
     * @throws io.github.openshell4j.core.diagnostic.InvalidInputException if the maximum has no metadata
     */
    public Admission admit(Change change, Maximum maximum) {
        return admit(change, maximum, Admitter.metadata(maximum).defaultMode());
    }

    /**
     * Decides a change.
     *
     * @throws io.github.openshell4j.core.diagnostic.InvalidInputException if the maximum has no metadata
     */
    public Admission admit(Change change, Maximum maximum, Maximum.Mode mode) {
        return new Admitter(proof(), maximum).admit(change, mode);
    }

    private Proof proof() {
        return new Proof(new Deadline(timeout), refused, firstOnly);
    }
}
