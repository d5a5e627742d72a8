package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declaration.Egress;
import io.github.openshell4j.core.declaration.Declaration.Ignore;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveParser;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.evaluation.Decision;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Outcome;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.generation.Binaries;
import io.github.openshell4j.core.generation.PolicyGenerator;
import io.github.openshell4j.core.generation.RuleKeys;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A project's network declarations, and the evaluator's word on what they cover. */
public final class Declared {
    private static final int CACHED_DESTINATIONS = 4096;

    private final Config config;
    private final SourcedPolicy policy;
    private final Evaluator evaluator;
    private final List<Grant> grants = new ArrayList<>();
    private final Map<String, List<Grant>> byExactHost = new HashMap<>();
    private final List<Grant> wildcards = new ArrayList<>();
    private final Map<String, String> hostByRuleKey = new HashMap<>();
    private final Map<Ignore, Glob> ignores = new LinkedHashMap<>();
    private final Map<Target, List<Grant>> byDestination = new Recent<>(CACHED_DESTINATIONS);

    /** The policy is the one that the declarations generate, with the base policy merged in. */
    public Declared(List<Declaration> declarations, Config config, SourcedPolicy policy) {
        this.config = config;
        this.policy = policy;
        this.evaluator = new Evaluator(policy.policy());
        Binaries binaries = new Binaries(declarations);
        for (Egress egress : Declarations.only(Egress.class, declarations)) {
            Grant grant = new Grant(
                    egress,
                    binaries.of(egress, config)
                            .orElseThrow(() -> unbound(egress))
                            .path());
            String host = egress.endpoint().host();
            grants.add(grant);
            hostByRuleKey.putIfAbsent(RuleKeys.of(egress), host);
            (host.contains("*") ? wildcards : byExactHost.computeIfAbsent(host, h -> new ArrayList<>())).add(grant);
        }
        for (Ignore ignore : Declarations.only(Ignore.class, declarations)) {
            if (!ignore.host().isEmpty()) {
                ignores.put(ignore, Glob.host(ignore.host()));
            }
        }
    }

    /** A library leaves the executable to the application that includes it. */
    private static InvalidInputException unbound(Egress egress) {
        return new InvalidInputException(Diagnostic.error(
                        LogTag.NO_EXECUTABLE_TO_COMPARE,
                        egress.location(),
                        "no executable is named for this egress, so it cannot be compared with a log")
                .withHelp("run `diff-logs` in the application that includes this library"));
    }

    List<Grant> grants() {
        return grants;
    }

    /** The grants of a host and port, whoever they are for; those that name the host exactly come first. */
    List<Grant> at(String host, int port) {
        if (wildcards.isEmpty() && !byExactHost.containsKey(host)) {
            return List.of();
        }
        return byDestination.computeIfAbsent(
                new Target("", host, port),
                destination -> Stream.concat(byExactHost.getOrDefault(host, List.of()).stream(), wildcards.stream())
                        .filter(grant -> grant.names(destination))
                        .toList());
    }

    Optional<Ignore> declining(String host) {
        for (Map.Entry<Ignore, Glob> ignore : ignores.entrySet()) {
            if (ignore.getValue().matches(host)) {
                return Optional.of(ignore.getKey());
            }
        }
        return Optional.empty();
    }

    Decision decide(Request request) {
        return evaluator.decide(request);
    }

    /** Where the policy names a destination. If no declaration does, that is in the base policy. */
    Optional<Location> naming(String host, int port) {
        return decide(Request.connect("", host, port)).decidedBy().stream()
                .findFirst()
                .map(policy.origins()::locate);
    }

    /** The executable, if the project knows of only one. */
    Optional<String> onlyBinary() {
        Set<String> known = new HashSet<>(config.languages().values());
        if (known.isEmpty()) {
            grants.forEach(grant -> known.add(grant.binary()));
        }
        return known.size() == 1 ? known.stream().findFirst() : Optional.empty();
    }

    /** Adds a rule key if the host's default one is another host's, as that of {@code a.dev} is {@code *.a.dev}'s. */
    Directive withFreeRuleKey(Directive directive, String host) {
        if (directive.has("rule")) {
            return directive;
        }
        String slug = RuleKeys.slug(host);
        String key = slug;
        for (int n = 2; !hostByRuleKey.computeIfAbsent(key, free -> host).equals(host); n++) {
            key = slug + "_" + n;
        }
        return key.equals(slug) ? directive : directive.with("rule", key);
    }

    /** Tries a directive out, as the text that a user would paste: why it is invalid or leaves a request denied. */
    Optional<String> objection(Directive directive, Target target, List<Traffic> traffic) {
        Diagnostics diagnostics = new Diagnostics();
        List<Declaration> trial = new ArrayList<>();
        at(target.host(), target.port()).forEach(grant -> trial.add(grant.egress()));
        DirectiveParser.parse(DirectiveText.of(directive), Location.of("the suggestion"), Directive.JAVA, diagnostics)
                .ifPresent(parsed -> trial.addAll(Declarations.check(List.of(parsed), diagnostics)));
        SourcedPolicy generated = PolicyGenerator.generate(trial, config, null, diagnostics);
        if (diagnostics.hasErrors()) {
            return Optional.of(diagnostics.errors().get(0).message());
        }
        Evaluator tried = new Evaluator(generated.policy());
        Request connection = Request.connect(directive.value("bin"), target.host(), target.port());
        return traffic.stream()
                .map(sent -> tried.decide(connection.sending(sent)))
                .filter(decision -> decision.outcome() != Outcome.ALLOW)
                .map(Decision::reason)
                .findFirst();
    }
}
