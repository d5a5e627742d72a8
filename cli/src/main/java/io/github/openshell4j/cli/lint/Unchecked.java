package io.github.openshell4j.cli.lint;

import io.github.openshell4j.cli.detect.Detectors;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.Category;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.lint.Judge;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.project.Project;
import io.github.openshell4j.core.source.Language;
import io.github.openshell4j.core.source.Skipped;
import io.github.openshell4j.core.source.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The code under the root that no detector was given, so that a clean report does not seem to speak for it. */
final class Unchecked {
    private Unchecked() {}

    /** Each module has its own declarations and class path. */
    static List<Finding> modules(Project project) {
        List<Finding> findings = new ArrayList<>();
        for (Skipped skipped : project.skipped()) {
            if (skipped.reason() == Skipped.Reason.OTHER_MODULE && Judge.reads(skipped.shownAs(), project.config())) {
                String module = project.shownAs(skipped.path());
                findings.add(Finding.of(
                        Category.UNCHECKED,
                        Diagnostic.warning(
                                        LintTag.NOT_CHECKED,
                                        Location.of(module),
                                        "this is another module, and was not checked")
                                .withHelp("run lint in it, or add `^" + module + "/` to `[lint] exclude`")));
            }
        }
        return findings;
    }

    static Optional<String> languages(Project project) {
        Set<String> languages = new TreeSet<>();
        for (SourceFile file : project.files()) {
            String name = file.shownAs();
            boolean isRead = file.language().equals(Language.JAVA) || Detectors.supports(name);
            if (!isRead && !name.endsWith(Language.SIDECAR) && Judge.reads(name, project.config())) {
                languages.add(name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('/')) + 1));
            }
        }
        return languages.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        "lint finds no access in these languages, only declarations: " + String.join(", ", languages));
    }
}
