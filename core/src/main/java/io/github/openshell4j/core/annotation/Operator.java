package io.github.openshell4j.core.annotation;

import io.github.openshell4j.core.lexer.JavaTokens;
import org.jspecify.annotations.Nullable;

/** Java's binary operators on constants. Operands of the wrong type are an {@link IllegalArgumentException}. */
enum Operator {
    // Longer symbols come first, since each character is a token of its own.
    UNSIGNED_RIGHT(">>>", 8),
    RIGHT(">>", 8),
    LEFT("<<", 8),
    AT_MOST("<=", 7),
    AT_LEAST(">=", 7),
    EQUAL("==", 6),
    UNEQUAL("!=", 6),
    BOTH("&&", 2),
    EITHER("||", 1),
    TIMES("*", 10),
    QUOTIENT("/", 10),
    REMAINDER("%", 10),
    PLUS("+", 9),
    MINUS("-", 9),
    LESS("<", 7),
    GREATER(">", 7),
    AND("&", 5),
    XOR("^", 4),
    OR("|", 3);

    final String symbol;
    final int precedence;

    Operator(String symbol, int precedence) {
        this.symbol = symbol;
        this.precedence = precedence;
    }

    /** The operator that starts at a token, if one does. */
    static @Nullable Operator at(JavaTokens tokens, int token) {
        String ahead = "" + tokens.first(token) + tokens.first(token + 1) + tokens.first(token + 2);
        for (Operator operator : values()) {
            if (ahead.startsWith(operator.symbol)) {
                return operator;
            }
        }
        return null;
    }

    /** Applies it to two texts or two booleans. */
    boolean test(Object left, Object right) {
        if (left.getClass() == right.getClass() && (this == EQUAL || this == UNEQUAL)) {
            return left.equals(right) == (this == EQUAL);
        }
        if (!(left instanceof Boolean a) || !(right instanceof Boolean b)) {
            throw new IllegalArgumentException();
        }
        return switch (this) {
            case BOTH, AND -> a && b;
            case EITHER, OR -> a || b;
            case XOR -> a ^ b;
            default -> throw new IllegalArgumentException();
        };
    }

    /** Applies it to two whole numbers, each a {@code long} or else an {@code int}. */
    Object compute(long a, boolean aIsLong, long b, boolean bIsLong) {
        boolean isLong = aIsLong || bIsLong;
        return switch (this) {
            case UNSIGNED_RIGHT -> aIsLong ? (Object) (a >>> b) : (Object) ((int) a >>> b);
            case RIGHT -> aIsLong ? (Object) (a >> b) : (Object) ((int) a >> b);
            case LEFT -> aIsLong ? (Object) (a << b) : (Object) ((int) a << b);
            case TIMES -> sized(a * b, isLong);
            case QUOTIENT -> sized(a / b, isLong);
            case REMAINDER -> sized(a % b, isLong);
            case PLUS -> sized(a + b, isLong);
            case MINUS -> sized(a - b, isLong);
            case AND -> sized(a & b, isLong);
            case XOR -> sized(a ^ b, isLong);
            case OR -> sized(a | b, isLong);
            case AT_MOST -> a <= b;
            case AT_LEAST -> a >= b;
            case LESS -> a < b;
            case GREATER -> a > b;
            case EQUAL -> a == b;
            case UNEQUAL -> a != b;
            case BOTH, EITHER -> throw new IllegalArgumentException();
        };
    }

    private static Object sized(long value, boolean isLong) {
        return isLong ? (Object) value : (Object) (int) value;
    }
}
