package io.github.openshell4j.cli.proof;

import io.github.openshell4j.cli.terminal.Icon;
import io.github.openshell4j.cli.terminal.Output;
import io.github.openshell4j.cli.terminal.Style;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.RequestJson;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.prover.Assumption;
import io.github.openshell4j.prover.Violation;
import io.github.openshell4j.prover.Witness;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the reports of all three commands say about violations and assumptions. */
final class Violations {
    static final String INCOMPLETE = "some grants were not decided, so there may be more";
    static final String ADVICE = "uninspected access to a host that gets a credential";

    private Violations() {}

    /** Where the grant is written: {@code file:line}. */
    static String place(Violation violation) {
        return violation.origins().isEmpty()
                ? violation.grant().toString()
                : violation.origins().get(0).location().fileAndLine();
    }

    /** A line for each violation, under a heading that the caller has printed. */
    static void print(Output out, Style.Span mark, List<Violation> violations) {
        for (Violation violation : violations) {
            out.line("  ", mark, " ", violation.witness().describe(), Style.DIM.of("  (" + place(violation) + ")"));
            for (String reason : violation.reviewReasons()) {
                out.line("    needs review", reason.isEmpty() ? "" : ": " + reason);
            }
        }
    }

    static void printNotes(Output out, List<Violation> advice, Set<Assumption> assumes) {
        if (!advice.isEmpty()) {
            out.line(Icon.WARNING, Style.WARNING.of("warning"), ": ", ADVICE);
            print(out, Style.WARNING.of("!"), advice);
        }
        for (Assumption assumption : assumes) {
            out.line(
                    Icon.NOTE,
                    "assumes that ",
                    assumption.statement(),
                    Style.DIM.of(" (" + assumption.keyword() + ")"));
        }
    }

    static List<Map<String, @Nullable Object>> json(List<Violation> violations) {
        List<Map<String, @Nullable Object>> json = new ArrayList<>();
        for (Violation violation : violations) {
            Location location = violation.origins().isEmpty()
                    ? null
                    : violation.origins().get(0).location();
            json.add(Json.object(
                    "description", violation.witness().describe(),
                    "witness", json(violation.witness()),
                    "grant", violation.grant().toString(),
                    "file", location == null ? null : location.file(),
                    "line", location == null ? null : location.line(),
                    "review_reasons", violation.reviewReasons()));
        }
        return json;
    }

    /** A request in the form that {@code explain --requests} reads. */
    private static Map<String, @Nullable Object> json(Witness witness) {
        if (!(witness instanceof Witness.Network network)) {
            return Counterexample.json(witness);
        }
        Map<String, @Nullable Object> json = Json.object("domain", "network");
        json.putAll(RequestJson.write(network.request()));
        return json;
    }

    static List<String> names(Set<Assumption> assumptions) {
        return Keyword.spellings(assumptions.toArray(new Assumption[0]));
    }
}
