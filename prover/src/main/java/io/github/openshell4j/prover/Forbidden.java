package io.github.openshell4j.prover;

import io.github.openshell4j.core.glob.Glob;
import java.util.List;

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
