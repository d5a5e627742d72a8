package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Endpoints that can receive the same connection or request must treat it alike, whatever their rules and binaries.
 * Agreement is transitive, so each endpoint is compared with one other per host and path, and only with hosts and paths
 * that a {@link HostIndex} or {@link AffixIndex} cannot rule out.
 */
final class Overlaps {
    private final Findings findings;
    private final Effort effort = new Effort();
    private final OverlapGlobs globs = new OverlapGlobs(effort);
    private final Set<FieldPath> reported = new HashSet<>();
    private final Set<FieldPath> warned = new HashSet<>();
    private final Map<String, Integer> ids = new HashMap<>();
    private final List<Settings> settingsById = new ArrayList<>();
    private int port;

    /** An endpoint's place among the others, and the ids of its settings; {@code requests} is -1 if it has none. */
    private record Member(Site site, int order, int connection, int requests) {}

    /** The first endpoint of a host with this path. */
    private record Route(Glob path, Member member) {}

    /** The endpoints of one host pattern and port. */
    private record Host(String pattern, Member first, Map<Integer, Rank> ranks) {}

    /** Those of a host whose paths are equally specific, with one endpoint for each path. */
    private final class Rank {
        final Map<String, Route> byPath = new LinkedHashMap<>();
        final AffixIndex<Route> index = new AffixIndex<>(effort);
        final Set<Integer> settings = new HashSet<>();

        boolean agreesWith(int requests) {
            return settings.size() == 1 && settings.contains(requests);
        }
    }

    private Overlaps(Findings findings) {
        this.findings = findings;
    }

    static void check(List<Site> sites, Findings findings) {
        Overlaps overlaps = new Overlaps(findings);
        Map<Integer, List<Member>> byPort = new TreeMap<>();
        for (int i = 0; i < sites.size(); i++) {
            Endpoint endpoint = sites.get(i).endpoint();
            Member member = new Member(
                    sites.get(i),
                    i,
                    overlaps.id(Settings.ofConnection(endpoint)),
                    overlaps.id(Settings.ofRequests(endpoint)));
            for (int port : new HashSet<>(endpoint.ports())) {
                byPort.computeIfAbsent(port, unused -> new ArrayList<>()).add(member);
            }
        }
        for (Map.Entry<Integer, List<Member>> port : byPort.entrySet()) {
            overlaps.port = port.getKey();
            if (!allAgree(port.getValue()) && !overlaps.compareAll(port.getValue())) {
                return;
            }
        }
    }

    private int id(@Nullable Settings settings) {
        if (settings == null) {
            return -1;
        }
        Integer known = ids.putIfAbsent(settings.fingerprint(), settingsById.size());
        if (known == null) {
            settingsById.add(settings);
        }
        return known == null ? settingsById.size() - 1 : known;
    }

    private static boolean allAgree(List<Member> members) {
        int requests = -1;
        for (Member member : members) {
            requests = requests < 0 ? member.requests() : requests;
            if (member.connection() != members.get(0).connection()
                    || (member.requests() >= 0 && member.requests() != requests)) {
                return false;
            }
        }
        return true;
    }

    /** Compares the endpoints of one port; false if that takes more than the limit. */
    private boolean compareAll(List<Member> members) {
        Map<String, Host> hosts = new LinkedHashMap<>();
        for (Member member : members) {
            Host host = new Host(member.site().endpoint().hostPattern(), member, new TreeMap<>());
            join(Objects.requireNonNullElse(hosts.putIfAbsent(host.pattern(), host), host), member);
            if (isPastLimit(member)) {
                return false;
            }
        }
        HostIndex<Host> index = new HostIndex<>(effort);
        for (Host host : hosts.values()) {
            for (Host other : index.candidates(host.pattern())) {
                if (!effort.isSpent()
                        && mayDisagree(host, other)
                        && effort.overlap(globs.host(host.pattern()), globs.host(other.pattern()))) {
                    compare(host, other);
                }
            }
            index.add(host.pattern(), host);
            if (isPastLimit(host.first())) {
                return false;
            }
        }
        return true;
    }

