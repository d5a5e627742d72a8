package io.github.openshell4j.core.drift;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Policies;
import io.github.openshell4j.core.validation.Validator;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DriftPropertyTest {
    private static final List<List<String>> BINARIES =
            List.of(List.of("/a"), List.of("/b"), List.of("/a", "/b"), List.of());

    private final Policies policies = new Policies(1);
    private final Random random = new Random(2);

    @Test
    void policiesWithoutDriftDecideAlike() {
        List<Request> requests = requests();
        int alike = 0;
        for (int i = 0; i < 600; i++) {
            List<NetworkRule> rules = Stream.generate(() ->
                            rule(policies.endpoint().toBuilder().host("a.test").build()))
                    .limit(2)
                    .toList();
            Policy before = policy(rules);
            Policy after = policy(rules.stream().flatMap(this::rewrite).toList());
            if (isValid(before) && isValid(after) && changes(before, after).isEmpty()) {
                alike++;
                Evaluator was = new Evaluator(before);
                Evaluator now = new Evaluator(after);
                assertThat(requests)
                        .as("%s%n%s", before, after)
                        .allMatch(request -> was.decide(request).outcome()
                                == now.decide(request).outcome());
            }
        }
        assertThat(alike).isBetween(60, 500);
    }

    @Test
    void eachChangeCanBeMadeAloneWhateverTheText() {
        for (int i = 0; i < 200; i++) {
            SourcedPolicy generated = SourcedPolicy.of(policies.awkward());
            Drift drift = Drift.between(SourcedPolicy.of(policies.awkward()), generated);
            for (Change change : drift.changes()) {
                assertThat(changes(drift.isolate(change).after(), generated.policy()))
                        .extracting(Change::detail)
                        .doesNotContain(change.detail());
            }
        }
    }

    /** Writes a rule in another way, which may or may not mean the same. */
    private Stream<NetworkRule> rewrite(NetworkRule rule) {
        Endpoint endpoint = rule.endpoints().get(0);
        List<String> binaries = rule.binaries();
        return switch (random.nextInt(6)) {
            case 0 -> Stream.of(rule, rule);
            case 1 -> binaries.stream().map(binary -> rule(endpoint, List.of(binary)));
            case 2 ->
                endpoint.ports().stream()
                        .map(port ->
                                rule(endpoint.toBuilder().ports(List.of(port)).build(), binaries));
            case 3 ->
                endpoint.allow().stream()
                        .map(entry ->
                                rule(endpoint.toBuilder().allow(List.of(entry)).build(), binaries));
            case 4 -> Stream.of(rule(endpoint.toBuilder().deny(List.of()).build(), binaries));
            default -> Stream.of(rule(endpoint));
        };
    }

    private static List<Request> requests() {
        List<Payload> payloads = List.of(
                Payload.Signal.NONE,
                new Payload.Graphql(List.of(new Payload.GraphqlCall.Inline(new Operation("query", "", List.of("a"))))),
                new Payload.Rpc(List.of(new Payload.RpcMessage.Call("tools/call", "read"))));
        List<Request> requests = new ArrayList<>();
        for (Request.Caller caller : List.of(
                new Request.Caller("/a", List.of(), false),
                new Request.Caller("/b", List.of("/a"), false),
                new Request.Caller("/c", List.of(), true))) {
            for (String path : List.of("/a", "/b", "/a/b", "/c")) {
                for (Payload payload : payloads) {
                    requests.add(Request.connect("", "a.test", 443)
                            .from(caller)
                            .sending(Traffic.Http.of("POST", path).carrying(payload)));
                    requests.add(Request.connect("", "a.test", 80)
                            .from(caller)
                            .sending(Traffic.Http.of("GET", path).carrying(payload)));
                }
            }
        }
        return requests;
    }

    private NetworkRule rule(Endpoint endpoint) {
        return rule(endpoint, BINARIES.get(random.nextInt(BINARIES.size())));
    }

    private static NetworkRule rule(Endpoint endpoint, List<String> binaries) {
        return new NetworkRule("", List.of(endpoint), binaries);
    }

    private static Policy policy(List<NetworkRule> rules) {
        return Policy.EMPTY.withRules(
                IntStream.range(0, rules.size()).boxed().collect(Collectors.toMap(i -> "r" + i, rules::get)));
    }

    private static boolean isValid(Policy policy) {
        return Validator.validate(SourcedPolicy.of(policy)).stream().noneMatch(Diagnostic::isError);
    }

    private static List<Change> changes(Policy committed, Policy generated) {
        return Drift.between(SourcedPolicy.of(committed), SourcedPolicy.of(generated))
                .changes();
    }
}
