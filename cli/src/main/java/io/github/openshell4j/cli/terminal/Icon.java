package io.github.openshell4j.cli.terminal;

/** A mark that opens a line. It brings its own space, and is left out where icons are off. */
public enum Icon {
    SUCCESS("✓", Style.GOOD),
    FAILURE("✗", Style.BAD),
    WARNING("▲", Style.WARNING),
    NOTE("•", Style.NOTE);

    private final String symbol;
    private final Style style;

    Icon(String symbol, Style style) {
        this.symbol = symbol;
        this.style = style;
    }

    Style.Span span() {
        return style.of(symbol + " ");
    }
}
