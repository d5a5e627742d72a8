package io.github.openshell4j.cli.importer;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.format.PolicyWriter;
import io.github.openshell4j.core.generation.PolicyGenerator;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The files of a project that generates a given policy.
 *
 * @param files text by path, relative to the project's root
 * @param generated what the project's declarations, config and base policy give
 */
record ImportedProject(Map<String, String> files, int declaredEndpoints, SourcedPolicy generated) {
    static final String BASE = "openshell/base.yaml";

    /**
     * Puts as much as it can into annotations. An endpoint that the generator refuses beside the others moves to the
     * base policy, where endpoints stand as they were written.
     */
    static ImportedProject of(Policy policy, String source, String packageName) {
        String jvm = policy.rules().values().stream()
                .flatMap(rule -> rule.binaries().stream())
                .filter(binary -> binary.matches("/[\\w./+-]*bin/java"))
                .findFirst()
                .orElse("");
        Set<Location> kept = new HashSet<>();
        while (true) {
            Division division = Division.of(policy, source, jvm, kept);
            boolean hasBase = !division.rest().equals(Policy.EMPTY);
            String config = config(jvm, policy.filesystemOrDefault().includeWorkdir(), hasBase);
            Diagnostics diagnostics = new Diagnostics();
            SourcedPolicy base = SourcedPolicy.of(division.rest());
            SourcedPolicy generated = PolicyGenerator.generate(
                    Declarations.check(division.directives(), diagnostics),
                    Config.parse(config, Config.FILE_NAME),
                    base,
                    diagnostics);
            if (!kept.addAll(refused(division, diagnostics))) {
                diagnostics.throwIfErrors();
                Map<String, String> files = new LinkedHashMap<>();
                files.put(AccessSource.path(packageName), AccessSource.of(division, packageName));
                files.put(Config.FILE_NAME, config);
                if (hasBase) {
                    files.put(
                            BASE,
                            PolicyWriter.write(
                                    base,
                                    List.of("What annotations cannot say. It is merged into the generated policy.")));
                }
                return new ImportedProject(files, division.declaredEndpoints(), generated);
            }
        }
    }

    /** The places of the endpoints that have an error or, if the errors stand elsewhere, that they cite. */
    private static List<Location> refused(Division division, Diagnostics diagnostics) {
        List<Diagnostic> errors = diagnostics.errors();
        List<Location> places = division.egress().values().stream()
                .flatMap(List::stream)
                .map(Directive::location)
                .toList();
        List<Location> located = errors.stream()
                .map(Diagnostic::location)
                .filter(Set.copyOf(places)::contains)
                .toList();
        return !located.isEmpty()
                ? located
                : places.stream()
                        .filter(place -> errors.stream()
                                .anyMatch(error -> error.message().endsWith(place.fileAndLine())))
                        .toList();
    }

    private static String config(String jvm, boolean includeWorkdir, boolean hasBase) {
        return """
                [languages]
                # The real path of the JVM in the sandbox's image. An @Egress without `bin` is granted to it.
                %s

                [policy]
                include_workdir = %s
                # These two keep the paths exactly as imported. Remove them to have what a JVM needs added.
                system_paths = "never"
                jvm_paths = false
                """.formatted(
                                jvm.isEmpty() ? "# java = \"/opt/java/openjdk/bin/java\"" : "java = \"" + jvm + "\"",
                                includeWorkdir)
                + (hasBase ? "base = \"" + BASE + "\"\n" : "");
    }
}
