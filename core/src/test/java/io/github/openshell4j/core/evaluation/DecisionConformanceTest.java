package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.io.Json;
import io.github.openshell4j.core.io.JsonValue;
import io.github.openshell4j.core.testing.Cases;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class DecisionConformanceTest {
    @TestFactory
    Stream<DynamicTest> decidesEveryRequestAsOpenShellDoes() {
        return Stream.of("decisions", "decisions-edges")
                .flatMap(name -> Cases.conformance(name).stream())
                .map(json -> DynamicTest.dynamicTest(json.get("name").string(), () -> check(json)));
    }

    private static void check(JsonValue json) {
        Evaluator evaluator = new Evaluator(
                PolicyReader.parse(json.get("policy").string(), "policy.yaml").policy());
        SoftAssertions.assertSoftly(softly -> {
            for (JsonValue expected : json.get("requests").items()) {
                Request request = RequestJson.read(expected);
                Decision decision = evaluator.decide(request);
                softly.assertThat(decision.outcome().keyword())
                        .as("%s: %s", request, decision.reason())
                        .isEqualTo(expected.get("outcome").string());
                softly.assertThat(RequestJson.read(
                                Json.parse(Json.compact(RequestJson.write(request)), Location.of("request"))))
                        .isEqualTo(request);
            }
        });
    }
}
