package io.github.openshell4j.junit;

import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.text.Printable;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Reason;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionConfigurationException;

/** Sets up the prover as an annotation asks, and puts its verdicts into words. */
final class Proofs {
    private Proofs() {}

    static Prover prover(VerifyPolicy annotation) {
        if (annotation.timeoutSeconds() < 1) {
            throw new ExtensionConfigurationException("`timeoutSeconds` must be 1 or more");
        }
        return Prover.create()
                .withTimeout(Duration.ofSeconds(annotation.timeoutSeconds()))
                .refusing(Set.copyOf(List.of(annotation.refuse())));
    }

    static String success(String claim, Verdict.Within within) {
        return "proved " + claim + lines(within.assumes(), "assuming that ");
    }

    /**
     * Reports a verdict that is not a pass.
     *
     * @param refutation the headline if there is a counterexample
     * @param claim what was to be proved, from the word "that"
     */
    static String failure(Verdict verdict, String refutation, String claim) {
        if (verdict instanceof Verdict.Undecided undecided) {
            return "cannot prove " + claim + ": " + Printable.escape(undecided.detail()) + " ("
                    + undecided.reason().keyword() + ")"
                    + lines(undecided.refused(), "`refuse` rules out assuming that ")
                    + (undecided.reason() == Reason.SOLVER_TIMEOUT ? "\n  help: raise `timeoutSeconds`" : "");
        }
        boolean complete = verdict instanceof Verdict.Exceeds exceeds && exceeds.complete();
        return Reports.list(
                        refutation,
                        "grant",
                        verdict.violations().stream().map(Proofs::describe).toList())
                + (complete ? "" : "\n  other grants were left undecided, and may offend too");
    }

    private static String describe(Violation violation) {
        StringBuilder text = new StringBuilder("! " + violation.witness().describe());
        for (Origin origin : violation.origins()) {
            text.append("\n      granted by ")
                    .append(Printable.escape(origin.location().fileAndLine()));
            text.append(origin.reason().isEmpty() ? "" : " (" + Printable.escape(origin.reason()) + ")");
        }
        if (violation.origins().isEmpty()) {
            text.append("\n      granted by ")
                    .append(Printable.escape(violation.grant().toString()));
        }
        violation.witness().hint().ifPresent(hint -> text.append("\n      ").append(hint));
        for (String reason : violation.reviewReasons()) {
            text.append("\n      needs review: ").append(Printable.escape(reason));
        }
        return text.toString();
    }

    private static String lines(Set<Assumption> assumptions, String lead) {
        StringBuilder text = new StringBuilder();
        for (Assumption assumption : assumptions) {
            text.append("\n  ")
                    .append(lead)
                    .append(assumption.statement())
                    .append(" (")
                    .append(assumption.name())
                    .append(')');
        }
        return text.toString();
    }
}
