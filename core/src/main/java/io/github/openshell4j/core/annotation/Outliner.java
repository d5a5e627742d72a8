package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.annotation.ClassPath.Visibility;
import io.github.openshell4j.core.lexer.JavaTokens;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the declarations in a file's tokens. It passes over statements, so new syntax in them does no harm. */
final class Outliner {
    private static final int MAX_NESTING = 100;
    private static final int MAX_TYPE_ARGUMENT_TOKENS = 256;
    private static final Set<String> MODIFIERS = Set.of(
            "public",
            "protected",
            "private",
            "static",
            "final",
            "abstract",
            "strictfp",
            "sealed",
            "default",
            "native",
            "synchronized",
            "transient",
            "volatile");

    /** A {@code new} whose arguments are still open. If a body follows them, it declares a class. */
    private record Creation(List<String> typeName, int depth) {}

    private final Unit unit;
    private final JavaTokens tokens;
    private int at;
    private int nesting;

    private Outliner(Unit unit) {
        this.unit = unit;
        tokens = unit.tokens;
    }

    static Unit outline(JavaSource source) {
        Unit unit = new Unit(source.shownAs(), source.text());
        new Outliner(unit).file();
        return unit;
    }

    private void file() {
        // Fields outside any class belong to the unnamed class of a compact source file.
        Type unnamed = new Type(Type.Kind.SOURCE, "", "", Visibility.PACKAGE, null);
        Scope scope = Scope.of(unit).inBodyOf(unnamed);
        while (tokens.has(at)) {
            Set<String> modifiers = modifiers(scope);
            if (skip("package")) {
                unit.packageName = String.join(".", name());
            } else if (skip("import")) {
                importDeclaration();
            } else if (startsType()) {
                String name = tokens.text(at + 1);
                unit.types.put(name, type(scope, Type.qualify(unit.packageName, name), visibility(modifiers, false)));
            } else if (!skip(";") && !skip("}")) {
                member(unnamed, scope, modifiers, false);
            }
        }
    }

    private void importDeclaration() {
        boolean isStatic = skip("static");
        boolean isModule = tokens.isName(at + 1) && skip("module");
        List<String> name = name();
        if (!name.isEmpty()) {
            // Our module exports the package of the same name.
            unit.imports.add(new Unit.Import(name, isStatic, isModule || (skip(".") && skip("*"))));
        }
    }

    private Set<String> modifiers(Scope scope) {
        Set<String> modifiers = new HashSet<>();
        while (true) {
            if (tokens.is(at, "non") && tokens.is(at + 1, "-")) {
                at += 2;
            } else if (tokens.isName(at) && MODIFIERS.contains(tokens.text(at))) {
                modifiers.add(tokens.text(at++));
            } else if (!annotation(scope)) {
                skip("@");
                return modifiers;
            }
        }
    }

    private boolean annotation(Scope scope) {
        if (!tokens.is(at, "@") || tokens.is(at + 1, "interface")) {
            return false;
        }
        unit.sites.add(new Unit.Site(at++, scope));
        name();
        for (int depth = skip("(") ? 1 : 0; depth > 0 && tokens.has(at); at++) {
            depth += tokens.is(at, "(") ? 1 : tokens.is(at, ")") ? -1 : 0;
        }
        return true;
    }

    private boolean startsType() {
        boolean isRecord = tokens.is(at, "record") && (tokens.is(at + 2, "(") || tokens.is(at + 2, "<"));
        return (isRecord || tokens.is(at, "class") || tokens.is(at, "interface") || tokens.is(at, "enum"))
                && tokens.isName(at + 1)
                && !tokens.is(at - 1, ".");
    }

    private Type type(Scope outer, String binaryName, Visibility visibility) {
        boolean isEnum = tokens.is(at, "enum");
        boolean isInterface = tokens.is(at, "interface");
        Type type = new Type(Type.Kind.SOURCE, unit.packageName, binaryName, visibility, outer);
        Scope body = outer.inBodyOf(type);
        at += 2;
        boolean inSupertypes = false;
        int depth = 0;
        while (tokens.has(at) && !(depth <= 0 && skip("{"))) {
            if (depth == 0 && (skip("extends") || skip("implements") || skip("permits"))) {
                inSupertypes = !tokens.is(at - 1, "permits");
            } else if (depth == 0 && inSupertypes && tokens.isName(at)) {
                type.supertypeNames.add(name());
            } else if (!annotation(body)) {
                char c = tokens.first(at++);
                depth += c == '<' || c == '(' ? 1 : c == '>' || c == ')' ? -1 : 0;
            }
        }
        body(type, body, isEnum, isInterface);
        return type;
    }

    private void body(Type type, Scope scope, boolean isEnum, boolean isInterface) {
        if (++nesting > MAX_NESTING) {
            throw unit.error(
                    AnnotationTag.UNREADABLE_JAVA, at, "classes nest deeper than the limit of " + MAX_NESTING, "");
        }
        while (isEnum && tokens.has(at) && !tokens.is(at, "}") && !skip(";")) {
            enumConstant(scope);
        }
        while (tokens.has(at) && !skip("}")) {
            Set<String> modifiers = modifiers(scope);
            if (startsType()) {
                String name = tokens.text(at + 1);
                type.members.put(name, type(scope, type.binaryName + "$" + name, visibility(modifiers, isInterface)));
            } else if (!skip(";")) {
                member(type, scope, modifiers, isInterface);
            }
        }
        nesting--;
    }

