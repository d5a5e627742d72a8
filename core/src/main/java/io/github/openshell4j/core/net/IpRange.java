package io.github.openshell4j.core.net;

import java.util.Optional;

/** The addresses of one family that share their first {@code prefixLength} bits with {@code first}. */
public record IpRange(IpAddress first, int prefixLength) {
    public IpRange {
        int hostBits = first.bits() - prefixLength;
        first = new IpAddress(first.v6(), first.value().shiftRight(hostBits).shiftLeft(hostBits));
    }

    /** Parses an entry of {@code allowed_ips}: an address or a CIDR range. */
    public static Optional<IpRange> parse(String text) {
        int slash = text.indexOf('/');
        Optional<IpAddress> address = IpAddress.parse(slash < 0 ? text : text.substring(0, slash));
        if (address.isEmpty()) {
            return Optional.empty();
        }
        int bits = address.get().bits();
        int length = slash < 0
                ? bits
                : IpAddress.number(text.substring(slash + 1), 10, address.get().v6() ? 3 : 2);
        return length < 0 || length > bits ? Optional.empty() : Optional.of(new IpRange(address.get(), length));
    }

    public boolean contains(IpAddress address) {
        int hostBits = first.bits() - prefixLength;
        return address.v6() == first.v6()
                && address.value().shiftRight(hostBits).equals(first.value().shiftRight(hostBits));
    }

    public boolean overlaps(IpRange other) {
        return contains(other.first) || other.contains(first);
    }

    @Override
    public String toString() {
        return first + "/" + prefixLength;
    }
}
