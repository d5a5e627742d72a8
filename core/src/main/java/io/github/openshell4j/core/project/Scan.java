package io.github.openshell4j.core.project;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.source.SourceFile;
import java.util.List;

/**
 * What a project's own files declare.
 *
 * @param files all that were searched
 * @param directives all that could be parsed, by file and line
 * @param declarations those that also passed their checks
 * @param diagnostics about single directives, by file and line
 */
public record Scan(
        List<SourceFile> files,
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
