package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.declaration.AnnotationForm;
import io.github.openshell4j.core.declaration.DeclarationTag;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.lexer.JavaTokens;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns our annotations in one project's Java files into directives. It is for one thread. */
public final class AnnotationReader {
    private static final String CONTAINER = "$List";

    private final Types types;
    private final Names names;

    /**
     * Prepares to read files.
     *
     * @param sources every Java file of the project, in which constants and supertypes are looked up
     */
    public AnnotationReader(List<? extends JavaSource> sources, ClassPath classPath) {
        types = new Types(sources, classPath);
        names = new Names(types);
    }

    /** Whether a file can have one of our annotations: to use one, it must spell out our package. */
    public static boolean mayBeAnnotated(String text) {
        return JavaTokens.mentions(text, "openshell4j");
    }

    /** The directives of the file's annotations, without those that have an error. */
    public List<Directive> read(JavaSource source, Diagnostics diagnostics) {
        List<Directive> directives = new ArrayList<>();
        Set<Diagnostic> errors = new LinkedHashSet<>();
        try {
            for (Unit.Site site : types.outline(source).sites) {
                try {
                    annotation(new Folder(names, site.scope(), site.token()), site.scope(), directives, diagnostics);
                } catch (InvalidInputException e) {
                    errors.addAll(e.errors());
                }
            }
        } catch (InvalidInputException e) {
            errors.addAll(e.errors());
        }
        diagnostics.addAll(errors);
        return directives;
    }

    private void annotation(Folder cursor, Scope scope, List<Directive> directives, Diagnostics diagnostics) {
        Location location = scope.unit().locate(cursor.at);
        String type = ourTypeName(cursor, scope);
        if (type.isEmpty()) {
            refuseOursInside(cursor, scope);
            return;
        }
        if (!type.endsWith(CONTAINER)) {
            use(type, location, cursor, scope, directives, diagnostics);
            return;
        }
        cursor.expect("(");
        if (cursor.skip("value")) {
            cursor.expect("=");
        }
        boolean isArray = cursor.skip("{");
        while (scope.unit().tokens.is(cursor.at, "@")) {
            Location inner = scope.unit().locate(cursor.at);
            use(ourTypeName(cursor, scope), inner, cursor, scope, directives, diagnostics);
            cursor.skip(",");
        }
        cursor.expect(isArray ? "}" : ")");
    }

    /** What another annotation makes of ours is its own affair, so we neither grant it nor pass it over. */
    private void refuseOursInside(Folder cursor, Scope scope) {
        JavaTokens tokens = scope.unit().tokens;
        for (int depth = cursor.skip("(") ? 1 : 0; depth > 0 && tokens.has(cursor.at); ) {
            int token = cursor.at;
            if (!tokens.is(token, "@")) {
                depth += tokens.is(token, "(") ? 1 : tokens.is(token, ")") ? -1 : 0;
                cursor.at++;
            } else if (!ourTypeName(cursor, scope).isEmpty()) {
                throw scope.unit()
                        .error(
                                AnnotationTag.UNSUPPORTED_VALUE,
                                token,
                                "as the value of another annotation, this one would declare nothing",
                                "put it on the class, method or field itself");
            }
        }
    }

    /** Passes an annotation's name. Returns that of its type within our package, or empty if it is not ours. */
    private String ourTypeName(Folder cursor, Scope scope) {
        List<String> name = scope.unit().nameAt(cursor.at + 1);
        cursor.at += Math.max(1, 2 * name.size());
        String last = name.isEmpty() ? "" : name.get(name.size() - 1);
        if (!last.equals("List") && AnnotationForm.named(last).isEmpty()) {
            return "";
        }
        Type type = names.type(name, scope);
        return type.packageName.equals(AnnotationForm.PACKAGE)
                ? type.binaryName.substring(AnnotationForm.PACKAGE.length() + 1)
                : "";
    }

    private void use(
            String type,
            Location location,
            Folder cursor,
            Scope scope,
            List<Directive> directives,
            Diagnostics diagnostics) {
        Optional<AnnotationForm> form = AnnotationForm.named(type);
        if (form.isPresent()) {
            directives.addAll(
                    form.get().toDirectives(elements(form.get(), cursor, scope.unit()), location, diagnostics));
        }
    }

    private static Map<String, List<String>> elements(AnnotationForm form, Folder cursor, Unit unit) {
        Map<String, List<String>> elements = new LinkedHashMap<>();
        if (!cursor.skip("(") || cursor.skip(")")) {
            return elements;
        }
        do {
            int start = cursor.at;
            boolean isNamed = unit.tokens.isName(start) && unit.tokens.is(start + 1, "=");
            String name = isNamed ? unit.tokens.text(start) : "value";
            cursor.at += isNamed ? 2 : 0;
            if (elements.put(name, values(form.isEnum(name), cursor, unit)) != null) {
                throw new InvalidInputException(Diagnostic.error(
                        DeclarationTag.REPEATED_ATTRIBUTE, unit.locate(start), "`" + name + "` is given twice"));
            }
        } while (cursor.skip(","));
        cursor.expect(")");
        return elements;
    }

    private static List<String> values(boolean isEnum, Folder cursor, Unit unit) {
        if (!cursor.skip("{")) {
            return List.of(value(isEnum, cursor, unit));
        }
        List<String> values = new ArrayList<>();
        while (!unit.tokens.is(cursor.at, "}")) {
            if (!unit.tokens.is(cursor.at, ",")) {
                values.add(value(isEnum, cursor, unit));
            }
            if (!cursor.skip(",")) {
                break;
            }
        }
        cursor.expect("}");
        return values;
    }

    private static String value(boolean isEnum, Folder cursor, Unit unit) {
        if (!isEnum) {
            Object value = cursor.expression();
            return String.valueOf(value instanceof Character character ? (Object) (int) character : value);
        }
        // Java allows only the constant itself here, so its own name is the last part, however it was imported.
        List<String> name = unit.nameAt(cursor.at);
        if (name.isEmpty()) {
            throw cursor.unexpected();
        }
        cursor.at += 2 * name.size() - 1;
        return name.get(name.size() - 1);
    }
}
