package io.github.openshell4j.cli.generate;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.effective.EffectivePolicy;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.provider.Providers;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import java.util.ArrayList;
import java.util.List;

/** Proves generated access within a maximum, and blames the declarations that go past it. */
final class MaximumCheck {
    private MaximumCheck() {}

    /** Without an error among the results, the policy and its providers' rules are proved within the maximum. */
    static List<Diagnostic> run(SourcedPolicy policy, Providers providers, Maximum maximum, String shownAs) {
        Location file = Location.of(shownAs);
        List<Diagnostic> found = new ArrayList<>(Validator.loopholes(maximum));
        providers.unseenRules().forEach(unseen -> found.add(unseen.error()));
        Verdict verdict = Prover.create()
                .checkWithinMaximum(EffectivePolicy.withProviders(policy, providers.attached()), maximum);
        if (verdict instanceof Verdict.Within within) {
            providers
                    .caveat()
                    .ifPresent(caveat ->
                            found.add(Diagnostic.info(MaximumTag.PROOF_ASSUMES, file, "the proof is " + caveat)));
            for (Assumption assumption : within.assumes()) {
                found.add(Diagnostic.info(
                        MaximumTag.PROOF_ASSUMES, file, "the proof assumes that " + assumption.statement()));
            }
        } else if (verdict instanceof Verdict.Undecided undecided) {
            found.add(Diagnostic.error(
                    MaximumTag.MAXIMUM_NOT_PROVED, file, "the policy is not proved within it: " + undecided.detail()));
        }
        for (Violation violation : verdict.violations()) {
            List<Origin> origins = violation.origins().isEmpty() ? List.of(Origin.at(file)) : violation.origins();
            String remedy = violation.grant().equals(FieldPath.INCLUDE_WORKDIR)
                    ? "set `include_workdir = false` under `[policy]` in " + Config.FILE_NAME
                    : "narrow the declaration";
            String hint = violation.witness().hint().map(text -> "; " + text).orElse("");
            for (Origin origin : origins) {
                found.add(Diagnostic.error(
                                MaximumTag.EXCEEDS_MAXIMUM,
                                origin.location(),
                                "this grants more than `" + shownAs + "` allows, such as: "
                                        + violation.witness().describe())
                        .withHelp(remedy + ", or ask the owner of the maximum" + hint));
            }
        }
        return found;
    }
}
