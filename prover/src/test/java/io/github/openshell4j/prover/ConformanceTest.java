package io.github.openshell4j.prover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.effective.Baseline;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.FileAccess;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Request.CredentialUse;
import io.github.openshell4j.core.evaluation.RequestJson;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Cases;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ConformanceTest {
    private final Prover prover = Prover.create();

    @TestFactory
    Stream<DynamicTest> containment() {
        return Cases.conformance("containment").stream()
                .map(json -> dynamicTest(json.get("name").string(), () -> contain(json)));
    }

    @TestFactory
    Stream<DynamicTest> admission() {
        return Cases.conformance("admission").stream()
                .map(json -> dynamicTest(json.get("name").string(), () -> admit(json)));
    }

    private void contain(JsonValue json) {
        SourcedPolicy candidate = policy(json, "candidate");
        Maximum maximum = maximum(json);

        Verdict verdict = prover.checkWithinMaximum(candidate, maximum);

        switch (json.get("expect").string()) {
            case "within" -> {
                Set<Assumption> assumes = json.get("assumes").strings().stream()
                        .map(name -> Keyword.parse(Assumption.values(), name).orElseThrow())
                        .collect(Collectors.toSet());
                assertThat(verdict).isEqualTo(new Verdict.Within(assumes));
                assertThat(prover.refusing(Set.of(Assumption.values())).checkWithinMaximum(candidate, maximum))
                        .isInstanceOf(assumes.isEmpty() ? Verdict.Within.class : Verdict.Undecided.class);
            }
            case "exceeds" -> {
                assertThat(verdict).isInstanceOf(Verdict.Exceeds.class);
                replay(verdict.violations(), json, candidate.policy(), maximum, Set.of());
                assertThat(prover.checkWithinMaximum(candidate, maximum)).isEqualTo(verdict);
            }
            default ->
                assertThat(verdict)
                        .isInstanceOfSatisfying(
                                Verdict.Undecided.class,
                                undecided -> assertThat(undecided.reason().isUnsupported())
                                        .isTrue());
        }
    }

    private void admit(JsonValue json) {
        String expected = json.get("expect").string();
        if (expected.equals("invalid_maximum")) {
            assertThatThrownBy(() -> admission(json)).isInstanceOf(InvalidInputException.class);
            return;
        }

        Admission admission = admission(json);

        assertThat(admission.keyword()).isEqualTo(expected);
        assertThat(!admission.violations().isEmpty())
                .isEqualTo(json.get("witness").isPresent());
        if (json.get("witness").isPresent()) {
            boolean needsReview =
                    expected.equals("ask") || json.get("name").string().equals("create-with-review");
            Maximum maximum = maximum(json);
            replay(
                    admission.violations(),
                    json,
                    policy(json, "candidate").policy(),
                    maximum,
                    needsReview ? maximum.reviews().keySet() : Set.of());
            assertThat(admission.violations().get(0).reviewReasons().isEmpty()).isEqualTo(!needsReview);
        }
    }

    private Admission admission(JsonValue json) {
        SourcedPolicy candidate = policy(json, "candidate");
        Change change = switch (json.get("source").string()) {
            case "create" -> new Change.Create(candidate);
            case "direct" -> new Change.Direct(candidate);
            default ->
                new Change.Proposal(
                        candidate,
                        policy(json, "current"),
                        json.get("delta").isPresent() ? policy(json, "delta") : null);
        };
        return json.get("mode").isPresent()
                ? prover.admit(
                        change,
                        maximum(json),
                        Keyword.parse(Maximum.Mode.values(), json.get("mode").string())
                                .orElseThrow())
                : prover.admit(change, maximum(json));
    }

    /** Replays our witnesses and the case's own. */
    private static void replay(
            List<Violation> violations, JsonValue json, Policy candidate, Maximum maximum, Set<FieldPath> withheld) {
        Policy bound = maximum.ceiling().policy();
        JsonValue given = json.get("witness");
        List<Witness> witnesses =
                new ArrayList<>(violations.stream().map(Violation::witness).toList());
        switch (given.get("domain").string()) {
            case "network" ->
                witnesses.add(new Witness.Network(withCredentialValue(RequestJson.read(given), candidate)));
            case "filesystem" ->
                assertThat(witnesses)
                        .contains(new Witness.File(
                                Keyword.parse(
                                                Witness.Use.values(),
                                                given.get("access").string())
                                        .orElseThrow(),
                                given.get("path").string()));
            case "process" ->
                assertThat(witnesses)
                        .anyMatch(witness -> witness instanceof Witness.Identity identity
                                && identity.field().equals(given.get("field").string()));
            default -> assertThat(witnesses).contains(new Witness.BestEffortLandlock());
        }
        for (Witness witness : witnesses) {
            if (witness instanceof Witness.Network network) {
                assertThat(new Evaluator(candidate).decide(network.request()).isAllowed())
                        .as(witness.describe())
                        .isTrue();
                assertThat(new Evaluator(bound, withheld)
                                .decide(network.request())
                                .isAllowed())
                        .as(witness.describe())
                        .isFalse();
            } else if (witness instanceof Witness.File file) {
                FileAccess access = new FileAccess(file.use() != Witness.Use.READ, file.path());
                assertThat(access.decide(effective(candidate)).isAllowed()).isTrue();
                assertThat(access.decide(effective(bound)).isAllowed()).isFalse();
            }
        }
    }

    /** A case names only the field of a credential. */
    private static Request withCredentialValue(Request request, Policy candidate) {
        CredentialUse named = request.credential();
        return named == null
                ? request
                : request.using(candidate.rules().values().stream()
                        .flatMap(rule -> rule.endpoints().stream())
                        .flatMap(endpoint -> CredentialUse.of(endpoint.credentials()).stream())
                        .filter(use -> use.field().equals(named.field()))
                        .findFirst()
                        .orElseThrow());
    }

    private static Policy effective(Policy policy) {
        return Baseline.addTo(SourcedPolicy.of(policy), path -> true).policy();
    }

    private static SourcedPolicy policy(JsonValue json, String key) {
        return PolicyReader.parseCandidate(json.get(key).string(), key);
    }

    private static Maximum maximum(JsonValue json) {
        return PolicyReader.parseMaximum(json.get("maximum").string(), "maximum");
    }
}
