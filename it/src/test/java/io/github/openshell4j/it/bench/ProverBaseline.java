package io.github.openshell4j.it.bench;

import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.Protocol;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Our rebuild of the method of {@code openshell-prover}, for connections and enforced REST. It is not upstream's
 * program. It is kinder than upstream in three ways: terms are cached, probes run outside Z3, and there is no limit on
 * the number of rules.
 */
final class ProverBaseline {
    static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** The last step that ran. */
    enum Step {
        FAST_PATH,
        PROBE,
        SOLVER
    }

    enum Outcome {
        WITHIN,
        EXCEEDS,
        TIMEOUT
    }

    record Result(Outcome outcome, Step step) {}

    private ProverBaseline() {}

    static Result check(Policy candidate, Policy maximum) {
        long end = System.nanoTime() + TIMEOUT.toNanos();
        Step step = Step.FAST_PATH;
        for (boolean identityOff : candidate.equals(maximum) ? List.<Boolean>of() : List.of(true, false)) {
            if (isCoveredByText(candidate, maximum, identityOff)) {
                continue;
            }
            if (probes(candidate, maximum, identityOff)) {
                return new Result(Outcome.EXCEEDS, step == Step.SOLVER ? step : Step.PROBE);
            }
            step = Step.SOLVER;
            Outcome outcome = StringQuery.solve(candidate, maximum, identityOff, end);
            if (outcome != Outcome.WITHIN) {
                return new Result(outcome, step);
            }
        }
        return new Result(Outcome.WITHIN, step);
    }

    private static boolean isCoveredByText(Policy candidate, Policy maximum, boolean identityOff) {
        List<NetworkRule> covers = List.copyOf(maximum.rules().values());
        if (covers.stream()
                .flatMap(rule -> rule.endpoints().stream())
                .anyMatch(endpoint -> !endpoint.deny().isEmpty())) {
            return false;
        }
        for (NetworkRule rule : candidate.rules().values()) {
            boolean covered = false;
            for (int i = 0; i < covers.size() && !covered; i++) {
                covered = covers(covers.get(i), rule)
                        && (identityOff || covers.get(i).binaries().containsAll(rule.binaries()));
            }
            if (!covered) {
                return false;
            }
        }
        return true;
    }

    private static boolean covers(NetworkRule cover, NetworkRule rule) {
        for (Endpoint endpoint : rule.endpoints()) {
            boolean covered = false;
            for (Endpoint other : cover.endpoints()) {
                covered |= other.host().equals(endpoint.host()) && covers(other, endpoint);
            }
            if (!covered) {
                return false;
            }
        }
        return true;
    }

    private static boolean covers(Endpoint cover, Endpoint endpoint) {
        return cover.protocol() == Protocol.REST
                && endpoint.protocol() == Protocol.REST
                && cover.path().equals(endpoint.path())
                && cover.allowedIps().equals(endpoint.allowedIps())
                && cover.ports().containsAll(endpoint.ports())
                && cover.access() == null
                && endpoint.access() == null
                && endpoint.deny().isEmpty()
                && endpoint.allow().stream()
                        .allMatch(entry -> cover.allow().stream().anyMatch(other -> covers(other, entry)));
    }

    private static boolean covers(Entry cover, Entry entry) {
        String path = cover.path();
        return (cover.method().equals("*") || cover.method().equalsIgnoreCase(entry.method()))
                && (path.equals(entry.path())
                        || path.equals("**")
                        || (path.endsWith("/**") && entry.path().startsWith(path.substring(0, path.length() - 2))));
    }

    private static boolean probes(Policy candidate, Policy maximum, boolean identityOff) {
        Evaluator inner = new Evaluator(candidate);
        Evaluator outer = new Evaluator(maximum);
        return candidate.rules().values().stream()
                .flatMap(rule -> rule.endpoints().stream().map(endpoint -> probes(rule, endpoint, identityOff)))
                .limit(8)
                .flatMap(List::stream)
                .limit(64)
                .anyMatch(probe ->
                        inner.decide(probe).isAllowed() && !outer.decide(probe).isAllowed());
    }

    private static List<Request> probes(NetworkRule rule, Endpoint endpoint, boolean identityOff) {
        List<String> addresses = new ArrayList<>(List.of(Request.SOME_PUBLIC_ADDRESS, "10.0.0.1"));
        endpoint.allowedIps().stream().limit(1).forEach(range -> addresses.add(range.replaceFirst("/.*", "")));
        Request.Caller caller = new Request.Caller(filled(rule.binaries().get(0)), List.of(), identityOff);
        List<Request> probes = new ArrayList<>();
        for (Entry entry : endpoint.allow().isEmpty() ? List.of(Entry.http("GET", "/")) : endpoint.allow()) {
            Request request = Request.http(
                    "", filled(endpoint.host()), endpoint.ports().get(0), filled(entry.method()), filled(entry.path()));
            addresses.forEach(address -> probes.add(request.from(caller).resolvingTo(address)));
        }
        return probes;
    }

    private static String filled(String glob) {
        return glob.replace("**", "a").replace('*', 'a');
    }
}
