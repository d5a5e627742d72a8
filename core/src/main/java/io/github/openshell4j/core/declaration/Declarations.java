package io.github.openshell4j.core.declaration;

import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_IDENTITY;
import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_NAME;
import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_PATH;
import static io.github.openshell4j.core.declaration.DeclarationTag.INCOMPATIBLE_ATTRIBUTES;
import static io.github.openshell4j.core.declaration.DeclarationTag.MISSING_VALUE;
import static io.github.openshell4j.core.validation.Validator.MAX_ID;

import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.evaluation.SandboxPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Checks directives one by one, whether they were written as comments or as annotations. */
public final class Declarations {

    private Declarations() {}

    /** The declarations of the directives that have no error, in the same order. */
    public static List<Declaration> check(List<Directive> directives, Diagnostics diagnostics) {
        List<Declaration> declarations = new ArrayList<>();
        for (Directive directive : directives) {
            Check check = new Check(directive, diagnostics);
            check.choice("scope", "file", "next");
            Declaration declaration = switch (directive.verb()) {
                case EGRESS -> EgressCheck.run(check);
                case FS -> fileGrant(check);
                case BIN ->
                    new Declaration.Bin(
                            directive, check.binary(directive.words().get(0)));
                case PROCESS -> runAs(check);
                case PROVIDER -> provider(check);
                case IGNORE -> ignore(check);
            };
            if (!check.failed()) {
                declarations.add(declaration);
            }
        }
        return declarations;
    }

    /** The declarations of one kind, in the same order. */
    public static <D extends Declaration> List<D> only(Class<D> kind, List<Declaration> declarations) {
        List<D> found = new ArrayList<>();
        for (Declaration declaration : declarations) {
            if (kind.isInstance(declaration)) {
                found.add(kind.cast(declaration));
            }
        }
        return found;
    }

    private static Declaration fileGrant(Check check) {
        String mode = check.directive.words().get(0);
        check.oneOf("mode", mode, List.of("read", "write"));
        String path = check.path(check.directive.words().get(1));
        int end = path.length();
        while (end > 1 && path.charAt(end - 1) == '/') {
            end--;
        }
        boolean write = mode.equals("write");
        if (write) {
            check.requireReason("a write");
            if (path.startsWith("/") && SandboxPath.normalize(path).equals("/")) {
                check.error(
                        BAD_PATH,
                        "`" + path + "` would make every file writable",
                        "name the directory that is written");
            }
        }
        return new Declaration.FileGrant(check.directive, write, path.substring(0, end));
    }

    private static Declaration runAs(Check check) {
        if (!check.directive.has("user") && !check.directive.has("group")) {
            check.error(MISSING_VALUE, "neither a user nor a group is named", "add `user=\"sandbox\"`, or an id");
        }
        return new Declaration.RunAs(check.directive, identity(check, "user"), identity(check, "group"));
    }

    private static String identity(Check check, String key) {
        String identity = check.directive.value(key);
        if (check.directive.has(key) && !identity.equals("sandbox") && !Check.isNumberUpTo(identity, MAX_ID)) {
            check.error(
                    BAD_IDENTITY,
                    "a sandbox cannot run as " + key + " `" + identity + "`",
                    "use `sandbox`, or an id from 1 to " + MAX_ID);
        }
        return identity;
    }

    private static Declaration provider(Check check) {
        String variable = check.directive.words().get(0);
        if (!Check.isMadeOf(variable, "_")
                || Check.isDigit(variable.charAt(0))
                || !variable.equals(variable.toUpperCase(Locale.ROOT))) {
            // The text is left out: it may be the secret itself, written in place of its name.
            check.error(
                    BAD_NAME,
                    "a provider is named by its environment variable, and this is not one",
                    "use capitals, digits and `_`, as in `STRIPE_API_KEY`; never write the value");
        }
        // These are only checked here: the lookup reads them from the directive.
        check.name("profile");
        check.name("name");
        return new Declaration.Provider(check.directive, variable);
    }

    private static Declaration ignore(Check check) {
        check.requireReason("an ignore");
        Declaration.Ignore.Kind kind = check.keyword("kind", Declaration.Ignore.Kind.values());
        String host = "";
        if (check.directive.has("host")) {
            host = Hosts.check(check.directive.value("host"), check);
            if (kind != Declaration.Ignore.Kind.NET) {
                check.error(INCOMPATIBLE_ATTRIBUTES, "only network access has a `host`", "add `kind=net`");
            }
        }
        return new Declaration.Ignore(check.directive, kind == null ? Declaration.Ignore.Kind.ALL : kind, host);
    }
}
