package io.github.openshell4j.cli.terminal;

import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.text.Printable;
import java.util.Optional;

/** Diagnostics for people, in the manner of rustc: a headline, the place, the source line and what to do. */
public final class Renderer {
    private static final int MAX_WIDTH = 160;
    private static final int MAX_SEARCHED = 4096;

    private final Output output;
    private final SourceLines sources;

    public Renderer(Output output, SourceLines sources) {
        this.output = output;
        this.sources = sources;
    }

    /** A whole diagnostic, and a blank line. */
    public void diagnostic(Diagnostic diagnostic) {
        headline(diagnostic.severity(), diagnostic.tag().label(), diagnostic.message());
        if (diagnostic.isError() || !diagnostic.location().file().equals(".")) {
            source(diagnostic.location(), firstQuoted(diagnostic.message()));
        }
        if (!diagnostic.help().isEmpty()) {
            note(diagnostic.location(), "help", diagnostic.help());
        }
        output.line();
    }

    /** {@code error[tag]: message}, for findings that are put together piece by piece. */
    public void headline(Severity severity, String tag, String message) {
        output.line(Style.forSeverity(severity).of(severity + "[" + tag + "]"), Style.BOLD.of(": " + message));
    }

    /** {@code --> file:line}, then the line itself, with a caret if the column is known. */
    public void source(Location location) {
        source(location, "");
    }

    private void source(Location location, String subject) {
        String margin = margin(location);
        output.line(margin, Style.GUTTER.of("--> "), location);
        Optional<int[]> found = sources.at(location);
        if (found.isEmpty()) {
            return;
        }
        int[] line = found.get();
        int caret = Math.min(Math.max(location.column() - 1, 0), line.length);
        caret += offsetInDeclaration(new String(line, caret, Math.min(line.length - caret, MAX_SEARCHED)), subject);
        int from = line.length > MAX_WIDTH ? Math.max(0, caret - MAX_WIDTH / 2) : 0;
        int to = Math.min(line.length, from + MAX_WIDTH);
        String before = (from > 0 ? "..." : "") + excerpt(line, from, caret);
        String after = excerpt(line, caret, to) + (to < line.length ? "..." : "");
        output.line(margin, Style.GUTTER.of(" |"));
        output.line(Style.GUTTER.of(location.line() + " | "), before, after);
        if (location.column() > 0) {
            int marks = after.startsWith(subject) ? Math.max(1, width(subject)) : 1;
            output.line(margin, Style.GUTTER.of(" | "), " ".repeat(width(before)), Style.BOLD.of("^".repeat(marks)));
        } else {
            output.line(margin, Style.GUTTER.of(" |"));
        }
    }

    /** {@code = label: text}, under the source line of {@code location}. The text may be a {@link Style.Span}. */
    public void note(Location location, String label, Object text) {
        output.line(margin(location), Style.GUTTER.of(" = "), Style.BOLD.of(label + ": "), text);
    }

    /** What a message is about: the user's text stands in backticks. */
    private static String firstQuoted(String message) {
        String[] pieces = message.split("`", 3);
        return pieces.length == 3 ? pieces[1] : "";
    }

    /** A declaration is located at its {@code @}. If it holds the subject just once, that is the better place. */
    private static int offsetInDeclaration(String text, String subject) {
        int at = text.indexOf(subject);
        return text.startsWith("@") && at > 0 && at == text.lastIndexOf(subject) ? text.codePointCount(0, at) : 0;
    }

    private static String margin(Location location) {
        return " ".repeat(Integer.toString(location.line()).length());
    }

    private static String excerpt(int[] line, int from, int to) {
        return Printable.escape(new String(line, from, to - from).replace("\t", "    "));
    }

    /** The cells that text fills: two for East Asian letters and emoji, none for combining marks. */
    private static int width(String text) {
        return text.codePoints().map(Renderer::cells).sum();
    }

    private static int cells(int c) {
        if (Character.getType(c) == Character.NON_SPACING_MARK) {
            return 0;
        }
        boolean wide = (c >= 0x2e80 && c <= 0xd7a3) || (c >= 0xff01 && c <= 0xff60) || c >= 0x1f300;
        return wide ? 2 : 1;
    }
}
