package io.github.openshell4j.cli.terminal;

import io.github.openshell4j.core.diagnostic.Severity;

/** How a piece of a line looks where there is colour. Colour never carries meaning that the words lack. */
public enum Style {
    BOLD("1"),
    DIM("2"),
    GOOD("1;32"),
    BAD("1;31"),
    WARNING("1;33"),
    NOTE("1;36"),
    GUTTER("1;34"),
    /** Text to paste or type. */
    CODE("32");

    /** A piece of a line for {@link Output#line}. */
    public record Span(Style style, String text) {}

    private final String parameters;

    Style(String parameters) {
        this.parameters = parameters;
    }

    /** The style of a diagnostic's headline. */
    public static Style forSeverity(Severity severity) {
        return switch (severity) {
            case ERROR -> BAD;
            case WARNING -> WARNING;
            case INFO -> NOTE;
        };
    }

    public Span of(Object text) {
        return new Span(this, text.toString());
    }

    String paint(String text) {
        return text.isEmpty() ? text : "\033[" + parameters + "m" + text + "\033[0m";
    }
}
