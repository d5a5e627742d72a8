package io.github.openshell4j.lint.sdk;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.lint.Activity;
import io.github.openshell4j.core.lint.Destination;
import io.github.openshell4j.core.lint.KnownText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One row of an SDK file.
 *
 * @param calls where a client is made or given its address
 * @param address the calls in a client's chain whose arguments hold its address
 * @param key the name after which the address stands among those arguments, or empty if it comes first
 * @param defaultAddress empty if there is none worth reporting
 * @param defaultWith the default that applies in its place once a call is in the chain
 * @param ports the default port by how the address starts
 * @param method of every request or, for {@link Kind#REQUEST}, of one that names none; empty if unknown
 */
public record Sdk(
        String name,
        Kind kind,
        List<Symbol> calls,
        List<String> address,
        String key,
        String defaultAddress,
        Map<String, String> defaultWith,
        Map<String, Integer> ports,
        String method,
        Credential credential,
        Spring spring) {

    /** What the address stands for. */
    public enum Kind implements Config.Choice {
        /** The base URL of an HTTP client. */
        CLIENT,
        /** The whole URL of one request. */
        REQUEST,
        /** The base URL of an MCP server. */
        MCP,
        /** A host and port, or a connection string. */
        SOCKET,
        GRPC,
        /** A program to start. */
        PROCESS;

        public boolean takesUrl() {
            return this == CLIENT || this == REQUEST || this == MCP;
        }
    }

    /**
     * A method, written {@code type#name}.
     *
     * @param type a qualified name, with a gap for each {@code *}
     */
    public record Symbol(KnownText type, String name) {}

    /**
     * The variables that the library itself reads a secret from.
     *
     * @param readBy the calls that read them
     * @param replacedBy the calls that supply the secret instead
     */
    public record Credential(List<String> variables, List<String> readBy, List<String> replacedBy) {}

    /**
     * How Spring Boot makes the client without a call in the code.
     *
     * @param starter a class that is on the class path with the starter, or empty
     * @param prefix of the starter's properties, or empty
     * @param keys the properties that hold an address, with {@code *} for any text
     */
    public record Spring(String starter, String prefix, List<String> keys) {}

    /** Text in which {@code *} stands for a gap. */
    public static KnownText wildcards(String text) {
        return KnownText.of(text.replace('*', KnownText.GAP));
    }

    /** What this client does with an address. */
    public List<Activity> activities(KnownText address, String method, boolean isDefault) {
        if (kind == Kind.PROCESS) {
            return List.of(new Activity.Subprocess(address));
        }
        List<Activity> activities = new ArrayList<>();
        for (Destination destination : Addresses.read(address, this)) {
            activities.add(new Activity.Network(destination, method, "", isDefault));
        }
        return activities;
    }
}
