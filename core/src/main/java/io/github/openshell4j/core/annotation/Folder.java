package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.diagnostic.InvalidInputException;
import io.github.openshell4j.core.io.IoTag;
import io.github.openshell4j.core.lexer.JavaTokens;
import java.util.List;
import java.util.Set;

/**
 * Computes a constant expression as a {@code String}, {@code Integer}, {@code Long}, {@code Character} or {@code
 * Boolean}. It stops at the first token that it does not know, which its caller must then find to end the value.
 */
final class Folder {
    private static final int MAX_NESTING = 200;

    /** No class file can hold a longer constant. */
    private static final int MAX_LENGTH = 65_535;

    private static final Set<String> TYPES = Set.of("String", "int", "long", "short", "byte", "char", "boolean");

    private final Names names;
    private final Scope scope;
    private final JavaTokens tokens;
    private int nesting;
    int at;

    Folder(Names names, Scope scope, int token) {
        this.names = names;
        this.scope = scope;
        tokens = scope.unit().tokens;
        at = token;
    }

    Object expression() {
        enter();
        int start = at;
        Object value = binary(0);
        if (skip("?")) {
            Object ifTrue = expression();
            expect(":");
            Object ifFalse = expression();
            if (!(value instanceof Boolean condition) || ifTrue.getClass() != ifFalse.getClass()) {
                throw unsupported(start, "this conditional mixes types");
            }
            value = condition ? ifTrue : ifFalse;
        }
        nesting--;
        return value;
    }

    boolean skip(String token) {
        boolean found = tokens.is(at, token);
        at += found ? 1 : 0;
        return found;
    }

    void expect(String token) {
        if (!skip(token)) {
            throw unexpected();
        }
    }

    InvalidInputException unexpected() {
        return tokens.has(at)
                ? unsupported(at, "cannot compute a value with `" + tokens.text(at) + "` in it")
                : scope.unit().error(AnnotationTag.UNREADABLE_JAVA, at, "the file ends inside an annotation", "");
    }

    /** Folds operands for as long as the operators between them bind at least this tightly. */
    private Object binary(int precedence) {
        Object value = unary();
        for (Operator operator = Operator.at(tokens, at);
                operator != null && operator.precedence >= precedence;
                operator = Operator.at(tokens, at)) {
            int token = at;
            at += operator.symbol.length();
            value = apply(value, operator, token, binary(operator.precedence + 1));
        }
        return value;
    }

    private Object unary() {
        enter();
        int start = at;
        Object value;
        if (skip("+") || skip("-")) {
            value = apply(tokens.is(start, "+") ? 1 : -1, Operator.TIMES, start, unary());
        } else if (skip("~")) {
            value = apply(-1, Operator.XOR, start, unary());
        } else if (skip("!")) {
            value = !(Boolean) convert(unary(), "boolean", start);
        } else if (tokens.is(at, "(") && tokens.is(at + 2, ")") && TYPES.contains(tokens.text(at + 1))) {
            at += 3;
            value = convert(unary(), tokens.text(start + 1), start);
        } else if (skip("(")) {
            value = expression();
            expect(")");
        } else if (skip("true") || skip("false")) {
            value = tokens.is(start, "true");
        } else {
            value = tokens.isName(at) ? constant() : literal();
        }
        nesting--;
        return value;
    }

    private Object literal() {
        if ("\"'0123456789".indexOf(tokens.first(at)) < 0) {
            throw unexpected();
        }
        try {
            Object value = Literals.valueOf(tokens.text(at));
            at++;
            return value;
        } catch (IllegalArgumentException e) {
            throw unexpected();
        }
    }

