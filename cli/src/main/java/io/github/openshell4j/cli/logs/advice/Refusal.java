package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.advice.Counter.Seen;
import io.github.openshell4j.cli.logs.advice.Suggestion.Kind;
import io.github.openshell4j.cli.logs.event.Event;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Outcome;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Request.Caller;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to do about all that the network rules refused to one process at one destination. */
final class Refusal {
    private static final String CONFIRM = " (confirm it is needed)";
    private static final String DEPLOY = "the declarations already allow it: generate the policy again and deploy it";

    /** What must agree between declarations that share a destination. */
    private static final List<String> SETTINGS =
            List.of("rule", "protocol", "enforce", "path", "allowed_ips", "allow_encoded_slash", "mcp_versions");

    private final Declared declared;
    private final Target target;
    private final Seen seen;
    private final List<Grant> grants;
    private final Map<Attempt, Event> atDestination;
    private final List<Attempt> attempts;
    private final List<Suggestion> suggestions = new ArrayList<>();

    /** @param atDestination the refused requests of every process at this host and port, each with its first event */
    Refusal(Declared declared, Target target, Seen seen, Map<Attempt, Event> atDestination) {
        this.declared = declared;
        this.target = target;
        this.seen = seen;
        this.grants = declared.at(target.host(), target.port());
        this.atDestination = atDestination;
        this.attempts = atDestination.keySet().stream()
                .filter(attempt -> attempt.target().equals(target))
                .toList();
    }

    List<Suggestion> suggestions() {
        List<Grant> own = grantsFor(Connections.caller(seen.first));
        if (target.port() == 0) {
            manual(null, "the log gives no port" + Advisor.loggedReason(seen.first));
        } else if (!Wish.isPlainHost(target.host())) {
            manual(null, "this is no plain host name, so nothing is suggested for it");
        } else if (attempts.isEmpty() && seen.first.isRequest()) {
            manual(
                    null,
                    "the logs hold too many different requests to keep this target's: fix the others and run again");
        } else if (grants.isEmpty()) {
            missing();
        } else if (own.isEmpty() && !target.binary().isEmpty()) {
            wrongBinary();
        } else if (attempts.isEmpty()) {
            connection(own);
        } else {
            attempts.forEach(this::request);
        }
        return suggestions;
    }

    private void missing() {
        Optional<Location> base = declared.naming(target.host(), target.port());
        if (base.isPresent()) {
            manual(base.get(), "only the base policy names this destination: check it there, and that it is deployed");
        } else if (!attempts.isEmpty()) {
            attempts.stream()
                    .collect(Collectors.groupingBy(
                            attempt -> attempt.caller().binary(), TreeMap::new, Collectors.toList()))
                    .forEach((binary, sent) -> allowOnly(Kind.MISSING_EGRESS, binary, sent, null));
        } else if (!atDestination.isEmpty()) {
            // The destination is inspected, and must not be opened wholly for being refused one step earlier.
            allowOnly(Kind.MISSING_EGRESS, target.binary(), List.copyOf(atDestination.keySet()), null);
        } else {
            offer(
                    Kind.MISSING_EGRESS,
                    observed(target.binary()),
                    List.of(Traffic.Stream.CONNECTION),
                    null,
                    "nothing declares this destination; the log shows no request, so this allows any: narrow it with"
                            + " `access` or `allow`, or decline it with `ignore kind=net host=" + target.host() + "`");
        }
    }

    private void wrongBinary() {
        Grant model = grants.stream()
                .filter(grant -> grant.endpoint().isInspected())
                .findFirst()
                .orElse(grants.get(0));
        if (!attempts.isEmpty()) {
            allowOnly(Kind.BINARY_MISMATCH, target.binary(), attempts, model);
            return;
        }
        List<String> keys = model.directive().attributes().keySet().stream()
                .filter(key -> !List.of("reason", "scope", "bin").contains(key))
                .toList();
        offer(
                Kind.BINARY_MISMATCH,
                copy(observed(target.binary()), model, keys),
                List.of(Traffic.Stream.CONNECTION),
                model.location(),
                "the destination is declared for `" + model.binary() + "`; this gives the same access to this process");
    }

    private void connection(List<Grant> own) {
        Grant grant = (own.isEmpty() ? grants : own).get(0);
        Decision decision = declared.decide(Request.connect(grant.binary(), target.host(), target.port()));
        String cause = own.isEmpty()
                ? "the destination is declared, and the log does not name the process"
                : decision.isAllowed() ? DEPLOY : decision.reason();
        manual(grant.location(), cause + Advisor.loggedReason(seen.first));
    }

    private void request(Attempt attempt) {
        Event event = Objects.requireNonNull(atDestination.get(attempt));
        String headline = attempt.describe()
                + switch (event.action()) {
                    case AUDITED -> " broke the rules and passed only because they are audited";
                    case ALLOWED -> " passed, under audit or a wider deployed policy";
                    default -> " was denied";
                };
        List<Grant> own = senders(attempt, event);
        Grant first = own.get(0);
        Optional<Wish> wish = Wish.of(attempt);
        Optional<Grant> preset =
                own.stream().filter(grant -> grant.directive().has("access")).findFirst();
        if (wish.isEmpty()) {
            unspellable(attempt, first.location());
        } else if (own.stream().anyMatch(grant -> !grant.binary().equals(first.binary()))) {
            manual(first.location(), headline + ", and the log does not say which of the declared processes sent it");
        } else if (own.stream().anyMatch(Grant::matchesQueries)) {
            manual(first.location(), headline + "; the declaration matches queries, which are not read from logs");
        } else if (covers(first, wish.get())) {
            manual(first.location(), headline + ", but " + DEPLOY + Advisor.loggedReason(event));
        } else if (preset.isPresent()) {
            manual(
                    preset.get().location(),
                    headline + ", and `access=" + preset.get().directive().value("access")
                            + "` does not cover it: if it is needed, replace the preset with an `allow` list");
        } else {
            Grant model = own.stream()
                    .filter(grant -> grant.endpoint().protocol() == wish.get().protocol())
                    .findFirst()
                    .orElse(first);
            extend(model, wish.get(), headline);
        }
    }

