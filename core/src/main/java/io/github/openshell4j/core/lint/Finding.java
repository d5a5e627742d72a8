package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.declaration.AnnotationUse;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.declaration.DirectiveText;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Severity;
import java.util.List;

/**
 * Something that lint reports.
 *
 * @param directive a comment to paste, or empty
 * @param annotation the same as an annotation, or empty if the code is not Java
 */
public record Finding(Category category, Diagnostic diagnostic, String directive, String annotation)
        implements Comparable<Finding> {
    /** What a suggestion gives as its reason. */
    static final String REASON = "say why";

    public static Finding of(Category category, Diagnostic diagnostic) {
        return new Finding(category, diagnostic, "", "");
    }

    static Finding at(Observation seen, Severity severity, LintTag tag, String message, String help) {
        return of(Category.of(seen.activity()), new Diagnostic(severity, tag, seen.location(), message, help));
    }

    /** With a fix to paste or, if OpenShell could not take it, with the reason why. */
    Finding suggesting(Directive fix, String language) {
        Diagnostics faults = new Diagnostics();
        if (Declarations.check(List.of(fix), faults).isEmpty()) {
            return of(
                    category,
                    diagnostic.withHelp(
                            "it cannot be declared: " + faults.list().get(0).message()));
        }
        boolean isJava = language.equals(Directive.JAVA);
        String leader = isJava || language.equals("javascript") || language.equals("go") ? "// " : "# ";
        boolean isInSettings = isJava && !diagnostic.location().file().endsWith(".java");
        String help = diagnostic.help().isEmpty() ? "" : "; " + diagnostic.help();
        return new Finding(
                category,
                isInSettings ? diagnostic.withHelp("declare it in any Java file, and not here" + help) : diagnostic,
                leader + DirectiveText.of(fix),
                isJava ? AnnotationUse.of(fix).toSource() : "");
    }

    /** The worst first, then by place; findings about a policy file come last. */
    @Override
    public int compareTo(Finding other) {
        int order = Boolean.compare(category == Category.POLICY, other.category == Category.POLICY);
        if (order == 0) {
            order = diagnostic.severity().compareTo(other.diagnostic.severity());
        }
        if (order == 0) {
            order = diagnostic.location().compareTo(other.diagnostic.location());
        }
        return order != 0 ? order : diagnostic.message().compareTo(other.diagnostic.message());
    }
}
