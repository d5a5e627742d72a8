package io.github.openshell4j.cli.proof;

import io.github.openshell4j.cli.frame.Exit;
import io.github.openshell4j.cli.frame.Format;
import io.github.openshell4j.cli.frame.Version;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.validation.Validator;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Prover;
import io.github.openshell4j.prover.Reason;
import io.github.openshell4j.prover.Verdict;
import io.github.openshell4j.prover.Violation;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A drop-in for {@code openshell-prover check}: its flags, its output and its exit codes. */
@Command(
        name = "check",
        description = {
            "Prove that a policy allows nothing that a maximum does not.",
            "A drop-in for `openshell-prover check`. Like it, this refuses every assumption that --assume does not name."
        },
        footer = {
            "openshell4j check openshell/policy.yaml --boundary maximum.yaml",
            "openshell4j check policy.yaml --boundary maximum.yaml --assume paths_not_symlinks --all -o json"
        },
        exitCodeList = {
            "0:within the maximum",
            "1:exceeds it",
            "2:wrong usage or invalid input",
            "3:unsupported or inconclusive",
            "130:cancelled"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class CheckCommand extends ProofCommand {
    private static final int UNDECIDED = 3;
    private static final int CANCELLED = 130;

    enum Form {
        TEXT,
        JSON;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(paramLabel = "CANDIDATE", description = "The policy, with its provider rules.")
    private String candidate;

    @Option(
            names = {"--boundary", "--maximum"},
            required = true,
            paramLabel = "FILE",
            description = "The maximum.")
    private String boundary;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FORM",
            description = "text or json (default: text).")
    private Form form = Form.TEXT;

    @Option(
            names = "--assume",
            paramLabel = "NAME",
            split = ",",
            description =
                    "Accept an assumption: paths_not_symlinks, binaries_not_symlinks or any_non_root_identity. Repeatable.")
    private List<String> assumed = new ArrayList<>();

    @Option(names = "--all", description = "Also list every offending grant, with its line.")
    private boolean all;

    @Override
    protected List<Format> formats() {
        return List.of();
    }

    @Override
    protected int run() {
        Set<Assumption> refused = EnumSet.allOf(Assumption.class);
        refused.removeAll(assumptions(assumed));
        Prover prover = (all ? prover() : prover().stoppingAtFirstViolation()).refusing(refused);
        Interruption interruption = Interruption.watch();
        try {
            int exitCode = check(prover);
            out().flush();
            return exitCode;
        } finally {
            interruption.release();
        }
    }

    private int check(Prover prover) {
        try {
            SourcedPolicy policy = PolicyReader.readCandidate(regularFile(candidate), candidate);
            Maximum maximum = PolicyReader.readMaximum(regularFile(boundary), boundary);
            report(err(), Validator.loopholes(maximum));
            return print(
                    prover.checkWithinMaximum(policy, maximum),
                    domains(policy.policy(), maximum.ceiling().policy()));
        } catch (InvalidInputException e) {
            if (form == Form.TEXT) {
                throw e;
            }
            Map<String, @Nullable Object> json = json(null, "error", Exit.ERROR);
            json.putAll(Json.object("reason_code", "invalid_input", "reason", e.getMessage()));
            out().json(json);
            return Exit.ERROR;
        }
    }

    /** A pipe or a device could keep the check waiting for ever. */
    private Path regularFile(String typed) {
        Path file = file(typed);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new InvalidInputException(
                    Diagnostic.error(IoTag.UNREADABLE_FILE, Location.of(typed), "it is not a regular file"));
        }
        return file;
    }

    private int print(Verdict verdict, List<String> domains) {
        String result = verdict instanceof Verdict.Within ? "within_boundary" : "exceeds_boundary";
        int exitCode = verdict instanceof Verdict.Within ? Exit.CLEAN : Exit.FINDINGS;
        if (verdict instanceof Verdict.Undecided undecided) {
            result = undecided.reason().isUnsupported() ? "unsupported" : "inconclusive";
            exitCode = undecided.reason() == Reason.CANCELLED ? CANCELLED : UNDECIDED;
        }
        if (form == Form.JSON) {
            out().json(withDetails(json(domains, result, exitCode), verdict));
        } else {
            out().line("result: ", result);
            out().line("coverage: domains=", String.join(",", domains));
            printDetails(verdict);
        }
        return exitCode;
    }

    private void printDetails(Verdict verdict) {
        if (verdict instanceof Verdict.Exceeds exceeds) {
            out().line("counterexample: ", Counterexample.text(exceeds.witness()));
            for (Violation violation : all ? exceeds.violations() : List.<Violation>of()) {
                out().line(
                                "violation: ",
                                Violations.place(violation),
                                ": ",
                                violation.witness().describe());
            }
            if (all && !exceeds.complete()) {
                out().line("note: ", Violations.INCOMPLETE);
            }
        } else if (verdict instanceof Verdict.Undecided undecided) {
            out().line("reason: ", reason(undecided));
        } else if (verdict instanceof Verdict.Within within && !within.assumes().isEmpty()) {
            out().line("assumes: ", String.join(",", Violations.names(within.assumes())));
        }
    }

    private Map<String, @Nullable Object> withDetails(Map<String, @Nullable Object> json, Verdict verdict) {
        if (verdict instanceof Verdict.Exceeds exceeds) {
            json.put("counterexample", Counterexample.json(exceeds.witness()));
            if (all) {
                json.putAll(Json.object(
                        "violations", Violations.json(exceeds.violations()), "complete", exceeds.complete()));
            }
        } else if (verdict instanceof Verdict.Undecided undecided) {
            json.putAll(Json.object("reason_code", undecided.reason().keyword(), "reason", reason(undecided)));
        } else if (verdict instanceof Verdict.Within within && !within.assumes().isEmpty()) {
            json.put("assumes", Violations.names(within.assumes()));
        }
        return json;
    }

    private Map<String, @Nullable Object> json(@Nullable List<String> domains, String result, int exitCode) {
        return Json.object(
                "schema_version",
                1,
                "prover_version",
                Version.NUMBER,
                "check",
                "boundary",
                "coverage",
                domains == null ? null : Json.object("domains", domains),
                "result",
                result,
                "exit_code",
                exitCode,
                "inputs",
                Json.object("candidate", candidate, "boundary", boundary),
                "counterexample",
                null,
                "reason_code",
                null,
                "reason",
                null);
    }

    private static String reason(Verdict.Undecided undecided) {
        return undecided.refused().isEmpty()
                ? undecided.detail()
                : undecided.detail() + "; to accept that, add --assume "
                        + String.join(" --assume ", Violations.names(undecided.refused()));
    }

    /** Some callers compare this list exactly, so it grows only for policies that use more than upstream decides. */
    private static List<String> domains(Policy... policies) {
        Set<String> further = new TreeSet<>();
        for (Policy policy : policies) {
            for (NetworkRule rule : policy.rules().values()) {
                for (Endpoint endpoint : rule.endpoints()) {
                    Protocol protocol = endpoint.protocol();
                    if (protocol != null && protocol != Protocol.REST && protocol != Protocol.TCP) {
                        further.add("network_" + protocol.keyword().replace('-', '_'));
                    }
                    if (!Request.CredentialUse.of(endpoint.credentials()).isEmpty()) {
                        further.add("credentials");
                    }
                }
            }
            if (!policy.middlewares().isEmpty()) {
                further.add("middleware");
            }
        }
        List<String> domains =
                new ArrayList<>(List.of("filesystem", "network_l4", "network_rest", "process", "landlock"));
        domains.addAll(further);
        return domains;
    }
}
