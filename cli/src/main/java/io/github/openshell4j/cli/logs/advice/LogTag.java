package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.core.diagnostic.Tag;

/** What can go wrong in comparing logs with declarations. */
public enum LogTag implements Tag {
    /** A line of a log is damaged or in no format of OpenShell's; pass the log as OpenShell wrote it. */
    UNREADABLE_LOG_LINE,
    /** The project is a library, which names no executable; run the command in the application that includes it. */
    NO_EXECUTABLE_TO_COMPARE,
    /** The suggestions cannot be written where they would take effect; add them by hand, or name another file. */
    SUGGESTION_NOT_WRITTEN
}