    private Object constant() {
        int start = at;
        List<String> parts = scope.unit().nameAt(at);
        String name = String.join(".", parts);
        at += 2 * parts.size() - 1;
        if (tokens.is(at, "(") || name.equals("new") || name.equals("null")) {
            throw unsupported(start, "`" + name + "` is not a constant");
        }
        if (name.indexOf('\uFFFD') >= 0) { // it could stand for several names
            String message = "the name `" + name + "` holds bytes that are not in the file's encoding";
            throw scope.unit().error(IoTag.WRONG_ENCODING, start, message, JavaSource.ENCODING_HELP);
        }
        Names.FieldLookup lookup = names.field(parts, scope);
        Type.Field field = lookup.field();
        if (field == null) {
            throw unresolved(start, name, lookup);
        }
        if (field.value == null && field.initializer != null && TYPES.contains(field.initializer.typeName())) {
            Folder folder = new Folder(names, field.initializer.scope(), field.initializer.token());
            folder.nesting = nesting;
            field.value = folder.initializer(field.initializer.typeName());
        }
        Object value = field.value;
        if (value == null || value instanceof Float || value instanceof Double) {
            throw unsupported(start, "`" + name + "` is not a constant text, whole number or boolean");
        }
        return value instanceof Short || value instanceof Byte ? (Object) ((Number) value).intValue() : value;
    }

    private Object initializer(String typeName) {
        int start = at;
        Object value = expression();
        if (!skip(",")) {
            expect(";");
        }
        return convert(value, typeName, start);
    }

    private Object convert(Object value, String typeName, int token) {
        return switch (typeName) {
            case "int" -> (Object) (int) number(value, token);
            case "short" -> (Object) (int) (short) number(value, token);
            case "byte" -> (Object) (int) (byte) number(value, token);
            case "char" -> (Object) (char) number(value, token);
            case "long" -> (Object) number(value, token);
            default -> {
                if (!(typeName.equals("String") ? value instanceof String : value instanceof Boolean)) {
                    throw unsupported(token, "this value is not a `" + typeName + "`");
                }
                yield value;
            }
        };
    }

    private Object apply(Object left, Operator operator, int token, Object right) {
        if (operator == Operator.PLUS && (left instanceof String || right instanceof String)) {
            String joined = String.valueOf(left) + right;
            if (joined.length() > MAX_LENGTH) {
                throw unsupported(token, "this text is longer than the limit of " + MAX_LENGTH + " characters");
            }
            return joined;
        }
        try {
            return left instanceof String || left instanceof Boolean
                    ? (Object) operator.test(left, right)
                    : operator.compute(
                            number(left, token), left instanceof Long, number(right, token), right instanceof Long);
        } catch (ArithmeticException e) {
            throw unsupported(token, "this divides by zero");
        } catch (IllegalArgumentException e) {
            throw unsupported(token, "`" + operator.symbol + "` does not apply to these values");
        }
    }

    private long number(Object value, int token) {
        if (value instanceof Character character) {
            return character;
        }
        if (value instanceof Number number) {
            return number.longValue();
        }
        throw unsupported(token, "this value is not a number");
    }

    private void enter() {
        if (++nesting > 2 * MAX_NESTING) {
            throw unsupported(at, "this value refers to itself, or nests deeper than the limit of " + MAX_NESTING);
        }
    }

    private InvalidInputException unresolved(int token, String name, Names.FieldLookup lookup) {
        if (lookup.obstacle() == Names.Obstacle.LOCAL_NAME) {
            return unsupported(token, "`" + lookup.culprit() + "` may be a local name here, and those are not read");
        }
        boolean isBlocked = lookup.obstacle() == Names.Obstacle.MISSING_TYPE;
        return scope.unit()
                .error(
                        AnnotationTag.UNRESOLVED_CONSTANT,
                        token,
                        isBlocked
                                ? "the value of `" + name + "` depends on `" + lookup.culprit()
                                        + "`, which is neither among the sources nor on the class path"
                                : "there is no constant `" + name + "` here",
                        isBlocked
                                ? "put it on the class path (`--class-path` on the command line), or write the value"
                                : "correct the name; a class that was compiled elsewhere needs `--class-path`");
    }

    private InvalidInputException unsupported(int token, String message) {
        return scope.unit()
                .error(
                        AnnotationTag.UNSUPPORTED_VALUE,
                        token,
                        message,
                        "write literals and `static final` fields, joined by `+`");
    }
}
