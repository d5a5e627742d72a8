package io.github.openshell4j.prover;

import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Short ways to write the policies of a test. */
final class Yaml {
    static final String REST = "protocol: rest, enforcement: enforce";

    private Yaml() {}

    /** A rule for curl for each endpoint, each on its own line from line 3; the default is {@code a.example.com:443}. */
    static String endpoints(String... endpoints) {
        StringBuilder yaml = new StringBuilder("network_policies:\n");
        for (int i = 0; i < endpoints.length; i++) {
            String host = endpoints[i].contains("host:") ? "" : "host: a.example.com, ";
            yaml.append("  r%d: {endpoints: [{%sport: 443, %s}], binaries: [{path: /usr/bin/curl}]}\n"
                    .formatted(i, host, endpoints[i]));
        }
        return yaml.toString();
    }

    static String get(String... paths) {
        return REST
                + Stream.of(paths)
                        .map(path -> "{allow: {method: GET, path: '" + path + "'}}")
                        .collect(Collectors.joining(", ", ", rules: [", "]"));
    }

    static SourcedPolicy policy(String sections) {
        return PolicyReader.parseCandidate("version: 1\n" + sections, "policy.yaml");
    }

    static Maximum maximum(String sections) {
        return PolicyReader.parseMaximum("version: 1\n" + sections, "maximum.yaml");
    }

    static Verdict check(String candidate, String maximum) {
        return Prover.create().checkWithinMaximum(policy(candidate), maximum(maximum));
    }

    /** The verdict in a few words, with each violation's line. */
    static String summary(Verdict verdict) {
        if (verdict instanceof Verdict.Within within) {
            return "within"
                    + within.assumes().stream()
                            .map(assumption -> " " + assumption.keyword())
                            .collect(Collectors.joining());
        }
        return verdict instanceof Verdict.Undecided undecided
                ? undecided.reason().keyword()
                : verdict.violations().stream()
                        .map(violation -> violation.origins().get(0).location().line() + ": "
                                + violation.witness().describe().replace(" by /usr/bin/curl", ""))
                        .collect(Collectors.joining("\n"));
    }
}
