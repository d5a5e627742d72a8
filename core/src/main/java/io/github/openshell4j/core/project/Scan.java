package io.github.openshell4j.core.project;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.source.SourceFile;
import java.util.List;
import java.util.Set;

/**
 * What a project's own files declare.
 *
 * @param files all that were searched
 * @param mayBeAnnotated the names of the Java files among them that spell out our package
 * @param directives all that could be parsed, by file and line
 * @param declarations those that also passed their checks
 * @param diagnostics about single directives, by file and line
 */
public record Scan(
        List<SourceFile> files,
        Set<String> mayBeAnnotated,
        List<Directive> directives,
        List<Declaration> declarations,
        List<Diagnostic> diagnostics) {
    public boolean hasErrors() {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                return true;
            }
        }
        return false;
    }
}
