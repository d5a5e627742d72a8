package io.github.openshell4j.cli.proof;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Admission;
import io.github.openshell4j.prover.Change;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Violation;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Decides a change under a managed maximum. */
@Command(
        name = "admit",
        description = {
            "Decide whether to apply a policy, ask a person or reject it, under a managed maximum.",
            "Whatever is not proved is rejected."
        },
        footer = {
            "openshell4j admit policy.yaml --maximum maximum.yaml",
            "openshell4j admit proposed.yaml --maximum maximum.yaml --current policy.yaml --json"
        },
        exitCodeList = {"0:apply", "1:ask or reject", "2:wrong usage or invalid input"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class AdmitCommand extends ProofCommand {
    enum Source {
        CREATE,
        DIRECT,
        PROPOSAL
    }

    @Parameters(
            paramLabel = "CANDIDATE",
            description = "The whole policy that would be in force, with its provider rules.")
    private String candidate;

    @Option(
            names = {"--maximum", "--boundary"},
            required = true,
            paramLabel = "FILE",
            description = "The maximum, with `metadata`.")
    private String maximumFile;

    @Option(
            names = "--source",
            paramLabel = "SOURCE",
            description = "create (a new sandbox), direct (an authenticated edit) or proposal (an agent's). Default:"
                    + " proposal with --current, else create.")
    private @Nullable Source source;

    @Option(names = "--mode", paramLabel = "MODE", description = "ask or auto (default: the maximum's default_mode).")
    private Maximum.@Nullable Mode mode;

    @Option(names = "--current", paramLabel = "FILE", description = "The policy in force now.")
    private @Nullable String currentFile;

    @Option(
            names = "--delta",
            paramLabel = "FILE",
            description = "The rules that a proposal says it adds; checked as well.")
    private @Nullable String deltaFile;

    @Mixin
    private ReviewOptions options;

    @Override
    protected int run() {
        Source from = source();
        Prover prover = prover().refusing(assumptions(options.refused));
        Maximum maximum = PolicyReader.readMaximum(file(maximumFile), maximumFile);
        report(err(), Validator.loopholes(maximum));
        SourcedPolicy policy = policy(candidate);
        SourcedPolicy current = currentFile == null ? SourcedPolicy.of(Policy.EMPTY) : policy(currentFile);
        Change change = switch (from) {
            case CREATE -> new Change.Create(policy);
            case DIRECT -> new Change.Direct(policy);
            case PROPOSAL -> new Change.Proposal(policy, current, deltaFile == null ? null : policy(deltaFile));
        };
        Admission admission = mode == null ? prover.admit(change, maximum) : prover.admit(change, maximum, mode);
        List<Violation> advice = advice(prover.checkCredentialHostsInspected(current, policy, options.credentialHosts));
        if (format() == Format.JSON) {
            out().json(json(admission, from, Objects.requireNonNull(maximum.metadata()), advice));
        } else {
            print(admission, advice);
        }
        return admission instanceof Admission.Apply ? Exit.CLEAN : Exit.FINDINGS;
    }

    private Source source() {
        Source from = Objects.requireNonNullElse(source, currentFile == null ? Source.CREATE : Source.PROPOSAL);
        if (from == Source.PROPOSAL && currentFile == null) {
            throw usageError("a proposal needs `--current`, the policy that it changes");
        }
        if (from == Source.CREATE && currentFile != null) {
            throw usageError("a new sandbox has no `--current` policy");
        }
        if (from != Source.PROPOSAL && deltaFile != null) {
            throw usageError("only a proposal has a `--delta`");
        }
        return from;
    }

    private void print(Admission admission, List<Violation> advice) {
        boolean applies = admission instanceof Admission.Apply;
        boolean asks = admission instanceof Admission.Ask;
        Style style = applies ? Style.GOOD : asks ? Style.WARNING : Style.BAD;
        out().line(
                        applies ? Icon.SUCCESS : asks ? Icon.WARNING : Icon.FAILURE,
                        style.of(admission.keyword()),
                        ": ",
                        admission.reason());
        Violations.print(out(), style.of("+"), admission.violations());
        Violations.printNotes(out(), advice, admission.assumes());
    }

    private Map<String, @Nullable Object> json(
            Admission admission, Source from, Maximum.Metadata metadata, List<Violation> advice) {
        return Json.object(
                "decision", admission.keyword(),
                "reason", admission.reason(),
                "source", from.name().toLowerCase(Locale.ROOT),
                "mode", Objects.requireNonNullElse(mode, metadata.defaultMode()).keyword(),
                "maximum",
                        Json.object(
                                "policy_id", metadata.policyId(),
                                "version", metadata.version(),
                                "audit_label", metadata.auditLabel().isEmpty() ? null : metadata.auditLabel()),
                "violations", Violations.json(admission.violations()),
                "assumes", Violations.names(admission.assumes()),
                "advisories", Violations.json(advice));
    }
}
