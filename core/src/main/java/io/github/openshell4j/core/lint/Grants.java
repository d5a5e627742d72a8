package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.DirectiveParser;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.effective.EffectivePolicy;
import io.github.openshell4j.core.generation.Binaries;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.project.Generation;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a module itself has declared. A library's declarations speak for the library's code, not for this. */
public final class Grants {
    private final Project project;
    private final Policy policy;
    private final Map<String, SourceFile> files = new HashMap<>();
    private final Map<String, List<String>> lines = new HashMap<>();

    /** The grants of a project, given what it generates without libraries, with or without errors. */
    public Grants(Project project, Generation generation) {
        this.project = project;
        this.policy = withUnboundEgress(withProviders(generation).policy(), project);
        for (SourceFile file : project.scan().files()) {
            files.put(file.shownAs(), file);
        }
    }

    private static SourcedPolicy withProviders(Generation generation) {
        try {
            return EffectivePolicy.withProviders(
                    generation.policy(), generation.providers().attached());
        } catch (InvalidInputException reportedByOthers) {
            return generation.draft();
        }
    }

    /** A library's egress gets its binary from the application, and so is in no rule of its own policy. */
    private static Policy withUnboundEgress(Policy policy, Project project) {
        List<Declaration> declarations = project.scan().declarations();
        Binaries binaries = new Binaries(declarations);
        List<Endpoint> unbound = new ArrayList<>();
        for (Declaration.Egress egress : Declarations.only(Declaration.Egress.class, declarations)) {
            if (binaries.of(egress, project.config()).isEmpty()) {
                unbound.add(egress.grant(Enforcement.ENFORCE));
            }
        }
        Map<String, NetworkRule> rules = new HashMap<>(policy.rules());
        rules.put("", new NetworkRule("", unbound, List.of("/**")));
        return policy.withRules(rules);
    }

    Config config() {
        return project.config();
    }

    List<Declaration> declarations() {
        return project.scan().declarations();
    }

    /** With the rules that the providers' profiles add. */
    Policy policy() {
        return policy;
    }

    boolean isAnnotation(Declaration declaration) {
        Location at = declaration.location();
        SourceFile file = files.get(at.file());
        if (file == null || !file.language().equals(Language.JAVA)) {
            return false;
        }
        List<String> text =
                lines.computeIfAbsent(at.file(), name -> file.text().lines().toList());
        return at.line() <= text.size()
                && !text.get(at.line() - 1).startsWith(DirectiveParser.MARKER, Math.max(0, at.column() - 1));
    }
}
