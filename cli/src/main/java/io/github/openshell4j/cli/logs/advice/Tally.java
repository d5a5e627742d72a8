package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.event.Event;
import io.github.openshell4j.cli.logs.event.LogLine;
import io.github.openshell4j.cli.logs.event.LogReader;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.Outcome;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Request.Caller;
import io.github.openshell4j.core.validation.Validator;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads logs and keeps what a report needs of them, in memory that does not grow with their length. */
public final class Tally {
    static final int MAX_TARGETS = 2000;
    static final int MAX_REQUESTS_PER_TARGET = 100;
    private static final int MAX_REQUESTS = 5000;
    private static final int MAX_CITED_LINES = 5;

    /** An obstacle at a destination. */
    record Blocked(Target target, Obstacle obstacle) {}

    final Counter<Target> refused = new Counter<>(MAX_TARGETS);
    final Counter<Attempt> attempts = new Counter<>(MAX_REQUESTS);
    final Counter<Target> failedHandshakes = new Counter<>(MAX_TARGETS);
    final Counter<Blocked> blocked = new Counter<>(MAX_TARGETS);
    final Counter<Target> declined = new Counter<>(MAX_TARGETS);
    final Counter<Target> lookups = new Counter<>(MAX_TARGETS);
    final Counter<Target> undeclared = new Counter<>(MAX_TARGETS);
    final Set<Grant> unused;
    final List<Diagnostic> unreadableLines = new ArrayList<>();

    private final Declared declared;
    private final Map<Target, Integer> requestsPerTarget = new HashMap<>();
    private long denied;
    private long allowed;
    private long failed;
    private long audited;
    private long unreadable;
    private long omitted;

    public Tally(Declared declared) {
        this.declared = declared;
        this.unused = new LinkedHashSet<>(declared.grants());
    }

    /** Adds one log, and tells whether it could be used: not if it has unreadable lines and no event. */
    public boolean read(InputStream log, String shownAs) throws IOException {
        LogReader reader = new LogReader(log);
        Connections connections = new Connections();
        long number = 1;
        long unreadableBefore = unreadable;
        boolean hasEvent = false;
        for (LogLine line = reader.next(); line != null; line = reader.next(), number++) {
            if (line instanceof Event event) {
                hasEvent = true;
                add(event, number, connections);
            } else if (line instanceof LogLine.Unreadable bad && unreadable++ < MAX_CITED_LINES) {
                Location place = Location.of(shownAs, (int) Math.min(number, Integer.MAX_VALUE));
                unreadableLines.add(Diagnostic.warning(LogTag.UNREADABLE_LOG_LINE, place, bad.why()));
            }
        }
        return hasEvent || unreadable == unreadableBefore;
    }

    public Report report() {
        return new Advisor(declared, this).report();
    }

    Report.Counts counts() {
        return new Report.Counts(denied, allowed, failed, audited, unreadable, omitted);
    }

    private void add(Event event, long line, Connections connections) {

        List<Grant> grants = declared.at(event.host(), event.port());
        for (Grant grant : grants) {
            if (unused.contains(grant)
                    && (event.binary().isEmpty()
                            || grant.isRule(event.rule())
                            || grant.isFor(Connections.caller(event)))) {
                unused.remove(grant);
            }
        }
        switch (event.action()) {
            case ALLOWED -> {
                allowed++;
                connections.allowed(event, line);
                checkDeclared(event, grants, connections);
            }
            case AUDITED -> {
                audited++;
                refuse(event, connections);
            }
            case DENIED -> {
                denied++;
                refuse(event, connections);
            }
            case FAILED -> {
                failed++;
                Event opened = connections.justOpened(event, line);
                kept(
                        opened == null
                                ? blocked.add(
                                        new Blocked(Target.destinationOf(event), Obstacle.UNEXPLAINED_FAILURE), event)
                                : failedHandshakes.add(Target.of(opened), opened));
            }
            case LOOKUP_REFUSED -> lookups.add(Target.destinationOf(event), event);
        }
    }

    /** Shorthand shows a violation of an audited endpoint as allowed, so every request is put to the evaluator. */
    private void checkDeclared(Event event, List<Grant> grants, Connections connections) {
        if (event.rule().startsWith(Validator.PROVIDER_RULE_PREFIX)) {
            return;
        }
        if (grants.isEmpty()) {
            Target destination = Target.destinationOf(event);
            if (undeclared.has(destination)
                    || (Obstacle.of(event) != Obstacle.OPENSHELL_NAME
                            && declared.naming(event.host(), event.port()).isEmpty())) {
                undeclared.add(destination, event);
            }
        } else if (event.isRequest() && event.engine().equals("l7") && breaksTheRulesOfAll(event, grants)) {
            refuse(event, connections);
        }
    }

    private boolean breaksTheRulesOfAll(Event event, List<Grant> grants) {
        String asked = "";
        for (Grant grant : grants) {
            if (!grant.goesByMethodAndPath()) {
                return false;
            }
            if (!grant.binary().equals(asked)) {
                asked = grant.binary();
                Outcome outcome = declared.decide(
                                Request.http(asked, event.host(), event.port(), event.method(), event.path()))
                        .outcome();
                if (outcome != Outcome.AUDIT && outcome != Outcome.DENY_RULE) {
                    return false;
                }
            }
        }
        return !event.path().contains("[CREDENTIAL]");
    }

    private void refuse(Event event, Connections connections) {
        Obstacle obstacle = Obstacle.of(event);
        Target target = Target.of(event);
        if (declared.declining(event.host()).isPresent()) {
            kept(declined.add(Target.destinationOf(event), event));
        } else if (obstacle != null) {
            kept(blocked.add(new Blocked(Target.destinationOf(event), obstacle), event));
        } else if (kept(refused.add(target, event))
                && (event.isRequest() || event.engine().startsWith("l7"))) {
            attempt(target, event, connections.callerOf(event));
        }
    }

    private void attempt(Target target, Event event, Caller caller) {
        Attempt attempt = Attempt.of(event, caller);
        if (!attempts.has(attempt)
                && kept(requestsPerTarget.getOrDefault(target, 0) < MAX_REQUESTS_PER_TARGET
                        && attempts.add(attempt, event))) {
            requestsPerTarget.merge(target, 1, Integer::sum);
        }
    }

    private boolean kept(boolean fits) {
        omitted += fits ? 0 : 1;
        return fits;
    }
}
