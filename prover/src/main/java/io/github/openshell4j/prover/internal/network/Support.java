package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Protocol;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds what no proof may rest on, because it is not certain how OpenShell reads it. */
final class Support {
    private Support() {}

    /** The first thing about an endpoint that is not supported, or empty. */
    static String problemWith(Endpoint endpoint, List<String> binaries) {
        List<Glob> globs = new ArrayList<>();
        if (isElaborate(endpoint.host())) {
            globs.add(Glob.host(endpoint.host()));
        }
        if (!endpoint.path().isEmpty()) {
            globs.add(Glob.path(endpoint.path()));
            globs.add(Glob.selector(endpoint.path()));
        }
        for (String binary : binaries) {
            if (isElaborate(binary)) {
                globs.add(Glob.binary(binary));
            }
        }
        for (Entry entry : endpoint.allow()) {
            collect(entry, endpoint, globs);
        }
        for (Entry entry : endpoint.deny()) {
            collect(entry, endpoint, globs);
        }
        for (String entry : endpoint.allowedIps()) {
            Optional<IpRange> range = IpRange.parse(entry);
            if (range.isEmpty() || AddressClass.ALWAYS_BLOCKED.overlaps(range.get())) {
                return "`allowed_ips` entry `" + entry + "` "
                        + (range.isEmpty()
                                ? "is not an address or a range"
                                : "overlaps a range that is always blocked");
            }
        }
        return problemWith(globs);
    }

    static String problemWith(List<Glob> globs) {
        for (Glob glob : globs) {
            String problem = switch (glob.soundness()) {
                case CERTAIN -> "";
                case BROKEN -> "is broken";
                case UNCONFIRMED -> "has an escape, a negated or non-ASCII class, or an unusual brace";
            };
            if (!problem.isEmpty()) {
                return "the glob `" + glob + "` " + problem;
            }
        }
        return "";
    }

    private static void collect(Entry entry, Endpoint endpoint, List<Glob> globs) {
        if (isElaborate(entry.path())) {
            globs.add(Glob.path(entry.path()));
        }
        List<String> dotted = new ArrayList<>(entry.fields());
        dotted.addAll(entry.tool());
        dotted.add(entry.operationName());
        for (List<String> matcher : entry.query().values()) {
            dotted.addAll(matcher);
        }
        if (endpoint.protocol() == Protocol.MCP) {
            dotted.add(entry.method());
        }
        for (String pattern : dotted) {
            if (isElaborate(pattern)) {
                globs.add(Glob.dotted(pattern));
            }
        }
    }

    /** Outside a selector, a pattern with no more than {@code *} and {@code ?} is always certain. */
    private static boolean isElaborate(String pattern) {
        return pattern.indexOf('[') >= 0
                || pattern.indexOf('{') >= 0
                || pattern.indexOf('}') >= 0
                || pattern.indexOf('\\') >= 0;
    }
}
