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

    /** The patterns of an endpoint whose values need not be ASCII, which a canonical path always is. */
    static List<String> textPatterns(Endpoint endpoint, List<String> binaries) {
        List<String> patterns = new ArrayList<>(binaries);
        patterns.add(endpoint.host());
        for (Entry entry : endpoint.allow()) {
            patterns.addAll(dottedPatterns(entry, endpoint));
        }
        for (Entry entry : endpoint.deny()) {
            patterns.addAll(dottedPatterns(entry, endpoint));
        }
        return patterns;
    }

    /** OpenShell's engine matches {@code ?} against one byte, which matters once a pattern spells a longer character. */
    static String problemWith(Site site) {
        String counting = "";
        String wide = "";
        for (Site.Local local : site.endpoints()) {
            counting = counting.isEmpty() ? local.placed().withQuestionMark : counting;
            wide = wide.isEmpty() ? local.placed().beyondAscii : wide;
        }
        return counting.isEmpty() || wide.isEmpty()
                ? ""
                : "a `?` in `" + counting + "` may match only one byte of a character in `" + wide + "`";
    }

    static String problemWith(List<Glob> globs) {
        for (Glob glob : globs) {
            String problem = switch (glob.soundness()) {
                case CERTAIN -> "";
                case BROKEN -> "is broken";
                case UNCONFIRMED ->
                    "has an escape, an unusual brace, or a class that is negated, is not ASCII or holds a dot or a slash";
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
        for (String pattern : dottedPatterns(entry, endpoint)) {
            if (isElaborate(pattern)) {
                globs.add(Glob.dotted(pattern));
            }
        }
    }

    private static List<String> dottedPatterns(Entry entry, Endpoint endpoint) {
        List<String> dotted = new ArrayList<>(entry.fields());
        dotted.addAll(entry.tool());
        dotted.add(entry.operationName());
        for (List<String> matcher : entry.query().values()) {
            dotted.addAll(matcher);
        }
        if (endpoint.protocol() == Protocol.MCP) {
            dotted.add(entry.method());
        }
        return dotted;
    }

    /** Outside a selector, a pattern with no more than {@code *} and {@code ?} is always certain. */
    private static boolean isElaborate(String pattern) {
        return pattern.indexOf('[') >= 0
                || pattern.indexOf('{') >= 0
                || pattern.indexOf('}') >= 0
                || pattern.indexOf('\\') >= 0;
    }
}
