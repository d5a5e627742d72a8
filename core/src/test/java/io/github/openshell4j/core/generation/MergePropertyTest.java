package io.github.openshell4j.core.generation;

import static io.github.openshell4j.core.testing.Declared.JAVA;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Outcome;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Payload.GraphqlCall;
import io.github.openshell4j.core.evaluation.Payload.RpcMessage;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.testing.Declared;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

/** Compares a generated policy with policies that each hold one declaration and were never merged. */
class MergePropertyTest {
    private static final String CURL = "/usr/bin/curl";
    private static final String PRIVATE = "10.0.0.1";
    private static final List<Request> REQUESTS = requests();

    @Provide
    Arbitrary<List<String>> egress() {
        return Combinators.combine(
                        Arbitraries.of("x.a.com", "x.a.com", "*.a.com", "y.a.com"),
                        Arbitraries.of(":1", ":1", ":1,2", ":2"),
                        Arbitraries.of("", "", " bin=" + CURL),
                        Arbitraries.of("", "", " rule=r"),
                        Arbitraries.oneOf(
                                Arbitraries.of("", " tls=skip"),
                                rest(),
                                rest(),
                                rest(),
                                otherProtocols(),
                                otherProtocols()))
                .as((host, ports, binary, rule, grant) -> "egress " + host + ports + binary + rule + grant)
                .list()
                .ofMinSize(2)
                .ofMaxSize(4);
    }

    private static Arbitrary<String> rest() {
        return withOptions(
                " access=read-only",
                " access=full deny=*:/p/b",
                " allow=GET:/a",
                " allow=POST:/p/b",
                " allow=*:/p/**",
                " allow=GET:/** deny=GET:/a",
                " allow=GET:/a?q=1",
                " allow=POST:/** deny=POST:/p/*");
    }

    private static Arbitrary<String> otherProtocols() {
        return withOptions(
                " protocol=graphql allow=query",
                " protocol=graphql allow=mutation{f}",
                " protocol=graphql access=full deny=query{f}",
                " protocol=mcp allow=tools/call:t",
                " protocol=mcp allow=tools/call deny=tools/call:t",
                " protocol=mcp access=full",
                " protocol=json-rpc allow=ping",
                " protocol=json-rpc allow=* deny=ping",
                " protocol=websocket allow=GET:/a",
                " protocol=websocket access=read-write",
                " protocol=websocket allow=GET:/p/b allow=query",
                " protocol=websocket allow=GET:/a allow=mutation");
    }

    private static Arbitrary<String> withOptions(String... grants) {
        return Combinators.combine(
                        Arbitraries.of(grants),
                        Arbitraries.of("", "", "", " path=/p/**", " path=/a", " path=/p/b"),
                        Arbitraries.frequencyOf(
                                Tuple.of(6, Arbitraries.just("")),
                                Tuple.of(1, Arbitraries.of(" enforce=audit", " allow_encoded_slash=true"))))
                .as((grant, path, option) -> grant + path + option);
    }

    private static List<Request> requests() {
        List<Traffic> traffic = new ArrayList<>(List.of(Traffic.Stream.CONNECTION, Traffic.Stream.RAW));
        for (String path : List.of("/a", "/p/b", "/p/c%2Fd")) {
            Traffic.Http get = Traffic.Http.of("GET", path);
            Traffic.Http post = Traffic.Http.of("POST", path);
            traffic.addAll(List.of(
                    get,
                    post,
                    get.withQuery(Map.of("q", List.of("1"))),
                    get.carrying(Payload.Signal.WEBSOCKET_UPGRADE),
                    get.carrying(Payload.Signal.EVENT_STREAM),
                    get.carrying(new Payload.WebsocketText(null))));
            for (String type : List.of("query", "mutation")) {
                GraphqlCall call = new GraphqlCall.Inline(new Operation(type, "", List.of("f")));
                traffic.addAll(List.of(
                        post.carrying(new Payload.Graphql(List.of(call))),
                        get.carrying(new Payload.WebsocketText(call))));
            }
            for (RpcMessage message : List.of(
                    new RpcMessage.Call("ping", ""),
                    new RpcMessage.Call("tools/call", "t"),
                    new RpcMessage.Call("tools/call", "u"),
                    new RpcMessage.Response())) {
                traffic.add(post.carrying(new Payload.Rpc(List.of(message))));
            }
        }
        List<Request> requests = new ArrayList<>();
        for (String binary : List.of(JAVA, CURL)) {
            for (Traffic sent : traffic) {
                Request request = Request.connect(binary, "x.a.com", 1).sending(sent);
                requests.addAll(List.of(
                        request,
                        request.resolvingTo(PRIVATE),
                        Request.connect(binary, "x.a.com", 2).sending(sent),
                        Request.connect(binary, "y.a.com", 1).sending(sent)));
            }
        }
        return requests;
    }

    @Property(seed = "1", tries = 600, maxDiscardRatio = 10)
    void grantsWhatIsDeclaredAndSaysWhatIsLost(@ForAll("egress") List<String> lines) {
        Declared declared = Declared.of(lines.toArray(String[]::new));
        Assume.that(declared.diagnostics().stream().noneMatch(Diagnostic::isError));
        Evaluator merged = new Evaluator(declared.policy());
        Map<Location, Evaluator> alone = new HashMap<>();
        for (Declaration.Egress egress : Declarations.only(Declaration.Egress.class, declared.declarations())) {
            NetworkRule rule = new NetworkRule(
                    "",
                    List.of(egress.grant(Enforcement.ENFORCE)),
                    List.of(egress.binary().isEmpty() ? JAVA : egress.binary()));
            alone.put(egress.location(), new Evaluator(Policy.EMPTY.withRules(Map.of("alone", rule))));
        }

        for (Request request : REQUESTS) {
            if (merged.decide(request).isAllowed()) {
                boolean asked = alone.entrySet().stream()
                        .anyMatch(one -> one.getValue().decide(request).isAllowed()
                                || (says(declared, GenerationTag.PRIVATE_ADDRESS, one.getKey())
                                        && one.getValue()
                                                .decide(request.resolvingTo(""))
                                                .isAllowed()));
                assertThat(asked)
                        .withFailMessage(() -> "nothing asks for " + request)
                        .isTrue();
            } else {
                alone.forEach((location, one) -> assertThat(one.decide(request).outcome() != Outcome.ALLOW
                                || says(declared, GenerationTag.NARROWED, location))
                        .withFailMessage(() -> location + " silently lost " + request)
                        .isTrue());
            }
        }
    }

    private static boolean says(Declared declared, Tag tag, Location location) {
        return declared.diagnostics().stream()
                .anyMatch(said -> said.tag() == tag && said.location().equals(location));
    }
}
