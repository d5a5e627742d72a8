package io.github.openshell4j.cli.terminal;

import java.util.Locale;

/** When to use colour. */
public enum ColorMode {
    AUTO,
    ALWAYS,
    NEVER;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
