package io.github.openshell4j.prover;

import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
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

    private Prover() {}

    /** A prover that accepts every assumption and reports every offending grant. */
    public static Prover create() {
        return new Prover();
    }

    /** Limits each call. Loading Z3, once for each JVM, does not count. */
    public Prover withTimeout(Duration timeout) {
        return this;
    }

    /** Makes a proof that needs one of these assumptions undecided. */
    public Prover refusing(Set<Assumption> assumptions) {
        return this;
    }

    /** Reports only the first offending grant, which is quicker when there are many. */
    public Prover stoppingAtFirstViolation() {
        return this;
    }

    /** Whether the maximum allows every action that the candidate allows. Review marks play no part. */
    public Verdict checkWithinMaximum(SourcedPolicy candidate, Maximum maximum) {
        return undecided();
    }

    /** As {@link #checkWithinMaximum}, with whatever is marked for review granting nothing. */
    public Verdict checkWithinAutoEligibleMaximum(SourcedPolicy candidate, Maximum maximum) {
        return undecided();
    }

    /** Whether the candidate allows nothing that an earlier policy does not. */
    public Verdict checkNoNewAccess(SourcedPolicy candidate, SourcedPolicy earlier) {
        return undecided();
    }

    /** Whether the policy allows no action of a pattern. */
    public Verdict checkNeverGrants(SourcedPolicy policy, Forbidden forbidden) {
        return undecided();
    }

    /** Whether a new policy is wider or narrower than an old one. */
    public Comparison compare(SourcedPolicy before, SourcedPolicy after) {
        return new Comparison(undecided(), undecided());
    }

    /** Advice only: grants of uninspected traffic, new since {@code before}, to a host that gets a credential. */
    public Verdict checkCredentialHostsInspected(SourcedPolicy before, SourcedPolicy after, Collection<String> hosts) {
        return undecided();
    }

    /** Decides a change in the maximum's default mode. */
    public Admission admit(Change change, Maximum maximum) {
        return new Admission.Reject("not decided", List.of());
    }

    private static Verdict undecided() {
        return new Verdict.Undecided(Reason.UNSUPPORTED_POLICY_SHAPE, "this build proves nothing yet");
    }
}