    private void extend(Grant model, Wish wish, String headline) {
        String what = wish.protocol() == Protocol.REST
                ? wish.clauses().get(0).replaceFirst(":", " ")
                : String.join(", ", wish.clauses());
        Directive directive =
                Directive.egress(target.host(), target.port()).with("reason", "observed L7 deny: " + what + CONFIRM);
        for (String clause : wish.clauses()) {
            directive = directive.with("allow", clause);
        }
        if (model.endpoint().protocol() != wish.protocol()) {
            manual(
                    model.location(),
                    headline + ", and the declaration is for another protocol than the deployed policy");
            return;
        }
        directive = copy(directive.with("bin", model.binary()), model, SETTINGS);
        offer(
                Kind.L7_ALLOW,
                directive,
                List.of(wish.traffic()),
                model.location(),
                headline + ", and no `allow` covers it");
    }

    /** One new directive for the requests that can be spelt, and a note on each of the others. */
    private void allowOnly(Kind kind, String binary, List<Attempt> sent, @Nullable Grant model) {
        Location place = model == null ? null : model.location();
        List<Wish> wishes = new ArrayList<>();
        for (Attempt attempt : sent) {
            Optional<Wish> wish = Wish.of(attempt);
            if (wish.isEmpty()) {
                unspellable(attempt, place);
            } else if (wishes.isEmpty()
                    || wishes.get(0).protocol() == wish.get().protocol()) {
                wishes.add(wish.get());
            } else {
                manual(place, attempt.describe() + " is in a second protocol: declare it with its own `path`");
            }
        }
        if (wishes.isEmpty()) {
            return;
        }
        Directive directive = observed(binary);
        for (String clause : wishes.stream()
                .flatMap(wish -> wish.clauses().stream())
                .distinct()
                .toList()) {
            directive = directive.with("allow", clause);
        }
        if (model != null) {
            directive = copy(copy(directive, model, SETTINGS), model, List.of("deny"));
        }
        if (wishes.get(0).protocol() != Protocol.REST) {
            directive = directive.with("protocol", wishes.get(0).protocol().keyword());
        }
        String cause = model == null
                ? "nothing declares this destination"
                : "the destination is declared for `" + model.binary() + "`";
        offer(
                kind,
                directive,
                wishes.stream().map(Wish::traffic).toList(),
                place,
                cause + "; this allows only what was refused");
    }

    /** Without a process in the log, the project's only executable is the one that it can have been. */
    private Directive observed(String logged) {
        String binary = logged.isEmpty() ? declared.onlyBinary().orElse("") : logged;
        return Directive.egress(target.host(), target.port())
                .with("reason", "observed in sandbox log: " + (logged.isEmpty() ? "unnamed process" : logged) + CONFIRM)
                .with("bin", binary);
    }

    /** Suggests a directive only after trying it out. */
    private void offer(Kind kind, Directive wanted, List<Traffic> traffic, @Nullable Location place, String note) {
        Directive directive = declared.withFreeRuleKey(wanted, target.host());
        String binary = directive.value("bin");
        Optional<String> objection = binary.isEmpty()
                ? Optional.of("the log does not name the process")
                : kind != Kind.L7_ALLOW && !Wish.isPlainBinary(binary)
                        ? Optional.of("the process's path holds characters that are not copied from a log")
                        : declared.objection(directive, target, traffic);
        if (objection.isPresent()) {
            String allow =
                    directive.has("allow") ? " for `" + String.join("`, `", directive.values("allow")) + "`" : "";
            manual(place, "no directive is suggested" + allow + ": " + objection.get());
        } else {
            suggestions.add(new Suggestion(kind, target, seen.count, directive, place, note));
        }
    }

    private void unspellable(Attempt attempt, @Nullable Location place) {
        String logged = attempt.method().isEmpty()
                ? Advisor.loggedReason(Objects.requireNonNull(atDestination.get(attempt)))
                : "";
        manual(
                place,
                attempt.describe() + " broke the rules, and is left to you because " + Wish.obstacle(attempt) + logged);
    }

    private void manual(@Nullable Location place, String note) {
        suggestions.add(new Suggestion(Kind.MANUAL, target, seen.count, null, place, note));
    }

    private boolean covers(Grant grant, Wish wish) {
        Request request = Request.connect(grant.binary(), target.host(), target.port());
        return declared.decide(request.sending(wish.traffic())).outcome() == Outcome.ALLOW;
    }

    /** The grants that a request can have come under: by its process, else by its rule's name, else all. */
    private List<Grant> senders(Attempt attempt, Event event) {
        List<Grant> byProcess = grantsFor(attempt.caller());
        List<Grant> itself = byProcess.stream()
                .filter(grant -> grant.binary().equals(attempt.caller().binary()))
                .toList();
        List<Grant> byRule =
                grants.stream().filter(grant -> grant.isRule(event.rule())).toList();
        return Stream.of(itself, byProcess, byRule, grants)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow();
    }

    private List<Grant> grantsFor(Caller caller) {
        return grants.stream().filter(grant -> grant.isFor(caller)).toList();
    }

    private static Directive copy(Directive directive, Grant model, List<String> keys) {
        Directive copy = directive;
        for (String key : keys) {
            for (String value : model.directive().values(key)) {
                copy = copy.with(key, value);
            }
        }
        return copy;
    }
}
