package io.github.openshell4j.cli.guard;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Judges converted policies by Guard's own matching rule, beside their sources under the evaluator. */
class ConversionPropertyTest {
    private static final List<String> HOSTS = List.of("a.example.com", "b.example.com");
    private static final List<Integer> PORTS = List.of(443, 443, 80, 80, 6443);
    private static final List<String> METHODS = List.of("GET", "HEAD", "POST", "DELETE", "PURGE");
    private static final List<String> PATHS = List.of("/", "/a", "/a/", "/a/b", "/a/b/c", "/ab", "/b/c");

    private final Random random = new Random(1);

    @Test
    void aConvertedPolicyAllowsNoDestinationMethodOrPathThatItsSourceDoesNot() {
        int converted = 0;
        for (int i = 0; i < 1500; i++) {
            String yaml = "version: 1\nnetwork_policies: {r: " + rule() + (random.nextBoolean() ? ", s: " + rule() : "")
                    + "}";
            SourcedPolicy source = PolicyReader.parse(yaml, "policy.yaml");
            Report report = new Report();
            GuardPolicy guard = Conversion.convert(source, new Conversion.Options(true, true, true), report);
            if (!report.isRefused()) {
                converted++;
                guard.egress().forEach(destination -> check(destination, new Evaluator(source.policy()), yaml));
            }
        }
        assertThat(converted).isGreaterThan(500);
    }

    private static void check(GuardPolicy.Destination destination, Evaluator source, String yaml) {
        RequestRules rules = destination.requests();
        for (String method : METHODS) {
            for (String path : PATHS) {
                Request request = Request.http("/usr/bin/curl", destination.host(), destination.port(), method, path);
                boolean byGuard = (rules.methods().isEmpty() || rules.methods().contains(method))
                        && (rules.pathPrefixes().isEmpty()
                                || rules.pathPrefixes().stream().anyMatch(path::startsWith));
                boolean bySource = source.decide(request).isAllowed();
                // The one reported loss: Guard does not take GET to include HEAD.
                assertThat(byGuard)
                        .as("%s under %s", request, yaml)
                        .isEqualTo(bySource && (byGuard || !method.equals("HEAD")));
            }
        }
    }

    private String rule() {
        String entries = Stream.generate(() -> "allow: {method: '" + pick(List.of("GET", "get", "HEAD", "POST", "*"))
                        + "', path: '"
                        + pick(List.of("**", "/**", "/a/**", "/a/**", "/a/b/**", "/b/**", "/a", "/a*/**")) + "'}")
                .limit(random.nextInt(1, 4))
                .collect(Collectors.joining(", "));
        String rest = "protocol: rest, enforcement: enforce, ";
        String requests = pick(List.of(
                "",
                rest + "access: read-only",
                rest + "access: read-write",
                rest + "rules: [" + entries + "]",
                rest + "rules: [" + entries + "]"));
        return "{binaries: [" + (random.nextInt(8) == 0 ? "" : "path: /usr/bin/curl") + "], endpoints: [{host: "
                + pick(HOSTS) + ", port: " + pick(PORTS) + ", " + requests + "}]}";
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