    private void join(Host host, Member member) {
        mustAgree(member, host.first(), member.connection(), host.first().connection());
        if (member.requests() < 0) {
            return;
        }
        String path = member.site().endpoint().path();
        Rank rank = host.ranks().computeIfAbsent(Glob.selectorRank(path), unused -> new Rank());
        Route twin = rank.byPath.get(path);
        if (twin != null) {
            mustAgree(member, twin.member(), member.requests(), twin.member().requests());
        } else {
            Route route = new Route(globs.path(path), member);
            compare(route, rank);
            rank.byPath.put(path, route);
            rank.index.add(route.path().prefix(), route.path().suffix(), route);
            rank.settings.add(member.requests());
        }
    }

    private boolean mayDisagree(Host host, Host other) {
        if (host.first().connection() != other.first().connection()) {
            return true;
        }
        effort.spend(host.ranks().size());
        for (Map.Entry<Integer, Rank> rank : host.ranks().entrySet()) {
            Rank theirs = other.ranks().get(rank.getKey());
            if (theirs != null && (theirs.settings.size() > 1 || !theirs.settings.equals(rank.getValue().settings))) {
                return true;
            }
        }
        return false;
    }

    private void compare(Host host, Host other) {
        mustAgree(
                host.first(),
                other.first(),
                host.first().connection(),
                other.first().connection());
        for (Map.Entry<Integer, Rank> rank : host.ranks().entrySet()) {
            Rank ours = rank.getValue();
            Rank theirs = other.ranks().get(rank.getKey());
            if (theirs != null) {
                boolean fewer = ours.byPath.size() <= theirs.byPath.size();
                for (Route route : (fewer ? ours : theirs).byPath.values()) {
                    compare(route, fewer ? theirs : ours);
                }
            }
        }
    }

    private void compare(Route route, Rank rank) {
        Member member = route.member();
        effort.spend(1);
        if (rank.agreesWith(member.requests()) || effort.isSpent()) {
            return;
        }
        for (Route rival :
                rank.index.candidates(route.path().prefix(), route.path().suffix())) {
            Member other = rival.member();
            if (other.requests() != member.requests()
                    && !isReported(member, other)
                    && !effort.isSpent()
                    && effort.overlap(route.path(), rival.path())) {
                mustAgree(member, other, member.requests(), other.requests());
            }
        }
    }

    private boolean isReported(Member one, Member other) {
        return reported.contains(
                (one.order() > other.order() ? one : other).site().field());
    }

    /** Reports differing settings at the later of the two endpoints, once. */
    private void mustAgree(Member member, Member other, int ourId, int theirId) {
        if (ourId == theirId || isReported(member, other)) {
            return;
        }
        if (member.order() < other.order()) {
            mustAgree(other, member, theirId, ourId);
            return;
        }
        Settings ours = settingsById.get(ourId);
        Settings theirs = settingsById.get(theirId);
        String setting = ours.firstDifference(theirs);
        FieldPath field = member.site().field();
        String message = member.site().host() + " overlaps " + other.site().host() + " ("
                + findings.cite(other.site().field()) + ") on port " + port + ", but `" + setting + "` is "
                + ours.show(setting) + " here and " + theirs.show(setting) + " there";
        String help = "make them agree, or separate them by "
                + (ourId == member.connection() ? "host or port" : "host, port or `path`")
                + "; a different binary is not enough";
        if (!setting.equals(Settings.MCP_VERSIONS)) {
            reported.add(field);
            findings.error(field, PolicyTag.CONFLICTING_ENDPOINTS, message, help);
        } else if (warned.add(field)) {
            findings.warning(field, PolicyTag.CONFLICTING_ENDPOINTS, message, help);
        }
    }

    private boolean isPastLimit(Member member) {
        if (effort.isSpent()) {
            findings.error(
                    member.site().field(),
                    PolicyTag.PATTERN_LIMIT,
                    "too many wildcard hosts or paths on port " + port + " resemble each other to check their overlaps",
                    "merge them, or start each pattern with text that tells it from the others");
        }
        return effort.isSpent();
    }
}
