package io.github.openshell4j.core.generation;

import static io.github.openshell4j.core.generation.GenerationTag.NARROWED;
import static io.github.openshell4j.core.generation.GenerationTag.PRIVATE_ADDRESS;
import static io.github.openshell4j.core.generation.GenerationTag.WIDER_TOGETHER;

import io.github.openshell4j.core.config.Config;
import io.github.openshell4j.core.declaration.Clauses;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Diagnostics;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.diagnostic.Tag;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.validation.HostIndex;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Finds grants that change each other's meaning. OpenShell ignores the bounds of rules when it judges a request: one
 * endpoint is its route and the entries of all count, so splitting rules cannot keep these apart.
 */
final class Interference {
    private final Config config;
    private final Diagnostics diagnostics;
    private final Set<List<Object>> reported = new HashSet<>();

    private Interference(Config config, Diagnostics diagnostics) {
        this.config = config;
        this.diagnostics = diagnostics;
    }

    /** Compares each declared grant with the other declared ones and with those of the base policy. */
    static void check(List<Grant> declared, List<Grant> base, Config config, Diagnostics diagnostics) {
        List<Alike> groups = Alike.group(declared, false);
        groups.addAll(Alike.group(base, true));
        Map<Integer, Map<String, Destination>> byPort = new TreeMap<>();
        for (Alike group : groups) {
            for (int port : group.endpoint().ports()) {
                byPort.putIfAbsent(port, new LinkedHashMap<>());
                Map<String, Destination> hosts = byPort.get(port);
                hosts.putIfAbsent(group.host(), new Destination(group));
                hosts.get(group.host()).add(group);
            }
        }
        Interference interference = new Interference(config, diagnostics);
        for (Map<String, Destination> hosts : byPort.values()) {
            interference.compareAll(hosts.values());
        }
    }

    private void compareAll(Collection<Destination> hosts) {
        boolean anyWildcard = false;
        for (Destination host : hosts) {
            compare(host, host);
            anyWildcard |= host.isWildcard();
        }
        if (!anyWildcard) {
            return;
        }
        HostIndex<Destination> earlier = new HostIndex<>();
        for (Destination host : hosts) {
            for (Destination other : earlier.candidates(host.host())) {
                if (Glob.host(host.host()).overlaps(Glob.host(other.host()))) {
                    compare(host, other);
                    compare(other, host);
                }
            }
            earlier.add(host.host(), host);
        }
    }

    private void compare(Destination victims, Destination others) {
        for (Alike victim : victims.groups()) {
            for (Alike other : others.byProgram()) {
                if (mayAffect(other, victim)) {
                    checkConnection(victim, other);
                }
            }
            Endpoint mine = victim.endpoint();
            for (Destination.Route route :
                    mine.isInspected() ? others.routesNear(mine) : List.<Destination.Route>of()) {
                Alike other = route.first();
                if (mayAffect(other, victim) && Reach.pathsMeet(mine, other.endpoint())) {
                    checkRoute(victim, other);
                    checkGraphql(victim, other);
                    checkDenials(victim, route.denials());
                }
            }
        }
    }

    private boolean mayAffect(Alike other, Alike victim) {
        return !(victim.inBase() && other.inBase()) && mayApplyTogether(victim.first(), other.first());
    }

    /** A process has the rules of its ancestors too, and the project's own programs are what start others. */
    private boolean mayApplyTogether(Grant one, Grant other) {
        return sameProgram(one, other)
                || config.languages().containsValue(one.binary())
                || config.languages().containsValue(other.binary());
    }

    private static boolean sameProgram(Grant one, Grant other) {
        return Glob.binary(one.binary()).overlaps(Glob.binary(other.binary()));
    }

    private void checkConnection(Alike victim, Alike other) {
        Endpoint mine = victim.endpoint();
        Endpoint theirs = other.endpoint();
        if (!mine.isInspected() && theirs.isInspected()) {
            report(
                    Severity.WARNING,
                    NARROWED,
                    victim.grants(),
                    other.first(),
                    "this opens nothing on `" + theirs.host() + "`, whose requests are inspected",
                    "add `access` or `allow` here too");
        } else if (mine.isInspected()
                && victim.isWildcard()
                && mine.allowedIps().isEmpty()
                && !other.isWildcard()) {
            report(
                    Severity.INFO,
                    PRIVATE_ADDRESS,
                    victim.grants(),
                    other.first(),
                    "this also holds if `" + theirs.host() + "` has a private address, since that host is named",
                    "give both the same `allowed_ips` to pin the addresses");
        }
    }

