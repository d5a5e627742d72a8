package io.github.openshell4j.cli.proof;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.prover.Comparison;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Says whether one policy is wider than another, by what they allow rather than by their text. */
@Command(
        name = "diff",
        description = {
            "Prove a new policy equivalent, narrower, wider or incomparable to an old one.",
            "Shows one concrete request or path for each grant that allows something new, or something no longer allowed."
        },
        footer = {
            "openshell4j diff old.yaml openshell/policy.yaml",
            "openshell4j diff old.yaml new.yaml --format markdown"
        },
        exitCodeList = {
            "0:equivalent or narrower",
            "1:wider, incomparable or undecided",
            "2:wrong usage or invalid input"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class DiffCommand extends ProofCommand {
    @Parameters(index = "0", paramLabel = "OLD", description = "The policy before the change.")
    private String before;

    @Parameters(index = "1", paramLabel = "NEW", description = "The policy after it.")
    private String after;

    @Mixin
    private ReviewOptions options;

    @Override
    protected List<Format> formats() {
        return List.of(Format.HUMAN, Format.JSON, Format.MARKDOWN, Format.COMPACT);
    }

    @Override
    protected int run() {
        Prover prover = prover().refusing(assumptions(options.refused));
        SourcedPolicy old = policy(before);
        SourcedPolicy changed = policy(after);
        Comparison comparison = prover.compare(old, changed);
        List<Violation> advice = comparison.gained() instanceof Verdict.Within
                ? List.of()
                : advice(prover.checkCredentialHostsInspected(old, changed, options.credentialHosts));
        DiffReport report = new DiffReport(before, after, comparison, advice);
        switch (format()) {
            case JSON -> out().json(report.json());
            case MARKDOWN -> out().document(report.markdown());
            default -> report.print(out());
        }
        return report.isClean() ? Exit.CLEAN : Exit.FINDINGS;
    }
}
