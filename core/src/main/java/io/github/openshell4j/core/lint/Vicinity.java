package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.source.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which declarations speak for a place in the code. */
final class Vicinity {
    private final Grants grants;
    private final Map<String, List<Declaration>> byFile = new HashMap<>();

    Vicinity(Grants grants) {
        this.grants = grants;
        for (Declaration declaration : grants.declarations()) {
            String file = declaration.location().file();
            byFile.computeIfAbsent(
                            file.endsWith(Language.SIDECAR) ? file.substring(0, file.lastIndexOf('.')) : file,
                            key -> new ArrayList<>())
                    .add(declaration);
        }
    }

    List<Declaration> inFile(Observation seen) {
        return byFile.getOrDefault(seen.location().file(), List.of());
    }

    /** Those that may stand in for what could not be folded: annotations around it, and comments in the window. */
    <D extends Declaration> List<D> near(Observation seen, Class<D> kind) {
        return within(seen, kind, seen.statementLine() - grants.config().lint().window());
    }

    /** Whether an {@code ignore} is in the window. That is enough only for what could not be folded. */
    boolean isIgnoredNearby(Observation seen) {
        return ignores(near(seen, Declaration.Ignore.class), seen);
    }

    /** Whether an {@code ignore} is on this very statement, on an element around it, or on its file. */
    boolean isIgnored(Observation seen) {
        int top = seen.statementLine() - 1;
        List<Declaration> declarations = inFile(seen);
        for (int i = declarations.size() - 1; i >= 0; i--) {
            if (declarations.get(i).location().line() == top) {
                top--; // directives may be stacked
            }
        }
        return ignores(within(seen, Declaration.Ignore.class, top), seen);
    }

    private <D extends Declaration> List<D> within(Observation seen, Class<D> kind, int firstLine) {
        List<D> found = new ArrayList<>();
        for (D declaration : Declarations.only(kind, inFile(seen))) {
            int line = declaration.location().line();
            boolean isInSidecar =
                    !declaration.location().file().equals(seen.location().file());
            if (declaration.coversFile()
                    || isInSidecar
                    || (grants.isAnnotation(declaration)
                            ? seen.annotations().contains(line)
                            : line >= firstLine && line <= seen.location().line())) {
                found.add(declaration);
            }
        }
        return found;
    }

    /** An {@code ignore} that names a host says nothing about other calls, unless it may be their host. */
    private static boolean ignores(List<Declaration.Ignore> candidates, Observation seen) {
        for (Declaration.Ignore ignore : candidates) {
            boolean isOfKind = ignore.kind() == Declaration.Ignore.Kind.ALL
                    || ignore.kind().name().equals(Category.of(seen.activity()).name());
            if (isOfKind
                    && (ignore.host().isEmpty()
                            || (seen.activity() instanceof Activity.Network network
                                    && network.destination().host().canBe(ignore.host())))) {
                return true;
            }
        }
        return false;
    }
}
