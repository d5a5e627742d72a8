package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.prover.internal.automata.Language;
import io.github.openshell4j.prover.internal.logic.Action;
import io.github.openshell4j.prover.internal.logic.Formula;
import io.github.openshell4j.prover.internal.logic.Logic;
import io.github.openshell4j.prover.internal.logic.SampledField;
import io.github.openshell4j.prover.internal.logic.TextField;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host and the address of an action, which are one thing when the host is an IP literal. */
final class Destinations {
    private static final IpAddress PUBLIC =
            IpAddress.parse(Request.SOME_PUBLIC_ADDRESS).orElseThrow();
    private static final BigInteger MAPPED = BigInteger.valueOf(0xFFFF).shiftLeft(32);

    /** Some hosts that the address rules treat alike. */
    interface Destination {
        /** What every action at this destination satisfies. */
        Formula isPossible();

        boolean isLiteral();

        Formula hostMatches(Glob pattern);

        Formula addressIsIn(List<IpRange> ranges);

        String host(Action action);
    }

    private final Vocabulary words;
    private final Map<Glob, Language> hosts = new HashMap<>();
    private final Map<List<IpRange>, Language> literals = new HashMap<>();
    private final TextField host;
    private final SampledField<IpAddress> address;
    final Formula addressIsPrivate;

    Destinations(Logic logic, Vocabulary words) {
        this.words = words;
        host = new TextField(logic, words.domain(Grammar.LOWER_CASE, Grammar.READABLE_HOST, "example.com"));
        List<IpAddress> samples =
                new ArrayList<>(List.of(PUBLIC, IpAddress.parse("10.0.0.1").orElseThrow()));
        samples.addAll(edgesWithMapped(AddressClass.ALWAYS_BLOCKED));
        address = new SampledField<>(logic, samples, value -> !AddressClass.ALWAYS_BLOCKED.contains(value));
        addressIsPrivate = address.where(
                AddressClass.PRIVATE, AddressClass.PRIVATE::contains, edgesWithMapped(AddressClass.PRIVATE));
    }

    /** Destinations that together hold every host that a pattern matches. */
    List<Destination> of(Glob pattern) {
        if (pattern.isLiteral()) {
            return List.of(new Exact(pattern.toString()));
        }
        String end = pattern.suffix();
        String lastCharacters = end.contains(".") ? "0123456789]" : "0123456789]abcdef:";
        boolean mayMatchAnAddress = end.isEmpty() || lastCharacters.indexOf(end.charAt(end.length() - 1)) >= 0;
        return mayMatchAnAddress ? List.of(new Name(), new V4Literal(), new V6Literal()) : List.of(new Name());
    }

    /** What the action's host resolves to, or empty if that goes without saying. */
    String ip(Destination destination, Action action) {
        return destination.isLiteral() || action.get(address).equals(PUBLIC)
                ? ""
                : action.get(address).toString();
    }

    /** Addresses among which is the first of every stretch that the ranges do not split. */
    private static List<IpAddress> edges(List<IpRange> ranges) {
        List<IpAddress> edges = new ArrayList<>();
        for (IpRange range : ranges) {
            IpAddress first = range.first();
            BigInteger size = BigInteger.ONE.shiftLeft(first.bits() - range.prefixLength());
            for (BigInteger offset : List.of(BigInteger.ONE, BigInteger.ZERO, size)) {
                if (first.value().add(offset).bitLength() <= first.bits()) {
                    edges.add(new IpAddress(first.v6(), first.value().add(offset)));
                }
            }
        }
        return edges;
    }

    private static List<IpAddress> edgesWithMapped(AddressClass addresses) {
        List<IpRange> ranges = new ArrayList<>(addresses.ranges());
        for (IpRange range : addresses.ranges()) {
            if (!range.first().v6()) {
                ranges.add(
                        new IpRange(new IpAddress(true, MAPPED.or(range.first().value())), 96 + range.prefixLength()));
            }
        }
        return edges(ranges);
    }

    /** Any host, resolving to any address. */
    private class Name implements Destination {
        @Override
        public Formula isPossible() {
            return Formula.TRUE;
        }

        @Override
        public boolean isLiteral() {
            return false;
        }

        @Override
        public Formula hostMatches(Glob pattern) {
            return host.isIn(hosts.computeIfAbsent(pattern, unused -> Language.of(List.of(pattern))));
        }

        @Override
        public Formula addressIsIn(List<IpRange> ranges) {
            return address.where(ranges, value -> contains(ranges, value), edges(ranges));
        }

        @Override
        public String host(Action action) {
            return action.get(host);
        }
    }

    private final class Exact extends Name {
        private final String name;
        private final @Nullable IpAddress literal;

        Exact(String name) {
            this.name = name;
            this.literal = IpAddress.ofHost(name).orElse(null);
        }

        @Override
        public Formula isPossible() {
            return Formula.of(literal == null || !AddressClass.ALWAYS_BLOCKED.contains(literal));
        }

        @Override
        public boolean isLiteral() {
            return literal != null;
        }

        @Override
        public Formula hostMatches(Glob pattern) {
            return Formula.of(pattern.matches(name));
        }

        @Override
        public Formula addressIsIn(List<IpRange> ranges) {
            return literal == null ? super.addressIsIn(ranges) : Formula.of(contains(ranges, literal));
        }

        @Override
        public String host(Action action) {
            return name;
        }
    }

    /** Here a range of addresses is a set of host texts. */
    private final class V4Literal extends Name {
        @Override
        public Formula isPossible() {
            return host.isIn(words.language(Grammar.IPV4_LITERAL))
                    .and(addressIsIn(AddressClass.ALWAYS_BLOCKED.ranges()).not());
        }

        @Override
        public boolean isLiteral() {
            return true;
        }

        @Override
        public Formula addressIsIn(List<IpRange> ranges) {
            return host.isIn(literals.computeIfAbsent(ranges, unused -> Language.of(Grammar.literalsIn(ranges))));
        }
    }

    /** The text is not tied to the address, which admits more actions than there are and so is safe. */
    private final class V6Literal extends Name {
        @Override
        public Formula isPossible() {
            return host.isIn(words.language(Grammar.IPV6_LITERAL))
                    .and(super.addressIsIn(List.of(new IpRange(new IpAddress(true, BigInteger.ZERO), 0))));
        }

        @Override
        public boolean isLiteral() {
            return true;
        }
    }

    private static boolean contains(List<IpRange> ranges, IpAddress address) {
        for (IpRange range : ranges) {
            if (range.contains(address)) {
                return true;
            }
        }
        return false;
    }
}