    private void enumConstant(Scope scope) {
        if (tokens.is(at, "(")) {
            code(scope.inCode(), false);
        } else if (skip("{")) {
            anonymous(scope, List.of());
        } else if (!annotation(scope)) {
            at++;
        }
    }

    private void member(Type owner, Scope scope, Set<String> modifiers, boolean inInterface) {
        while (tokens.has(at) && "=,;({}".indexOf(tokens.first(at)) < 0) {
            if (!annotation(scope) && !skipTypeArguments()) {
                at++;
            }
        }
        if (tokens.is(at, "(") || tokens.is(at, "{")) {
            method(scope.inCode());
            return;
        }
        String typeName = tokens.text(at - 2);
        boolean isFinal = inInterface || modifiers.contains("final");
        while (tokens.has(at) && !tokens.is(at, "}")) {
            String name = tokens.text(at - 1);
            Type.Initializer initializer = null;
            if (skip("=")) {
                initializer = isFinal ? new Type.Initializer(typeName, at, scope) : null;
                code(scope.inCode(), true);
            }
            boolean isStatic = inInterface || modifiers.contains("static");
            owner.fields.put(name, new Type.Field(owner, visibility(modifiers, inInterface), isStatic, initializer));
            if (!skip(",")) {
                return;
            }
            at++;
        }
    }

    private void method(Scope scope) {
        while (tokens.has(at) && !tokens.is(at, "}") && !skip(";")) {
            boolean isBody = tokens.is(at, "{");
            if (isBody || tokens.is(at, "(")) {
                code(scope, false);
            } else if (!annotation(scope)) {
                at++;
            }
            if (isBody) {
                return;
            }
        }
    }

    /** Passes over one bracketed group, or over a field's initializer, noting what is declared in it. */
    private void code(Scope scope, boolean isInitializer) {
        Deque<Creation> creations = new ArrayDeque<>();
        int depth = 0;
        while (tokens.has(at)) {
            char c = tokens.first(at);
            if (depth == 0 && isInitializer && ",;}".indexOf(c) >= 0) {
                return;
            }
            if (tokens.isName(at)) {
                word(scope, creations, depth);
            } else if (!annotation(scope) && !(depth == 0 && skipTypeArguments())) {
                at++;
                depth += c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
                if (c == ')' && !creations.isEmpty() && creations.peek().depth() == depth) {
                    List<String> supertype = creations.pop().typeName();
                    if (skip("{")) {
                        anonymous(scope, List.of(supertype));
                    }
                }
                if (depth < 0 || (depth == 0 && !isInitializer)) {
                    return;
                }
            }
        }
    }

    private void word(Scope scope, Deque<Creation> creations, int depth) {
        if (startsType()) {
            scope.locals().add(tokens.text(at + 1));
            type(scope, tokens.text(at + 1), Visibility.PRIVATE);
        } else if (skip("new")) {
            boolean isOfAnInstance = tokens.is(at - 2, ".");
            skipTypeArguments();
            modifiers(scope);
            List<String> name = name();
            skipTypeArguments();
            if (!name.isEmpty() && tokens.is(at, "(")) {
                // Which class `outer.new Inner()` names depends on a type that we do not know.
                creations.push(new Creation(isOfAnInstance ? List.of("." + name.get(0)) : name, depth));
            }
        } else {
            boolean isSet = tokens.is(at + 1, "=") && !tokens.is(at + 2, "=");
            if (isSet && (tokens.isName(at - 1) || tokens.is(at - 1, ","))) {
                scope.locals().add(tokens.text(at));
            }
            at++;
        }
    }

    private void anonymous(Scope outer, List<List<String>> supertypes) {
        Type type = new Type(Type.Kind.SOURCE, unit.packageName, "", Visibility.PRIVATE, outer);
        type.supertypeNames.addAll(supertypes);
        body(type, outer.inBodyOf(type), false, false);
    }

    /** Skips {@code <…>} if it can only be a list of types, whose commas then separate nothing else. */
    private boolean skipTypeArguments() {
        int depth = 0;
        for (int i = at; tokens.is(at, "<") && i < at + MAX_TYPE_ARGUMENT_TOKENS; i++) {
            char c = tokens.first(i);
            if (!tokens.isName(i) && "<>,.?[]&@".indexOf(c) < 0) {
                break;
            }
            depth += c == '<' ? 1 : c == '>' ? -1 : 0;
            if (depth == 0) {
                at = i + 1;
                return true;
            }
        }
        return false;
    }

    private List<String> name() {
        List<String> name = unit.nameAt(at);
        at += Math.max(0, 2 * name.size() - 1);
        return name;
    }

    private boolean skip(String token) {
        boolean found = tokens.is(at, token);
        at += found ? 1 : 0;
        return found;
    }

    private static Visibility visibility(Set<String> modifiers, boolean inInterface) {
        if (inInterface || modifiers.contains("public")) {
            return Visibility.PUBLIC;
        }
        if (modifiers.contains("private")) {
            return Visibility.PRIVATE;
        }
        return modifiers.contains("protected") ? Visibility.PROTECTED : Visibility.PACKAGE;
    }
}
