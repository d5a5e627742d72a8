package io.github.openshell4j.core.lint;

import java.util.List;

/** Something that code does and a sandbox may refuse. */
public sealed interface Activity {
    /**
     * A connection or request.
     *
     * @param method in upper case, or empty if unknown
     * @param program the child process that connects, such as {@code curl}; empty if the language's own process does
     * @param isDefault whether the destination is only an SDK's default, which can be overridden at run time
     */
    record Network(Destination destination, String method, String program, boolean isDefault) implements Activity {
        public static Network to(Destination destination, String method) {
            return new Network(destination, method, "", false);
        }
    }

    /** A request with {@code Upgrade: h2c}, which an inspected endpoint refuses. */
    record Http2Upgrade(Destination destination) implements Activity {}

    /** A URL in the code that no recognised call uses. */
    record UrlLiteral(Destination destination) implements Activity {}

    /**
     * Creating, changing or deleting a file.
     *
     * @param isDirectory whether the path itself is known to be a directory
     */
    record FileWrite(KnownText path, boolean isDirectory) implements Activity {}

    /** Reading an environment variable. Detectors report every name; the judge knows which look like secrets. */
    record Variable(String name) implements Activity {}

    /** An SDK that takes its credential from one of these variables, whatever they are called. */
    record Credential(List<String> variables) implements Activity {
        public Credential {
            variables = List.copyOf(variables);
        }
    }

    /** Starting a process. */
    record Subprocess(KnownText program) implements Activity {}
}
