package io.github.openshell4j.prover;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.format.PolicyWriter;
import io.github.openshell4j.core.policy.Maximum;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Compares the prover with the evaluator on random policies of every protocol. A counterexample must be real, and a
 * proof must survive every request over the alphabets. For a long run: {@code -Dprover.pairs=100000}.
 */
class BruteForceTest {
    private static final int FAMILY = 10;
    private static final int PAIRS = Integer.getInteger("prover.pairs", 600);
    private static final long SEED = Long.getLong("prover.seed", 1);

    private final Prover prover = Prover.create().withTimeout(Duration.ofMinutes(2));
    private int proved;
    private int refuted;

    @Test
    void agreesWithTheEvaluatorOnEveryRequest() {
        LongStream.range(SEED, SEED + PAIRS / (FAMILY * FAMILY)).forEach(seed -> new Family(seed).check());

        System.out.println(PAIRS + " pairs: " + proved + " questions proved, " + refuted + " refuted");
        assertThat(proved).isGreaterThan(PAIRS / 6);
        assertThat(refuted).isGreaterThan(PAIRS / 6);
    }

    private final class Family {
        private final long seed;
        private final RandomPolicies random;
        private final List<Policy> policies;
        private final Universe universe;
        private final List<List<BitSet>> allowed;

        Family(long seed) {
            this.seed = seed;
            random = new RandomPolicies(seed);
            policies = random.family(FAMILY);
            universe = new Universe(policies);
            allowed = policies.stream()
                    .map(policy -> universe.allowedBy(new Evaluator(policy)))
                    .toList();
        }

        void check() {
            boolean[][] within = new boolean[FAMILY][FAMILY];
            for (int a = 0; a < FAMILY; a++) {
                for (int b = 0; b < FAMILY; b++) {
                    Prover used = (a + b) % 4 == 0 ? prover : prover.stoppingAtFirstViolation();
                    Verdict verdict = used.checkWithinMaximum(policy(a), Maximum.of(policy(b)));
                    within[a][b] = agrees(
                            verdict,
                            a,
                            List.of(new Evaluator(policies.get(b))),
                            List.of(allowed.get(b)),
                            request -> true,
                            b);
                }
            }
            for (int a = 0; a < FAMILY; a++) {
                assertThat(within[a][a]).as("seed %d: reflexive", seed).isTrue();
                for (int b = 0; b < FAMILY; b++) {
                    for (int c = 0; c < FAMILY; c++) {
                        assertThat(!within[a][b] || !within[b][c] || within[a][c])
                                .as("seed %d: transitive", seed)
                                .isTrue();
                    }
                }
            }
            checkReviews(0, within);
            checkReviews(FAMILY - 1, within);
            checkForbidden();
        }

        private void checkReviews(int b, boolean[][] within) {
            Maximum.Metadata metadata = new Maximum.Metadata("m", 1, List.of(Maximum.Mode.AUTO), Maximum.Mode.AUTO, "");
            Maximum maximum = new Maximum(policy(b), metadata, random.marks(policies.get(b)));
            Evaluator view = new Evaluator(policies.get(b), maximum.reviews().keySet());
            List<BitSet> eligible = universe.allowedBy(view);
            for (int a = 0; a < FAMILY; a++) {
                if (within[a][b]) {
                    Verdict verdict = prover.checkWithinAutoEligibleMaximum(policy(a), maximum);
                    agrees(verdict, a, List.of(view), List.of(eligible), request -> true, maximum);
                    assertThat(verdict.violations())
                            .allMatch(violation -> !violation.reviewReasons().isEmpty());

                    int current = (a + 1) % FAMILY;
                    Admission admission = prover.admit(new Change.Proposal(policy(a), policy(current)), maximum);
                    assertThat(admission).isNotInstanceOf(Admission.Reject.class);
                    agrees(
                            admission instanceof Admission.Ask
                                    ? new Verdict.Exceeds(admission.violations(), true)
                                    : new Verdict.Within(Set.of()),
                            a,
                            List.of(view, new Evaluator(policies.get(current))),
                            List.of(eligible, allowed.get(current)),
                            BruteForceTest::isNoBatch,
                            maximum + " after " + current);
                }
            }
        }

        private void checkForbidden() {
            Forbidden forbidden = Forbidden.host("a*.x.com").method("DELETE").path("/a/**");
            for (int a = 0; a < 3; a++) {
                agrees(
                        prover.checkNeverGrants(policy(a), forbidden),
                        a,
                        List.of(),
                        List.of(),
                        request -> request.traffic() instanceof Traffic.Http http
                                && http.method().equals("DELETE")
                                && http.path().startsWith("/a/")
                                && request.host().matches("a[^.]*\\.x\\.com"),
                        forbidden);
            }
        }

        /** Fails unless the evaluator bears the verdict out; true if it is a proof. */
        private boolean agrees(
                Verdict verdict,
                int a,
                List<Evaluator> bounds,
                List<List<BitSet>> outside,
                Predicate<Request> counts,
                Object against) {
            Supplier<String> where = () -> "seed " + seed + ": " + verdict + "\n" + yaml(a) + "against\n"
                    + (against instanceof Integer b ? yaml(b) : against);
            assertThat(verdict).as(where).isNotInstanceOf(Verdict.Undecided.class);
            if (verdict instanceof Verdict.Exceeds exceeds) {
                refuted++;
                for (Violation violation : exceeds.violations()) {
                    Request request = ((Witness.Network) violation.witness()).request();
                    assertThat(new Evaluator(policies.get(a)).decide(request).isAllowed())
                            .as(where)
                            .isTrue();
                    assertThat(bounds)
                            .as(where)
                            .noneMatch(bound -> bound.decide(request).isAllowed());
                    assertThat(!bounds.isEmpty() || counts.test(request))
                            .as(where)
                            .isTrue();
                }
                return false;
            }
            proved++;
            assertThat(universe.find(allowed.get(a), outside, counts)).as(where).isEmpty();
            return true;
        }

        private SourcedPolicy policy(int index) {
            return SourcedPolicy.of(policies.get(index));
        }

        private String yaml(int index) {
            return PolicyWriter.write(policy(index), List.of());
        }
    }

    /** What a proposal adds is judged by the message, since a batch can mix one that is old with one that is eligible. */
    private static boolean isNoBatch(Request request) {
        return !(request.traffic() instanceof Traffic.Http http
                && ((http.payload() instanceof Payload.Rpc rpc && rpc.messages().size() > 1)
                        || (http.payload() instanceof Payload.Graphql graphql
                                && graphql.calls().size() > 1)));
    }
}
