package io.github.openshell4j.core.diagnostic;

import java.util.Locale;

/** How much a diagnostic matters, worst first. */
public enum Severity {
    ERROR,
    WARNING,
    INFO;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
