package io.github.openshell4j.core.net;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An IPv4 or IPv6 address. An IPv4-mapped address is an IPv6 address, distinct from the one it maps. */
public record IpAddress(boolean v6, BigInteger value) {
    private static final BigInteger MAPPED_PREFIX = BigInteger.valueOf(0xFFFF);

    /** Parses an address as OpenShell does: no zone, no brackets, no leading zeros in IPv4. */
    public static Optional<IpAddress> parse(String text) {
        if (text.contains(":")) {
            return parseV6(text);
        }
        long v4 = parseV4(text);
        return v4 < 0 ? Optional.empty() : Optional.of(new IpAddress(false, BigInteger.valueOf(v4)));
    }

    /** The address that a host names if it is a literal, which for IPv6 may stand in brackets. */
    public static Optional<IpAddress> ofHost(String host) {
        return parse(host.startsWith("[") && host.endsWith("]") ? host.substring(1, host.length() - 1) : host);
    }

    public int bits() {
        return v6 ? 128 : 32;
    }

    /** The IPv4 address that this one maps, or else itself. */
    public IpAddress unmapped() {
        return v6 && value.shiftRight(32).equals(MAPPED_PREFIX)
                ? new IpAddress(false, BigInteger.valueOf(value.longValue() & 0xFFFF_FFFFL))
                : this;
    }

    @Override
    public String toString() {
        if (!v6) {
            long v4 = value.longValue();
            return (v4 >> 24) + "." + (v4 >> 16 & 255) + "." + (v4 >> 8 & 255) + "." + (v4 & 255);
        }
        String groups = IntStream.range(0, 8)
                .mapToObj(
                        i -> Integer.toHexString(value.shiftRight(112 - 16 * i).intValue() & 0xFFFF))
                .collect(Collectors.joining(":", ":", ":"));
        for (int zeros = 8; zeros > 1 && !groups.contains("::"); zeros--) {
            groups = groups.replaceFirst(":0".repeat(zeros) + ":", "::");
        }
        return groups.substring(groups.startsWith("::") ? 0 : 1, groups.length() - (groups.endsWith("::") ? 0 : 1));
    }

    /** The address as a number, or -1. */
    private static long parseV4(String text) {
        if (text.isEmpty() || !Character.isDigit(text.charAt(text.length() - 1))) {
            return -1;
        }
        String[] octets = text.split("\\.", -1);
        long value = 0;
        for (String octet : octets) {
            int number = number(octet, 10, 3);
            if (octets.length != 4 || number < 0 || number > 255 || (octet.length() > 1 && octet.startsWith("0"))) {
                return -1;
            }
            value = value << 8 | number;
        }
        return value;
    }

    private static Optional<IpAddress> parseV6(String text) {
        int gap = text.indexOf("::");
        List<Integer> head = groups(gap < 0 ? text : text.substring(0, gap), gap < 0);
        List<Integer> tail = groups(gap < 0 ? "" : text.substring(gap + 2), true);
        int missing = 8 - head.size() - tail.size();
        if (head.contains(-1) || tail.contains(-1) || (gap < 0 ? missing != 0 : missing < 1)) {
            return Optional.empty();
        }
        head.addAll(Collections.nCopies(missing, 0));
        head.addAll(tail);
        BigInteger value = BigInteger.ZERO;
        for (int group : head) {
            value = value.shiftLeft(16).or(BigInteger.valueOf(group));
        }
        return Optional.of(new IpAddress(true, value));
    }

    /** The 16-bit groups of a text, with -1 for a bad one. Only the end of an address may be written as IPv4. */
    private static List<Integer> groups(String text, boolean endsAddress) {
        List<Integer> groups = new ArrayList<>();
        String[] parts = text.isEmpty() ? new String[0] : text.split(":", -1);
        for (int i = 0; i < parts.length; i++) {
            long v4 = endsAddress && i == parts.length - 1 ? parseV4(parts[i]) : -1;
            if (v4 < 0) {
                groups.add(number(parts[i], 16, 4));
            } else {
                groups.add((int) (v4 >> 16));
                groups.add((int) (v4 & 0xFFFF));
            }
        }
        return groups;
    }

    /** The value of one to {@code maxDigits} ASCII digits, or -1. */
    static int number(String digits, int radix, int maxDigits) {
        for (int i = 0; i < digits.length(); i++) {
            if (digits.charAt(i) > 0x7F || Character.digit(digits.charAt(i), radix) < 0) {
                return -1;
            }
        }
        return digits.isEmpty() || digits.length() > maxDigits ? -1 : Integer.parseInt(digits, radix);
    }
}
