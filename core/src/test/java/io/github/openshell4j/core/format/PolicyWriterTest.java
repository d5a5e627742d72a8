package io.github.openshell4j.core.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.FilesystemPolicy;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.Origins;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.ProcessPolicy;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.testing.Policies;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PolicyWriterTest {
    @Property(seed = "1", tries = 400)
    void whatIsWrittenReadsBackEqualWhateverTheTextAndTheReasons(@ForAll long seed) {
        Policies random = new Policies(seed);
        Policy policy = random.awkward();
        SourcedPolicy plain =
                PolicyReader.parseUnvalidated(PolicyWriter.write(SourcedPolicy.of(policy), List.of()), "a");
        Map<FieldPath, List<Origin>> origins = new LinkedHashMap<>();
        for (FieldPath field : plain.origins().asMap().keySet()) {
            origins.put(field, List.of(new Origin(Location.of(random.awkwardText(), 7), random.awkwardText())));
        }

        String commented =
                PolicyWriter.write(new SourcedPolicy(policy, new Origins(origins)), List.of(random.awkwardText()));

        assertThat(plain.policy()).isEqualTo(policy);
        assertThat(PolicyReader.parseUnvalidated(commented, "b").policy()).isEqualTo(policy);
        assertThat(commented).endsWith("\n").doesNotContain("\r", "\t", "\033", "\u0085", "\u2028", "\u2029", "\u202e");
    }

    @Test
    void laysAPolicyOutWithItsOrigins() {
        Endpoint api = Endpoint.builder("api.example.com", List.of(443))
                .protocol(Protocol.REST)
                .enforcement(Enforcement.ENFORCE)
                .allow(List.of(Entry.http("GET", "/v1/**", Map.of("tag", List.of("a", "b")))))
                .deny(List.of(Entry.http("*", "/v1/admin")))
                .build();
        Policy policy = new Policy(
                new FilesystemPolicy(false, List.of("/opt/data"), List.of()),
                null,
                new ProcessPolicy("1500", ""),
                Map.of("on", new NetworkRule("", List.of(api), List.of("/usr/bin/curl"))),
                Map.of());
        Origins origins = new Origins(Map.of(
                FieldPath.READ_ONLY.index(0), List.of(origin("models\n    - /", 3)),
                FieldPath.PROCESS.key("run_as_user"), List.of(origin("", 4)),
                FieldPath.endpoint("on", 0), List.of(origin("word ".repeat(20).strip(), 5)),
                FieldPath.binary("on", 0), List.of(origin("bin=", 6))));

        assertThat(PolicyWriter.write(new SourcedPolicy(policy, origins), List.of("Generated.")))
                .isEqualTo("""
                # Generated.
                version: 1
                filesystem_policy:
                  include_workdir: false
                  read_only:
                    # models - / (A.java:3)
                    - "/opt/data"
                process:
                  # A.java:4
                  run_as_user: "1500"
                network_policies:
                  "on":
                    endpoints:
                      # word word word word word word word word word word word word word word word word word word
                      # word word (A.java:5)
                      - host: "api.example.com"
                        port: 443
                        protocol: rest
                        enforcement: enforce
                        rules:
                          - allow:
                              method: "GET"
                              path: "/v1/**"
                              query:
                                tag: {any: ["a", "b"]}
                        deny_rules:
                          - method: "*"
                            path: "/v1/admin"
                    binaries:
                      - path: "/usr/bin/curl"  # bin= (A.java:6)
                """);
    }

    @Test
    void citesSixCallSitesAndCountsTheRest() {
        Policy policy = Policy.EMPTY.withFilesystem(new FilesystemPolicy(true, List.of(), List.of("/data")));
        List<Origin> sites =
                IntStream.rangeClosed(1, 9).mapToObj(line -> origin("", line)).toList();

        assertThat(PolicyWriter.write(
                        new SourcedPolicy(policy, new Origins(Map.of(FieldPath.READ_WRITE.index(0), sites))),
                        List.of()))
                .contains("    # A.java:6\n    # ... and 3 more call sites\n    - \"/data\"\n");
    }

    private static Origin origin(String reason, int line) {
        return new Origin(Location.of("A.java", line), reason);
    }
}
