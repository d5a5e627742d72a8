package io.github.openshell4j.core.diagnostic;

import io.github.openshell4j.core.text.Printable;

/**
 * One thing that is wrong with, or worth knowing about, a user's input.
 *
 * @param message one lower-case line without a full stop, with the user's text in backticks
 * @param help what to do about it, or empty
 */
public record Diagnostic(Severity severity, Tag tag, Location location, String message, String help) {
    public static Diagnostic error(Tag tag, Location location, String message) {
        return new Diagnostic(Severity.ERROR, tag, location, message, "");
    }

    public static Diagnostic warning(Tag tag, Location location, String message) {
        return new Diagnostic(Severity.WARNING, tag, location, message, "");
    }

    public static Diagnostic info(Tag tag, Location location, String message) {
        return new Diagnostic(Severity.INFO, tag, location, message, "");
    }

    public Diagnostic withHelp(String help) {
        return new Diagnostic(severity, tag, location, message, help);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The tag, message and help, safe to print, for front ends that show the location themselves. */
    public String describe() {
        String headline = "[" + tag.label() + "] " + Printable.escape(message);
        return help.isEmpty() ? headline : headline + "\n  help: " + Printable.escape(help);
    }

    @Override
    public String toString() {
        return Printable.escape(location.toString()) + ": " + severity + ": " + describe();
    }
}
