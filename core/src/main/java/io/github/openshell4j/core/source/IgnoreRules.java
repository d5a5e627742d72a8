package io.github.openshell4j.core.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.io.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.errors.InvalidPatternException;
import org.eclipse.jgit.ignore.IMatcher;
import org.jspecify.annotations.Nullable;

/** The {@code .gitignore} and {@code .ignore} files that are in force in one directory. */
final class IgnoreRules {
    /** Weakest first. */
    static final List<String> FILE_NAMES = List.of(".gitignore", ".ignore");

    /** JGit backtracks, so each further star multiplies its worst case by the length of a name. */
    private static final int MAX_STARS = 6;

    static final IgnoreRules NONE = new IgnoreRules(null, 0, List.of());

    private final @Nullable IgnoreRules outer;
    private final int prefixLength;
    private final List<Rule> rules;

    private IgnoreRules(@Nullable IgnoreRules outer, int prefixLength, List<Rule> rules) {
        this.outer = outer;
        this.prefixLength = prefixLength;
        this.rules = rules;
    }

    /**
     * These rules, overruled by those of a file.
     *
     * @param prefix the file's directory as it is shown, with a final {@code /} unless it is the root
     */
    IgnoreRules with(Path file, String prefix) {
        String text = new String(TextFiles.readBytes(file, prefix + file.getFileName(), TextFiles.MIB), UTF_8);
        List<Rule> read = new ArrayList<>();
        int number = 0;
        for (String line : text.replace("\uFEFF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .split("\n", -1)) {
            number++;
            if (!line.isBlank() && !line.startsWith("#")) {
                read.add(new Rule(line, Location.of(prefix + file.getFileName(), number)));
            }
        }
        return new IgnoreRules(this, prefix.length(), read);
    }

    boolean ignores(String shownAs, boolean isDirectory) {
        for (IgnoreRules level = this; level != null; level = level.outer) {
            for (int i = level.rules.size() - 1; i >= 0; i--) {
                Rule rule = level.rules.get(i);
                if (shownAs.contains(rule.literal)
                        && rule.matches(shownAs.substring(level.prefixLength), isDirectory)) {
                    return !rule.isNegated;
                }
            }
        }
        return false;
    }

    /** One line. JGit matches it, but is loaded only when a path holds the pattern's longest plain part. */
    private static final class Rule {
        final boolean isNegated;
        final String literal;
        private final boolean onlyDirectories;
        private final String pattern;
        private final Location location;
        private @Nullable Compiled compiled;

        Rule(String line, Location location) {
            this.location = location;
            isNegated = line.startsWith("!");
            String trimmed = line.substring(isNegated ? 1 : 0).stripTrailing();
            trimmed += trimmed.endsWith("\\") && line.endsWith(" ") ? " " : "";
            onlyDirectories = trimmed.endsWith("/");
            trimmed = onlyDirectories ? trimmed.substring(0, trimmed.length() - 1) : trimmed;
            pattern = trimmed.substring(trimmed.startsWith("\\!") || trimmed.startsWith("\\#") ? 1 : 0);
            literal = longestPlainPart(pattern);
        }

        boolean matches(String path, boolean isDirectory) {
            if (pattern.isEmpty() || (onlyDirectories && !isDirectory)) {
                return false;
            }
            if (compiled == null) {
                requireFewStars();
                compiled = new Compiled(pattern, onlyDirectories);
            }
            return compiled.matches(path, isDirectory);
        }

        private void requireFewStars() {
            int runs = 0;
            for (int i = 0; i < pattern.length(); i++) {
                runs += pattern.charAt(i) == '*' && !pattern.startsWith("*", i + 1) ? 1 : 0;
            }
            if (runs > MAX_STARS) {
                throw new InvalidInputException(Diagnostic.error(
                                SourceTag.COMPLEX_IGNORE_PATTERN,
                                location,
                                "the pattern has more than the limit of " + MAX_STARS + " stars")
                        .withHelp("write it as several simpler ones"));
            }
        }

        private static String longestPlainPart(String pattern) {
            String longest = "";
            int start = 0;
            for (int i = 0; i <= pattern.length(); i++) {
                char c = i < pattern.length() ? pattern.charAt(i) : '/';
                if ("*?/\\[".indexOf(c) >= 0) {
                    longest = i - start > longest.length() ? pattern.substring(start, i) : longest;
                    i = c == '[' ? Math.max(i, pattern.lastIndexOf(']')) : i;
                    start = i + 1;
                }
            }
            return longest;
        }
    }

    private static final class Compiled {
        private final IMatcher matcher;

        Compiled(String pattern, boolean onlyDirectories) {
            matcher = compile(pattern, onlyDirectories);
        }

        boolean matches(String path, boolean isDirectory) {
            return matcher.matches(path, isDirectory, true);
        }

        private static IMatcher compile(String pattern, boolean onlyDirectories) {
            try {
                return IMatcher.createPathMatcher(pattern, onlyDirectories);
            } catch (InvalidPatternException asInGit) {
                return IMatcher.NO_MATCH;
            }
        }
    }
}
