package io.github.openshell4j.cli.frame;

import java.util.Locale;

/** The forms of a report. Each command offers some of them. */
public enum Format {
    HUMAN,
    JSON,
    COMPACT,
    SARIF,
    MARKDOWN;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
