package io.github.openshell4j.cli.policy;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.effective.EffectivePolicy;
import io.github.openshell4j.core.effective.EffectivePolicy.Source;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.Plural;
import io.github.openshell4j.core.validation.Role;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Prover;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code coverage}: does the effective policy grant all that this code, or a known agent, needs? */
@Command(
        name = "coverage",
        description = {
            "Say whether the effective policy covers this code or a known agent, and what to add.",
            "The answer is full, partial or none. Full is proved; what the prover cannot settle is undecided."
        },
        exitCodeList = {
            "0:full",
            "1:partial, none or undecided",
            "2:the input cannot be used, or the sandbox would not start"
        },
        footer = {
            "openshell4j coverage --policy platform/policy.yaml",
            "openshell4j coverage --agent claude-code --image-policy base.yaml"
        })
public final class CoverageCommand extends SandboxCommand {
    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "One of ${COMPLETION-CANDIDATES} (default: this project's code).")
    private @Nullable Agent agent;

    @Option(
            names = "--binary",
            paramLabel = "PATH",
            description = "The agent's real path in the image (default: the best covered of its usual places).")
    private @Nullable String binary;

    @Override
    protected List<Format> formats() {
        return List.of(Format.HUMAN, Format.JSON);
    }

    @Override
    protected int run() {
        if (agent == null && binary != null) {
            throw usageError("`--binary` needs `--agent`");
        }
        Optional<Code> code = agent == null ? Optional.of(code("give `--root` or `--agent`")) : Optional.empty();
        EffectivePolicy effective = EffectivePolicy.resolve(
                policies(Role.EFFECTIVE), providers(code.map(Code::providers).orElse(List.of())), existsInImage());
        List<SourcedPolicy> alternatives =
                agent == null ? List.of(code.orElseThrow().policy()) : agent.needs(binary);
        // A rule that cannot be seen may deny what the code needs. Under a global policy there is none.
        List<String> unseen = code.filter(unused -> effective.source() != Source.GLOBAL).stream()
                .flatMap(one -> one.unseenRules().stream())
                .map(Diagnostic::message)
                .toList();
        progress("proving");
        Prover prover = Prover.create();
        Coverage coverage = alternatives.stream()
                .map(wanted ->
                        Coverage.of(wanted, effective.policy().policy(), prover).doubting(unseen))
                .min(Comparator.comparing(Coverage::level).thenComparing(one -> one.count(Need.Status.MISSING)))
                .orElseThrow();
        Optional<Remedy> remedy = coverage.count(Need.Status.MISSING) == 0
                ? Optional.empty()
                : Optional.of(Remedy.of(coverage, effective.policy(), existsInImage(), prover));
        if (format() == Format.JSON) {
            printJson(coverage, effective.source(), remedy);
        } else {
            print(coverage, effective.source());
            remedy.ifPresent(this::print);
        }
        return coverage.level() == Coverage.Level.FULL ? Exit.CLEAN : Exit.FINDINGS;
    }

    private void print(Coverage coverage, Source source) {
        boolean full = coverage.level() == Coverage.Level.FULL;
        out().line(
                        full ? Icon.SUCCESS : Icon.FAILURE,
                        (full ? Style.GOOD : Style.BAD).of(coverage.level()),
                        ": " + describe(source, policyFiles().get(source)),
                        " covers " + coverage.count(Need.Status.COVERED) + " of "
                                + Plural.of(coverage.needs().size(), "need"),
                        " of " + (agent == null ? "this code" : agent));
        for (Need need : coverage.needs()) {
            Style style = need.status() == Need.Status.COVERED ? Style.GOOD : Style.BAD;
            String origin = need.origins().isEmpty()
                    ? ""
                    : "  (" + need.origins().get(0).location().fileAndLine() + ")";
            out().line("  ", style.of(String.format("%-10s", need.status())), need.description(), Style.DIM.of(origin));
            if (need.refused() != null && !need.refused().describe().equals(need.description())) {
                out().line(" ".repeat(12), "refused: ", need.refused().describe());
            }
        }
        coverage.doubts().forEach(doubt -> out().line("not decided: ", doubt));
        coverage.assumes().forEach(assumption -> out().line("assuming that ", assumption.statement()));
    }

    private void print(Remedy remedy) {
        out().line();
        out().line("to cover it, add:");
        remedy.yaml().lines().forEach(line -> out().line(Style.CODE.of(line)));
        if (!remedy.obstacles().isEmpty()) {
            out().line();
            out().line("that alone is not enough:");
            remedy.obstacles().forEach(obstacle -> out().line("  ", obstacle));
        }
    }

    private void printJson(Coverage coverage, Source source, Optional<Remedy> remedy) {
        List<?> needs = coverage.needs().stream()
                .map(need -> Json.object(
                        "need", need.description(),
                        "status", need.status().toString(),
                        "refused",
                                need.refused() == null ? null : need.refused().describe(),
                        "origins", Reports.origins(need.origins())))
                .toList();
        out().json(Json.object(
                "coverage", coverage.level().toString(),
                "agent", agent == null ? null : agent.toString(),
                "source", source.name().toLowerCase(Locale.ROOT),
                "needs", needs,
                "assumes", coverage.assumes().stream().map(Assumption::keyword).toList(),
                "undecided", coverage.doubts(),
                "add", remedy.map(Remedy::yaml).orElse(null),
                "obstacles", remedy.map(Remedy::obstacles).orElse(List.of())));
    }
}
