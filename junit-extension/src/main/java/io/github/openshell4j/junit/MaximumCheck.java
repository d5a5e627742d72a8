package io.github.openshell4j.junit;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/**
 * What the prover says about a module's effective policy and its maximum.
 *
 * @param failures reports that fail the test
 * @param notes what a passing test still has to tell
 */
record MaximumCheck(List<String> failures, List<String> notes) {

    static MaximumCheck run(VerifyPolicy annotation, CompiledModule module) {
        String name = annotation.maximum();
        if (name.isEmpty()) {
            boolean needsProof = annotation.failOnReview();
            return needsProof
                    ? failed("`failOnReview` has nothing to check: name a `maximum`")
                    : new MaximumCheck(List.of(), List.of());
        }
        if (!Files.exists(module.resolve(name))) {
            return failed(
                    "the maximum " + name + " does not exist in " + module.root()
                            + "\n  help: commit the widest policy that this code may ever have there, or leave out `maximum`; it is never generated");
        }
        Maximum maximum = PolicyReader.readMaximum(module.resolve(name), name);
        Prover prover = Proofs.prover(annotation);
        Verdict verdict = prover.checkWithinMaximum(module.withProviders(), maximum);
        if (!(verdict instanceof Verdict.Within within)) {
            return failed(Proofs.failure(verdict, "the code exceeds " + name, "that the code is within " + name)
                    + (verdict instanceof Verdict.Exceeds
                            ? "\nto fix: narrow these declarations, or ask the owner of the maximum to widen it"
                            : ""));
        }
        Optional<String> unseen = module.unseenRules("that the code is within " + name);
        if (unseen.isPresent()) {
            return failed(unseen.get());
        }
        String proved = Proofs.success("that the code is within " + name, within)
                + baseline(module)
                + module.caveat()
                + loopholes(maximum);
        Verdict unreviewed = maximum.reviews().isEmpty()
                ? within
                : prover.checkWithinAutoEligibleMaximum(module.withProviders(), maximum);
        if (unreviewed instanceof Verdict.Within) {
            return new MaximumCheck(List.of(), List.of(proved));
        }
        String review = Proofs.failure(unreviewed, name + " asks for a review", "that no grant needs a review");
        return annotation.failOnReview()
                ? failed(review
                        + "\nto fix: narrow these declarations or, once they are reviewed, leave out `failOnReview`")
                : new MaximumCheck(List.of(), List.of(proved, review));
    }

    /** Whoever closes the working directory may expect that only the declared paths are left. */
    private static String baseline(CompiledModule module) {
        Policy policy = module.withProviders().policy();
        return policy.filesystemOrDefault().includeWorkdir() || policy.rules().isEmpty()
                ? ""
                : "\n  counting the baseline paths that OpenShell adds to any policy with a network rule: read "
                        + String.join(", ", Baseline.READ_ONLY) + "; write " + String.join(", ", Baseline.READ_WRITE);
    }

    private static String loopholes(Maximum maximum) {
        StringBuilder text = new StringBuilder();
        for (Diagnostic warning : Validator.loopholes(maximum)) {
            text.append('\n').append(warning);
        }
        return text.toString();
    }

    private static MaximumCheck failed(String report) {
        return new MaximumCheck(List.of(report), List.of());
    }
}
