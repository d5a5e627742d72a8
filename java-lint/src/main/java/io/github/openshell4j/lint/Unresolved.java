package io.github.openshell4j.lint;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lint.LintTag;
import io.github.openshell4j.core.text.Plural;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The compile errors of an analysis. A call in such code has no symbol, so lint cannot tell what it does. */
final class Unresolved {
    private static final Pattern MISSING_PACKAGE = Pattern.compile("package ([^ .]+\\.[^ ]+) does not exist");
    private static final int PACKAGES_SHOWN = 4;

    private final SortedMap<Location, String> errors = new TreeMap<>();
    private final Set<String> files = new HashSet<>();
    private final SortedSet<String> packages = new TreeSet<>();

    static String headline(javax.tools.Diagnostic<?> error) {
        return error.getMessage(Locale.ROOT).lines().findFirst().orElse("");
    }

    void add(String file, javax.tools.Diagnostic<?> error) {
        files.add(file);
        errors.putIfAbsent(Location.of(file, (int) Math.max(0, error.getLineNumber())), headline(error));
        Matcher missing = MISSING_PACKAGE.matcher(headline(error));
        if (missing.matches()) {
            packages.add(missing.group(1));
        }
    }

    /** One warning for all of them, since they mostly have one cause. */
    Optional<Diagnostic> summary() {
        if (errors.isEmpty()) {
            return Optional.empty();
        }
        String cause = String.valueOf(errors.get(errors.firstKey()));
        if (!packages.isEmpty()) {
            cause = "cannot find "
                    + Plural.atMost(
                            PACKAGES_SHOWN,
                            packages.stream().map(name -> "`" + name + "`").toList());
        }
        return Optional.of(Diagnostic.warning(
                        LintTag.UNRESOLVED_CODE,
                        errors.firstKey(),
                        files.size() + " Java file(s) were only partly checked: " + cause)
                .withHelp("pass the project's dependencies and compiled classes with `--class-path`"));
    }
}
