package io.github.openshell4j.prover;

import static io.github.openshell4j.prover.Yaml.endpoints;
import static io.github.openshell4j.prover.Yaml.get;
import static io.github.openshell4j.prover.Yaml.maximum;
import static io.github.openshell4j.prover.Yaml.policy;
import static io.github.openshell4j.prover.Yaml.summary;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LimitsTest {
    /** Within, but only by a union of patterns whose automata are exponential; each of many hosts poses it anew. */
    private static final SourcedPolicy HARD = policy(onManyHosts(tail -> get("/*a*b*c*[ab]" + tail)));

    private static final Maximum HALVES = maximum(onManyHosts(tail -> get("/*a*b*c*a" + tail, "/*a*b*c*b" + tail)));

    @Test
    void eightHardProofsAtOnceKeepTheirLimit() throws Exception {
        Prover hurried = Prover.create().withTimeout(Duration.ofMillis(100));
        Callable<Verdict> proof = () -> hurried.checkWithinMaximum(HARD, HALVES);
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            // Far less than the proofs would take, and far more than a busy machine needs to end them.
            for (Future<Verdict> verdict : threads.invokeAll(Collections.nCopies(8, proof), 15, TimeUnit.SECONDS)) {
                assertThat(summary(verdict.get())).isIn("solver_timeout", "resource_limit");
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void anExponentialComparisonEndsAtALimitOfSize() {
        String tail = "?".repeat(40);

        assertThat(summary(Yaml.check(endpoints(get("/*[ab]" + tail)), endpoints(get("/*a" + tail, "/*b" + tail)))))
                .isEqualTo("resource_limit");
    }

    @Test
    void comparesTheLongestGlobThatIsValid() {
        String literal = endpoints(get("/" + "a".repeat(4000)));

        assertThat(summary(Yaml.check(literal, endpoints(get("/*" + "a".repeat(1022))))))
                .isEqualTo("within");
    }

    @Test
    void anInterruptCancelsTheProofAndStaysSet() {
        Thread.currentThread().interrupt();

        Verdict verdict = Prover.create().checkWithinMaximum(HARD, HALVES);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(summary(verdict)).isEqualTo("cancelled");
    }

    @Test
    void threadsThatShareAProverGetTheSameWitnesses() {
        SourcedPolicy candidate = policy(endpoints(get("/*/x*/**", "/b/*-*")));
        Maximum maximum = maximum(endpoints(get("/a/**", "/*/x/**")));
        Prover shared = Prover.create();

        assertThat(IntStream.range(0, 40)
                        .parallel()
                        .mapToObj(i -> shared.checkWithinMaximum(candidate, maximum))
                        .distinct())
                .singleElement()
                .isInstanceOf(Verdict.Exceeds.class);
    }

    private static String onManyHosts(UnaryOperator<String> endpoint) {
        return endpoints(IntStream.range(0, 200)
                .mapToObj(i -> "host: h" + i + ".example.com, " + endpoint.apply("?".repeat(15) + i))
                .toArray(String[]::new));
    }
}
