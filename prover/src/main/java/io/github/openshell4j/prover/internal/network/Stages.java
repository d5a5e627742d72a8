package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.Middleware;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.prover.internal.limit.Undecidable;
import io.github.openshell4j.prover.internal.logic.Action;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.logic.Solver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares the middleware that the subject and the first bound run for the hosts that the subject reaches. */
final class Stages {
    private final Policy subject;
    private final Policy bound;
    private final Map<String, Glob> patterns = new LinkedHashMap<>();
    private final List<Middleware> stages = new ArrayList<>();

    Stages(Question question) {
        subject = question.subject();
        bound = question.comparesMiddleware() ? question.bounds().get(0).policy() : subject;
        if (question.comparesMiddleware()) {
            stages.addAll(subject.middlewares().values());
            stages.addAll(bound.middlewares().values());
        }
        for (Middleware stage : stages) {
            stage.include().forEach(pattern -> patterns.computeIfAbsent(pattern, Glob::middlewareHost));
            stage.exclude().forEach(pattern -> patterns.computeIfAbsent(pattern, Glob::middlewareHost));
        }
    }

    List<Glob> hostPatterns() {
        return List.copyOf(patterns.values());
    }

    /** Looks at one host for each set of stages that some reachable host of the site selects. */
    void compare(Setting setting, Decider decider, Solver solver, Findings findings) {
        if (stages.isEmpty() || !Support.problemWith(hostPatterns()).isEmpty()) {
            return;
        }
        Vocabulary words = setting.encoding().words;
        List<Formula> selections = new ArrayList<>();
        for (Middleware stage : stages) {
            selections.add(matchesAny(stage.include(), setting)
                    .and(matchesAny(stage.exclude(), setting).not()));
        }
        Formula unseen = Formula.all(setting.site().isHere(), decider.connects, words.is(Kind.CONNECTION));
        for (Optional<Action> found = solver.find(unseen);
                found.isPresent() && !findings.isEnough();
                found = solver.find(unseen)) {
            Action action = found.get();
            Formula alike = Formula.all(selections.stream()
                    .map(each -> action.satisfies(each) ? each : each.not())
                    .toList());
            Formula identified = Formula.all(unseen, alike, words.identityOff.not());
            compare(new Requests(setting, solver.find(identified).orElse(action)).request(), findings);
            unseen = unseen.and(alike.not());
        }
    }

    private void compare(Request request, Findings findings) {
        Map<String, Middleware> own = findings.evaluator(0).stages(request.host());
        Map<String, Middleware> required = findings.evaluator(1).stages(request.host());
        Map<String, Middleware> spare = new LinkedHashMap<>(own);
        Map<String, Middleware> missing = new LinkedHashMap<>();
        required.forEach((key, stage) -> {
            Optional<String> twin = spare.keySet().stream()
                    .filter(other -> doAlike(own.get(other), stage))
                    .findFirst();
            if (twin.isEmpty()) {
                missing.put(key, stage);
            } else if (Objects.requireNonNull(spare.remove(twin.get())).failOpen() && !stage.failOpen()) {
                report(FieldPath.MIDDLEWARES.key(twin.get()).key("on_error"), request, key, findings);
            }
        });
        missing.forEach((key, stage) -> {
            if (spare.values().stream()
                    .noneMatch(other -> other.implementation().equals(stage.implementation()))) {
                report(findings.evaluator(0).decide(request).decidedBy().get(0), request, key, findings);
            }
        });
        List<Middleware> left = List.copyOf(own.values());
        List<Middleware> right = List.copyOf(required.values());
        if (!spare.isEmpty()
                || (missing.isEmpty()
                        && IntStream.range(0, left.size()).anyMatch(i -> !doAlike(left.get(i), right.get(i))))) {
            findings.note(new Undecidable(
                    Undecidable.Kind.UNSUPPORTED,
                    (spare.isEmpty()
                                    ? "the middleware for `" + request.host() + "` runs in another order"
                                    : "middleware `" + spare.keySet().iterator().next() + "` runs for `"
                                            + request.host() + "` in only one policy, or with another config")
                            + ", and middleware may rewrite traffic"));
        }
    }

    /** Shows a request where one is allowed, since requests are what middleware sees. */
    private static void report(FieldPath grant, Request connection, String key, Findings findings) {
        Request request = connection.sending(Traffic.Http.of("GET", "/"));
        Request shown = findings.evaluator(0).decide(request).isAllowed() ? request : connection;
        findings.addSkipping(grant, shown, key);
    }

    private static boolean doAlike(@Nullable Middleware one, Middleware other) {
        return one != null
                && one.implementation().equals(other.implementation())
                && one.config().equals(other.config());
    }

    private Formula matchesAny(List<String> hosts, Setting setting) {
        return Formula.any(hosts.stream()
                .map(host -> setting.site().destination().hostMatches(Objects.requireNonNull(patterns.get(host))))
                .toList());
    }
}
