package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.network.Destinations.Destination;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Divides the hosts and ports that the subject can reach into sites. All host patterns are put in order, the most
 * specific first, and each host belongs to the first that matches it. So a site involves only the endpoints of its own
 * pattern and of wider ones, and distinct hosts cost nothing to each other.
 */
final class Sites {
    private static final Glob ANY_HOST = Glob.host("**");

    private static final class Group {
        final Glob pattern;
        final List<Placed> endpoints = new ArrayList<>(2);
        boolean isInFocus;

        Group(Glob pattern) {
            this.pattern = pattern;
        }
    }

    private final Focus focus;
    private final Destinations destinations;
    private final Map<String, Group> byPattern = new LinkedHashMap<>();
    private final List<Group> groups;
    private final HostIndex index;

    /** Divides the hosts so that each of the {@code others} that is an exact name has a site too. */
    Sites(List<Placed> endpoints, List<Glob> others, Focus focus, Destinations destinations) {
        this.focus = focus;
        this.destinations = destinations;
        for (Placed placed : endpoints) {
            group(Glob.host(placed.endpoint.hostPattern())).endpoints.add(placed);
        }
        for (Glob other : others) {
            group(other);
        }
        for (Glob host : focus.hosts()) {
            group(host).isInFocus = true;
        }
        groups = new ArrayList<>(byPattern.values());
        groups.sort((left, right) -> Long.compare(specificity(right.pattern), specificity(left.pattern)));
        List<Glob> patterns = new ArrayList<>();
        for (Group group : groups) {
            patterns.add(group.pattern);
        }
        index = new HostIndex(patterns);
    }

    /** The number of patterns. */
    int size() {
        return groups.size();
    }

    /** The sites of the hosts that belong to one pattern. */
    List<Site> of(int number) {
        Group own = groups.get(number);
        List<Group> earlier = new ArrayList<>();
        List<Group> present = new ArrayList<>(List.of(own));
        for (int other : index.near(number)) {
            (other < number ? earlier : present).add(groups.get(other));
        }
        if (!hasSubjectEndpoint(present)) {
            return List.of();
        }
        List<Site> sites = new ArrayList<>();
        for (Destination destination : destinations.of(own.pattern)) {
            List<Site.Local> locals = new ArrayList<>();
            List<Formula> inFocus =
                    new ArrayList<>(List.of(Formula.of(focus.hosts().isEmpty())));
            for (Group group : present) {
                Formula matches = group == own ? Formula.TRUE : hostMatches(destination, group);
                inFocus.add(matches.and(Formula.of(group.isInFocus)));
                for (Placed placed : matches == Formula.FALSE ? List.<Placed>of() : group.endpoints) {
                    locals.add(new Site.Local(placed, matches));
                }
            }
            List<Formula> elsewhere = new ArrayList<>();
            for (Group group : earlier) {
                elsewhere.add(hostMatches(destination, group));
            }
            Formula isHere = Formula.all(
                    destination.isPossible(),
                    hostMatches(destination, own),
                    Formula.any(elsewhere).not(),
                    Formula.any(inFocus));
            if (isHere != Formula.FALSE) {
                addPorts(destination, isHere, locals, sites);
            }
        }
        return sites;
    }

    /** One site for each port of the subject, but only one for ports that nothing tells apart. */
    private void addPorts(Destination destination, Formula isHere, List<Site.Local> locals, List<Site> sites) {
        locals.sort((left, right) -> left.placed().hasOpenHost()
                        == right.placed().hasOpenHost()
                ? left.placed().ordinal - right.placed().ordinal
                : Boolean.compare(left.placed().hasOpenHost(), right.placed().hasOpenHost()));
        Set<Integer> ports = new LinkedHashSet<>();
        for (Site.Local local : locals) {
            if (local.placed().view == 0) {
                ports.addAll(local.placed().endpoint.ports());
            }
        }
        Set<BitSet> seen = new HashSet<>();
        for (int port : ports) {
            List<Site.Local> listening = new ArrayList<>();
            BitSet signature = new BitSet();
            signature.set(locals.size(), AddressClass.CONTROL_PLANE_PORTS.contains(port));
            for (int i = 0; i < locals.size(); i++) {
                if (locals.get(i).placed().ports.contains(port)) {
                    listening.add(locals.get(i));
                    signature.set(i);
                }
            }
            if ((focus.port() == 0 || focus.port() == port) && seen.add(signature)) {
                sites.add(new Site(destination, port, isHere, listening));
            }
        }
    }

    private static Formula hostMatches(Destination destination, Group group) {
        return group.pattern == ANY_HOST ? Formula.TRUE : destination.hostMatches(group.pattern);
    }

    /** A pattern whose reading is uncertain may match anything. */
    private Group group(Glob written) {
        Glob pattern = written.soundness() != Glob.Soundness.CERTAIN
                        || written.toString().equals("**")
                ? ANY_HOST
                : written;
        return byPattern.computeIfAbsent((pattern.isLiteral() ? "=" : "~") + pattern, unused -> new Group(pattern));
    }

    private static boolean hasSubjectEndpoint(List<Group> groups) {
        for (Group group : groups) {
            if (!group.endpoints.isEmpty() && group.endpoints.get(0).view == 0) {
                return true;
            }
        }
        return false;
    }

    private static long specificity(Glob pattern) {
        if (pattern.isLiteral() || pattern == ANY_HOST) {
            return pattern.isLiteral() ? Long.MAX_VALUE : -1;
        }
        return (long) pattern.suffix().length() << 32 | pattern.prefix().length();
    }
}
