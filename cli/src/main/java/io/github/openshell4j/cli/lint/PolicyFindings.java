package io.github.openshell4j.cli.lint;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.drift.Change;
import io.github.openshell4j.core.drift.Drift;
import io.github.openshell4j.core.format.PolicyReader;
import io.github.openshell4j.core.lint.Category;
import io.github.openshell4j.core.lint.Finding;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.policy.SourcedPolicy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What is wrong with the file given as {@code --policy}: in itself, and beside what the code declares. */
final class PolicyFindings {
    private PolicyFindings() {}

    /** The findings, given what the code generates, which is empty if its declarations have errors. */
    static List<Finding> of(Path file, String shownAs, Optional<SourcedPolicy> generated) {
        List<Diagnostic> diagnostics = new ArrayList<>(PolicyReader.diagnose(file, shownAs, false));
        if (generated.isPresent() && diagnostics.stream().noneMatch(Diagnostic::isError)) {
            for (Change change : Drift.between(PolicyReader.read(file, shownAs), generated.get())
                    .managedChanges()) {
                String problem = switch (change.kind()) {
                    case MISSING -> "`" + shownAs + "` lacks what the code declares: ";
                    case EXTRA -> "`" + shownAs + "` has what the code does not declare: ";
                    case CHANGED -> "`" + shownAs + "` differs from the code: ";
                };
                Location at = change.origins().isEmpty()
                        ? Location.of(shownAs)
                        : change.origins().get(0).location();
                diagnostics.add(Diagnostic.warning(LintTag.POLICY_DIFFERS, at, problem + change.detail())
                        .withHelp("correct the declarations, or write the file again with `openshell4j generate`"));
            }
        }
        return diagnostics.stream()
                .map(diagnostic -> Finding.of(Category.POLICY, diagnostic))
                .toList();
    }
}
