package io.github.openshell4j.core.glob;

/** The ways in which OpenShell reads a pattern. */
enum Dialect {
    /** The text itself. */
    LITERAL('/'),
    /** Wildcards stay inside a {@code /} segment. */
    PATH('/'),
    /** Wildcards stay inside a {@code .} segment. */
    DOTTED('.'),
    /** Wildcards cross {@code /}; braces and backslashes are ordinary. */
    SELECTOR('/');

    final char separator;

    Dialect(char separator) {
        this.separator = separator;
    }
}
