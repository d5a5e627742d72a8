package io.github.openshell4j.core.declaration;

import io.github.openshell4j.core.diagnostic.Location;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Enforcement;
import io.github.openshell4j.core.policy.Keyword;
import io.github.openshell4j.core.policy.Origin;
import java.util.Locale;

/** A directive whose values have passed their checks. */
public sealed interface Declaration {
    /** What was written. */
    Directive directive();

    default Location location() {
        return directive().location();
    }

    /** The author's reason, or empty. */
    default String reason() {
        return directive().value("reason");
    }

    /** Whether it says {@code scope=file}, and so speaks for its whole file and not only for the lines below it. */
    default boolean coversFile() {
        return directive().value("scope").equals("file");
    }

    default Origin origin() {
        return new Origin(location(), reason());
    }

    /**
     * Network access.
     *
     * @param endpoint what is asked for, with MCP's handshake added; its enforcement is absent unless it was written
     * @param binary the {@code bin} attribute, or empty
     * @param rule the {@code rule} attribute, or empty
     */
    record Egress(Directive directive, Endpoint endpoint, String binary, String rule) implements Declaration {
        /** The endpoint as it stands in a policy whose default enforcement is {@code fallback}. */
        public Endpoint grant(Enforcement fallback) {
            return endpoint.isInspected() && endpoint.enforcement() == null
                    ? endpoint.toBuilder().enforcement(fallback).build()
                    : endpoint;
        }
    }

    /**
     * A path that is read, or read and written.
     *
     * @param path without trailing slashes
     */
    record FileGrant(Directive directive, boolean write, String path) implements Declaration {}

    /** The executable that makes the connections declared below it. */
    record Bin(Directive directive, String path) implements Declaration {}

    /** The identity that the sandbox runs as; one of the two may be empty. */
    record RunAs(Directive directive, String user, String group) implements Declaration {}

    /** A credential that is read from the environment. */
    record Provider(Directive directive, String variable) implements Declaration {}

    /**
     * Access that is left undeclared on purpose.
     *
     * @param host the one host that is declined, or empty
     */
    record Ignore(Directive directive, Kind kind, String host) implements Declaration {
        /** The kind of access. */
        public enum Kind implements Keyword {
            NET,
            FS,
            ENV,
            EXEC,
            ALL;

            @Override
            public String keyword() {
                return name().toLowerCase(Locale.ROOT);
            }
        }
    }
}
