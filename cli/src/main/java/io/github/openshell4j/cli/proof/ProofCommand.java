package io.github.openshell4j.cli.proof;

import io.github.openshell4j.cli.frame.Subcommand;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that runs the prover under a time limit. */
abstract class ProofCommand extends Subcommand {
    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "How long a proof may take, such as 500ms, 10s or 2m (default: 10s).")
    private @Nullable String timeout;

    final Prover prover() {
        return timeout == null ? Prover.create() : Prover.create().withTimeout(duration(timeout));
    }

    /** A policy to compare, which may name root or have been read back from a sandbox. */
    final SourcedPolicy policy(String typed) {
        return PolicyReader.readCandidate(file(typed), typed);
    }

    final Set<Assumption> assumptions(List<String> names) {
        Set<Assumption> assumptions = EnumSet.noneOf(Assumption.class);
        for (String name : names) {
            assumptions.add(Keyword.parse(Assumption.values(), name)
                    .orElseThrow(() -> usageError("unknown assumption `" + name + "`: "
                            + Spelling.suggest(name, Keyword.spellings(Assumption.values())))));
        }
        return assumptions;
    }

    /** The grants to warn of. If that is undecided it says so, since silence would read as "none". */
    final List<Violation> advice(Verdict onCredentialHosts) {
        if (onCredentialHosts instanceof Verdict.Undecided undecided) {
            err().line(
                            Style.NOTE.of("note"),
                            ": cannot tell whether a host that gets a credential is left uninspected: ",
                            undecided.detail());
        }
        return onCredentialHosts.violations();
    }

    private Duration duration(String typed) {
        if (!typed.matches("0*[1-9][0-9]{0,14}(ms|s|m)")) {
            throw usageError("`--timeout` takes a positive whole number with `ms`, `s` or `m`, not `" + typed + "`");
        }
        long amount = Long.parseLong(typed.replace("m", "").replace("s", ""));
        if (typed.endsWith("ms")) {
            return Duration.ofMillis(amount);
        }
        return typed.endsWith("s") ? Duration.ofSeconds(amount) : Duration.ofMinutes(amount);
    }
}
