package io.github.openshell4j.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveParser;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.evaluation.Evaluator;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.generation.PolicyGenerator;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Directives written one to a line of {@code App.java}, without their marker, and what they generate. */
public final class Declared {
    public static final String JAVA = "/usr/lib/jvm/17/bin/java";

    private final Diagnostics diagnostics = new Diagnostics();
    private final List<Declaration> declarations;
    private String settings = "[languages]\njava = \"" + JAVA + "\"\n";
    private SourcedPolicy base;
    private SourcedPolicy generated;

    private Declared(List<String> lines) {
        List<Directive> directives = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty()) {
                DirectiveParser.parse("@openshell " + lines.get(i), Location.of("App.java", i + 1), "java", diagnostics)
                        .ifPresent(directives::add);
            }
        }
        declarations = Declarations.check(directives, diagnostics);
    }

    /** An {@code egress} or a write without a reason is given one. */
    public static Declared of(String... lines) {
        return new Declared(Stream.of(lines)
                .map(line -> line.matches("(egress|fs write) .*") && !line.contains("reason=")
                        ? line + " reason=test"
                        : line)
                .toList());
    }

    /** Adds tables to the config. */
    public Declared configured(String toml) {
        settings += toml + "\n";
        return this;
    }

    /** Replaces the config. */
    public Declared configuredOnly(String toml) {
        settings = toml;
        return this;
    }

    public Declared onBase(String yaml) {
        base = PolicyReader.parse(yaml, "base.yaml");
        return this;
    }

    public Declared including(List<Declaration> libraries) {
        declarations.addAll(libraries);
        return this;
    }

    public Config config() {
        return Config.parse(settings, Config.FILE_NAME);
    }

    public List<Declaration> declarations() {
        return declarations;
    }

    /** The policy, which must have been generated without an error. */
    public SourcedPolicy sourced() {
        assertThat(diagnostics()).noneMatch(Diagnostic::isError);
        return generated;
    }

    public Policy policy() {
        return sourced().policy();
    }

    public boolean allows(Request request) {
        return new Evaluator(policy()).decide(request).isAllowed();
    }

    public List<Diagnostic> diagnostics() {
        if (generated == null) {
            generated = PolicyGenerator.generate(declarations, config(), base, diagnostics);
        }
        return diagnostics.list();
    }

    /** Each error and warning as {@code line severity Tag}. */
    public List<String> problems() {
        return diagnostics().stream()
                .filter(diagnostic -> diagnostic.severity() != Severity.INFO)
                .map(diagnostic -> diagnostic.location().line() + " " + diagnostic.severity() + " "
                        + diagnostic.tag().label())
                .toList();
    }
}
