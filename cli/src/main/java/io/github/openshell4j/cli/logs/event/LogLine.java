package io.github.openshell4j.cli.logs.event;

/** What one line of a log turned out to be. */
public sealed interface LogLine permits Event, LogLine.Unrelated, LogLine.Unreadable {

    /** A line that OpenShell writes about something other than network access, or a blank one. */
    enum Unrelated implements LogLine {
        INSTANCE
    }

    /** A line that may have held a network event. */
    record Unreadable(String why) implements LogLine {}
}
