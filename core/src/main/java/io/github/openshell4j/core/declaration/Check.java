package io.github.openshell4j.core.declaration;

import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_NAME;
import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_PATH;
import static io.github.openshell4j.core.declaration.DeclarationTag.MISSING_REASON;
import static io.github.openshell4j.core.declaration.DeclarationTag.UNKNOWN_VALUE;
import static io.github.openshell4j.core.validation.Validator.MAX_PATH_BYTES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.text.Printable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The checks that several verbs share, run on one directive. Every fault is reported, not only the first. */
final class Check {

    final Directive directive;
    private final Diagnostics diagnostics;
    private boolean failed;

    Check(Directive directive, Diagnostics diagnostics) {
        this.directive = directive;
        this.diagnostics = diagnostics;
    }

    boolean failed() {
        return failed;
    }

    void error(Tag tag, String message, String help) {
        failed = true;
        diagnostics.add(Diagnostic.error(tag, directive.location(), message).withHelp(help));
    }

    void warning(Tag tag, String message, String help) {
        diagnostics.add(Diagnostic.warning(tag, directive.location(), message).withHelp(help));
    }

    void requireReason(String subject) {
        String reason = directive.value("reason");
        for (int i = 0; i < reason.length(); i++) {
            if (!DirectiveParser.isSpace(reason.charAt(i))) {
                return;
            }
        }
        error(MISSING_REASON, subject + " needs a reason", "add `reason=\"…\"`, which reviewers will read");
    }

    /** Whether {@code value} is one of {@code choices}. */
    boolean oneOf(String what, String value, List<String> choices) {
        boolean known = choices.contains(value);
        if (!known) {
            error(UNKNOWN_VALUE, "unknown " + what + " `" + value + "`", Spelling.suggest(value, choices));
        }
        return known;
    }

    /** The attribute's value if it is one of {@code choices}, and otherwise empty. */
    String choice(String key, String... choices) {
        return directive.has(key) && oneOf(key, directive.value(key), List.of(choices)) ? directive.value(key) : "";
    }

    /** The attribute's constant; null if it is absent or wrong. */
    <K extends Keyword> @Nullable K keyword(String key, K[] constants) {
        return directive.has(key) && oneOf(key, directive.value(key), Keyword.spellings(constants))
                ? Keyword.parse(constants, directive.value(key)).orElseThrow()
                : null;
    }

    /** The comma-separated items of an attribute, without repeats. */
    List<String> items(String key) {
        Set<String> items = new LinkedHashSet<>();
        for (String item : directive.has(key) ? directive.value(key).split(",", -1) : new String[0]) {
            items.add(item.strip());
        }
        return List.copyOf(items);
    }

    /** An attribute that is a name of letters, digits, {@code _} and {@code -}; empty if it is absent. */
    String name(String key) {
        String name = directive.value(key);
        if (directive.has(key)
                && (!isMadeOf(name, "_-") || (directive.verb() == Verb.PROVIDER && name.startsWith("-")))) {
            error(BAD_NAME, "`" + name + "` is not a valid `" + key + "`", "use ASCII letters, digits, `_` and `-`");
        }
        return name;
    }

    /** An executable's path, or a glob for one in any directory. */
    String binary(String path) {
        path(path.startsWith("**/") ? "/" + path : path);
        return path;
    }

    /** A path in the sandbox. */
    String path(String path) {
        if (!path.startsWith("/")) {
            error(
                    BAD_PATH,
                    "the path `" + path + "` is not absolute",
                    "write the path as the sandbox sees it, from `/`; `~` and variables are not expanded");
        } else if ((path + "/").contains("/../")) {
            error(BAD_PATH, "the path `" + path + "` holds `..`", "write the path that it leads to");
        } else if (path.getBytes(UTF_8).length > MAX_PATH_BYTES) {
            error(BAD_PATH, "the path is longer than " + MAX_PATH_BYTES + " bytes", "name a directory above it");
        } else if (!isPrintable(path)) {
            error(BAD_PATH, "the path `" + path + "` holds an invisible character", "retype it");
        }
        return path;
    }

    static boolean isPrintable(String text) {
        return Printable.escape(text).equals(text);
    }

    /** Whether {@code text} is one or more ASCII letters, digits and characters of {@code others}. */
    static boolean isMadeOf(String text, String others) {
        for (int i = 0; i < text.length(); i++) {
            if (!isAlphanumeric(text.charAt(i)) && others.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    static boolean isAlphanumeric(int c) {
        return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    /** Whether {@code text} is a decimal number from 1 to {@code max}. */
    static boolean isNumberUpTo(String text, long max) {
        try {
            return isMadeOf(text, "") && Long.parseLong(text) >= 1 && Long.parseLong(text) <= max;
        } catch (NumberFormatException notANumber) {
            return false;
        }
    }
}
