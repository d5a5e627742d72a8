package io.github.openshell4j.core.generation;

import static io.github.openshell4j.core.generation.GenerationTag.NO_BINARY;
import static io.github.openshell4j.core.generation.GenerationTag.REBOUND_EGRESS;
import static io.github.openshell4j.core.generation.GenerationTag.RULE_KEY_CLASH;
import static io.github.openshell4j.core.generation.GenerationTag.UNINSPECTED;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declaration.Bin;
import io.github.openshell4j.core.declaration.Declaration.Egress;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Origin;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each egress its executable, enforcement and rule key. */
final class Grants {
    private final Config config;
    private final Diagnostics diagnostics;
    private final Binaries binaries;
    private final Map<String, Egress> firstWithDefaultKey = new HashMap<>();

    /** For each declaration's line, the first line of the unbroken run of declarations that it stands in. */
    private final Map<Location, Integer> runStarts = new HashMap<>();

    private Grants(List<Declaration> declarations, Config config, Diagnostics diagnostics) {
        this.config = config;
        this.diagnostics = diagnostics;
        this.binaries = new Binaries(declarations);
        for (Declaration declaration : declarations) {
            String file = declaration.location().file();
            int line = declaration.location().line();
            runStarts.put(Location.of(file, line), runStarts.getOrDefault(Location.of(file, line - 1), line));
        }
    }

    static List<Grant> declared(List<Declaration> declarations, Config config, Diagnostics diagnostics) {
        Grants resolver = new Grants(declarations, config, diagnostics);
        List<Grant> grants = new ArrayList<>();
        for (Egress egress : Declarations.only(Egress.class, declarations)) {
            Optional<Binaries.Binding> binary = resolver.bind(egress);
            if (binary.isPresent()) {
                grants.add(new Grant(
                        egress.grant(config.policy().enforcement()),
                        binary.get().path(),
                        resolver.ruleKey(egress),
                        egress.origin(),
                        binary.get().origin(),
                        egress.directive().library()));
                resolver.noteIfUninspected(egress);
            }
        }
        return grants;
    }

    /** The grants of a policy that was written by hand. */
    static List<Grant> written(SourcedPolicy base) {
        List<Grant> grants = new ArrayList<>();
        for (Map.Entry<String, NetworkRule> rule : base.policy().rules().entrySet()) {
            List<Endpoint> endpoints = rule.getValue().endpoints();
            for (int i = 0; i < endpoints.size(); i++) {
                Origin origin = Origin.at(base.origins().locate(FieldPath.endpoint(rule.getKey(), i)));
                for (String binary : rule.getValue().binaries()) {
                    grants.add(new Grant(endpoints.get(i), binary, rule.getKey(), origin, origin, ""));
                }
            }
        }
        return grants;
    }

    private Optional<Binaries.Binding> bind(Egress egress) {
        Optional<Binaries.Binding> binary = binaries.of(egress, config);
        // A library's egress waits for the application that includes it.
        boolean waits = config.libraries().name().isPresent() && binaries.waitsForJvm(egress, config);
        if (binary.isEmpty() && !waits) {
            String language = Binaries.language(egress);
            diagnostics.add(Diagnostic.error(NO_BINARY, egress.location(), "no executable is known for this egress")
                    .withHelp("add `" + language + " = \""
                            + (language.equals(Directive.JAVA) ? "/opt/java/openjdk/bin/java" : "/real/path")
                            + "\"` under `[languages]` in " + config.file()
                            + ", or `bin=` here; a library sets `name = \"…\"` under `[libraries]` instead"));
        }
        warnIfRebound(egress);
        return binary;
    }

    /** A {@code bin} that was added beside a subprocess call also captures every egress further down. */
    private void warnIfRebound(Egress egress) {
        Bin bin = egress.binary().isEmpty() ? binaries.binFor(egress) : null;
        if (bin == null || bin.coversFile()) {
            return;
        }
        Location line = egress.location().wholeLine();
        Optional<Binaries.Binding> usual = Binaries.byLanguage(egress, config);
        if (usual.isPresent()
                && !usual.get().path().equals(bin.path())
                && runStarts.getOrDefault(line, 0) > bin.location().line()) {
            diagnostics.add(Diagnostic.warning(
                            REBOUND_EGRESS,
                            egress.location(),
                            "this egress goes to `" + bin.path() + "` because of the `bin` at "
                                    + bin.location().fileAndLine())
                    .withHelp("add `bin=" + usual.get().path() + "` or `bin=" + bin.path()
                            + "` here to say which connects"));
        }
    }

    private void noteIfUninspected(Egress egress) {
        Endpoint endpoint = egress.endpoint();
        if (endpoint.protocol() == null && !endpoint.tlsSkip()) {
            diagnostics.add(Diagnostic.info(
                            UNINSPECTED,
                            egress.location(),
                            "any request to `" + endpoint.host() + "` is allowed, from the program and all it starts")
                    .withHelp("add `access=read-only` or `allow=METHOD:/path` to limit it"));
        }
    }

    private String ruleKey(Egress egress) {
        String key = RuleKeys.of(egress);
        if (!egress.rule().isEmpty()) {
            return key;
        }
        String host = egress.endpoint().host();
        // Users cannot edit a library, and sharing a key widens nothing.
        Egress first = egress.directive().library().isEmpty() ? firstWithDefaultKey.putIfAbsent(key, egress) : null;
        if (first != null && !first.endpoint().host().equals(host)) {
            diagnostics.add(Diagnostic.error(
                            RULE_KEY_CLASH,
                            egress.location(),
                            "`" + host + "` and `" + first.endpoint().host() + "` ("
                                    + first.location().fileAndLine() + ") would both get the rule key `" + key + "`")
                    .withHelp("add `rule=" + key + "_2` here"));
        }
        return key;
    }
}
