package io.github.openshell4j.prover;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.validation.EntryFlaw;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A pattern of actions that a policy should never grant. */
public sealed interface Forbidden {

    /** Any connection to a host, which may be a glob such as {@code **.example.com}, or {@code **} for all. */
    static Network host(String host) {
        return new Network(host, 0, "", "");
    }

    /** Reading anything at or below an absolute path. */
    static Forbidden readUnder(String path) {
        return new Files(false, path);
    }

    /** Writing anything at or below an absolute path. */
    static Forbidden writeUnder(String path) {
        return new Files(true, path);
    }

    /**
     * Connections or, with a method or a path, HTTP requests. An uninspected connection grants every request.
     *
     * @param port 0 for any
     * @param method as in a deny rule, so {@code GET} includes {@code HEAD}; empty for any
     * @param path a glob as in a deny rule; empty for any
     */
    record Network(String host, int port, String method, String path) implements Forbidden {
        /** Refuses a pattern that could match nothing, since every policy would pass it. */
        public Network {
            if (!host.matches("[^\\s/]+") || host.matches("[^:]*:[^:]*")) {
                throw new IllegalArgumentException("`" + host + "` is not a host name or glob, without scheme or port");
            }
            if (host.equals("*")) {
                throw new IllegalArgumentException("`*` matches no host that has a dot; write `**` for every host");
            }
            if (!host.contains("*") && !host.matches("[^{}\\[\\]?,]+|\\[[0-9A-Fa-f:.]+]")) {
                throw new IllegalArgumentException(
                        "`" + host + "` is not one host, and without a `*` it is not a glob");
            }
            if (port < 0 || port > 65_535) {
                throw new IllegalArgumentException("`" + port + "` is not a port");
            }
            if (!method.matches("\\*|[\\w-]*")) {
                throw new IllegalArgumentException("`" + method + "` is not one HTTP method");
            }
            for (Glob glob : List.of(Glob.host(host), Glob.path(path))) {
                if (glob.soundness() != Glob.Soundness.CERTAIN) {
                    throw new IllegalArgumentException("nothing can be proved about the glob `" + glob + "`");
                }
            }
            if (!path.isEmpty() && !path.startsWith("/") && !path.startsWith("**")) {
                throw new IllegalArgumentException("the path `" + path + "` does not start with `/`");
            }
            Optional<EntryFlaw> flaw = EntryFlaw.missesAll(Entry.http("*", path, Map.of()), Protocol.REST, "");
            if (flaw.isPresent()) {
                throw new IllegalArgumentException(
                        flaw.get().message() + "; " + flaw.get().help());
            }
        }

        public Network port(int port) {
            return new Network(host, port, method, path);
        }

        public Network method(String method) {
            return new Network(host, port, method, path);
        }

        public Network path(String path) {
            return new Network(host, port, method, path);
        }
    }

    /** Reads, or only writes, at or below a path. */
    record Files(boolean onlyWrites, String path) implements Forbidden {
        /** Refuses a path that no policy could name, since every policy would pass it. */
        public Files {
            if (!path.startsWith("/") || path.contains("*") || (path + "/").contains("/../")) {
                throw new IllegalArgumentException("`" + path + "` is not an absolute path without `..` or `*`");
            }
        }
    }
}
