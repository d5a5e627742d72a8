package io.github.openshell4j.prover;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Decides one change under a managed maximum. Whatever is not proved is rejected. */
final class Admitter {
    private final Proof proof;
    private final Maximum maximum;
    private final Set<Assumption> assumes = new TreeSet<>();

    Admitter(Proof proof, Maximum maximum) {
        this.proof = proof;
        this.maximum = maximum;
    }

    static Maximum.Metadata metadata(Maximum maximum) {
        Maximum.Metadata metadata = maximum.metadata();
        if (metadata == null) {
            throw new InvalidInputException(Diagnostic.error(
                            ProverTag.UNMANAGED_MAXIMUM,
                            maximum.ceiling().origins().locate(FieldPath.ROOT),
                            "admission needs a maximum with `metadata`")
                    .withHelp("add `metadata` with `policy_id`, `version`, `allowed_modes` and `default_mode`"));
        }
        return metadata;
    }

    Admission admit(Change change, Maximum.Mode mode) {
        if (!metadata(maximum).allowedModes().contains(mode)) {
            return new Admission.Reject("the maximum does not allow mode `" + mode.keyword() + "`", List.of());
        }
        Verdict fits = proof.withinMaximum(change.candidate(), maximum);
        if (!isProved(fits)) {
            return reject(fits, "the candidate exceeds the maximum");
        }
        if (change instanceof Change.Proposal proposal) {
            return admit(proposal, mode);
        }
        if (change instanceof Change.Direct) {
            return new Admission.Apply("an authenticated edit within the maximum needs no review", assumes);
        }
        Verdict eligible = proof.withinAutoEligible(change.candidate(), maximum);
        return isProved(eligible)
                ? new Admission.Apply("the candidate is within the maximum, and none of it needs review", assumes)
                : reject(eligible, "a sandbox may not start with access that needs review");
    }

    private Admission admit(Change.Proposal proposal, Maximum.Mode mode) {
        Verdict addsNothing = proof.withinPolicy(proposal.candidate(), proposal.current());
        if (isProved(addsNothing)) {
            return new Admission.Apply("the proposal adds nothing to the current policy", assumes);
        }
        if (mode == Maximum.Mode.ASK) {
            return new Admission.Ask("in mode `ask`, all new access waits for a person", List.of(), assumes);
        }
        Verdict eligible = proof.addsOnlyAutoEligible(
                proposal.candidate(), proposal.current().policy(), maximum);
        if (isProved(eligible) && proposal.delta() != null) {
            eligible = proof.addsOnlyAutoEligible(proposal.delta(), Policy.EMPTY, maximum);
        }
        if (eligible instanceof Verdict.Exceeds) {
            return new Admission.Ask("the proposal adds access that needs review", eligible.violations(), assumes);
        }
        return isProved(eligible)
                ? new Admission.Apply("nothing that the proposal adds needs review", assumes)
                : reject(eligible, "the proposal adds access that needs review");
    }

    /** Whether the verdict is a pass, whose assumptions are then part of the result. */
    private boolean isProved(Verdict verdict) {
        if (verdict instanceof Verdict.Within within) {
            assumes.addAll(within.assumes());
        }
        return verdict instanceof Verdict.Within;
    }

    private static Admission reject(Verdict verdict, String ifRefuted) {
        return new Admission.Reject(
                verdict instanceof Verdict.Undecided undecided ? "not decided: " + undecided.detail() : ifRefuted,
                verdict.violations());
    }
}