    /** Where the other endpoint is the route, the victim's entries are applied under the other's protocol and options. */
    private void checkRoute(Alike victim, Alike other) {
        Endpoint mine = victim.endpoint();
        Endpoint route = other.endpoint();
        boolean parsedDifferently = mine.protocol() != route.protocol()
                || mine.isGraphqlOverWebsocket() != route.isGraphqlOverWebsocket()
                || !mine.mcpOrDefault().versions().equals(route.mcpOrDefault().versions());
        if (Glob.selectorRank(mine.path()) > Glob.selectorRank(route.path())
                || (!parsedDifferently && mine.allowEncodedSlash() == route.allowEncodedSlash())) {
            return;
        }
        boolean entriesCount = mine.protocol() == Protocol.WEBSOCKET
                || (mine.isRpc() && route.isRpc())
                || (mine.protocol() == Protocol.GRAPHQL && route.isGraphqlOverWebsocket());
        List<Grant> routed = victim.grants().stream()
                .filter(grant -> Reach.allowsUnder(grant.endpoint(), route))
                .toList();
        String place = "`" + route.host() + route.path() + "`";
        if ((parsedDifferently && entriesCount) || (route.allowEncodedSlash() && !mine.allowEncodedSlash())) {
            report(
                    Severity.ERROR,
                    WIDER_TOGETHER,
                    routed,
                    other.first(),
                    "at " + place + " this would allow more than it says, under the protocol and options set",
                    "give the two a `path` each that do not overlap, or the same protocol and options");
        } else {
            report(
                    Severity.INFO,
                    NARROWED,
                    routed,
                    other.first(),
                    "requests to " + place + " must fit the protocol and options set",
                    "narrow `allow` or `path` here to leave that path out");
        }
    }

    /** An endpoint that understands GraphQL denies each operation that it does not allow itself. */
    private void checkGraphql(Alike victim, Alike other) {
        Protocol judge = other.endpoint().protocol();
        boolean asksGraphql = victim.endpoint().protocol() == Protocol.GRAPHQL
                || victim.endpoint().isGraphqlOverWebsocket();
        if (!asksGraphql || (judge != Protocol.GRAPHQL && judge != Protocol.WEBSOCKET) || victim.mergesWith(other)) {
            return;
        }
        Set<Entry> alsoAllowed = other.grants().stream()
                .flatMap(grant -> grant.endpoint().grants().stream())
                .collect(Collectors.toSet());
        List<Grant> narrowed = victim.grants().stream()
                .filter(grant -> grant.endpoint().grants().stream()
                        .filter(Entry::isGraphql)
                        .anyMatch(entry -> !alsoAllowed.contains(entry)
                                && !alsoAllowed.contains(Entry.graphql(entry.operationType(), "", List.of()))))
                .toList();
        report(
                Severity.WARNING,
                NARROWED,
                narrowed,
                other.first(),
                "overlapping GraphQL endpoints intersect, so this allows only what is also allowed",
                "use the same host and `rule` so that they merge, or a `path` each that do not overlap");
    }

    private void checkDenials(Alike victim, Denials denials) {
        for (Grant grant : victim.grants()) {
            Endpoint endpoint = grant.endpoint();
            Set<Entry> own = new HashSet<>(endpoint.deny());
            for (Entry allow : endpoint.grants().isEmpty() ? List.of(Entry.rpc("*", List.of())) : endpoint.grants()) {
                for (Denials.Denial denial : denials.against(allow, endpoint)) {
                    if (!own.contains(denial.entry())) {
                        reportDenial(grant, allow, denial);
                        break;
                    }
                }
            }
        }
    }

    private void reportDenial(Grant grant, Entry allow, Denials.Denial denial) {
        boolean whole = grant.endpoint().isEnforced() && denial.whole();
        report(
                whole ? Severity.WARNING : Severity.INFO,
                NARROWED,
                List.of(grant),
                denial.denier(),
                (whole ? "`" : "part of `") + Clauses.of(allow).get(0) + "` is refused on `"
                        + denial.denier().endpoint().host() + "` by the `deny`",
                "a `deny` holds for every declaration: narrow it, or repeat it here if that is meant");
    }

    /** Whether one program starts another is not known, so what depends on that is only a note. */
    private void report(Severity severity, Tag tag, List<Grant> grants, Grant cause, String message, String help) {
        for (Grant grant : grants) {
            boolean certain = sameProgram(grant, cause);
            Severity level = certain ? severity : Severity.INFO;
            if (reported.add(List.of(level, tag, grant.location()))) {
                String condition = certain
                        ? ""
                        : "if one of `" + grant.binary() + "` and `" + cause.binary() + "` starts the other, ";
                diagnostics.add(new Diagnostic(
                        level, tag, grant.location(), condition + message + " at " + cause.cited(), help));
            }
        }
    }
}
