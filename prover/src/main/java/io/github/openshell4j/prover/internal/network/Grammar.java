package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.prover.internal.automata.Language.Expression;
import java.util.ArrayList;
import java.util.List;

/** The regular languages that are part of OpenShell itself, and those of which readable witnesses are made. */
final class Grammar {
    /** What stands in a canonical path for one byte, a kept slash aside. */
    private static final String BYTE =
            "([-A-Za-z0-9._~!$\\&'()*+,=:\\@]|%(2[0235]|3[CEF]|5[B-E]|60|7[B-D]|[89A-F][0-9A-F]))";

    private static final String NOT_A_DOT = BYTE.replace("._", "_");
    /** Bytes between slashes, kept or real: some, and not {@code .} or {@code ..}. */
    private static final String PIECE = "(\\.?" + NOT_A_DOT + "|\\.\\." + BYTE + ")" + BYTE + "*";

    private static final String OCTET = "([1-9]?[0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])";
    private static final String SEGMENT = "(" + PIECE + "|(" + PIECE + ")?(%2F(" + PIECE + ")?)+)";

    /** Of any length: a proof that holds for paths that are too long holds for the others. */
    static final Expression CANONICAL_PATH = new Expression("/(" + SEGMENT + "/)*" + SEGMENT + "?");

    static final Expression HAS_ENCODED_SLASH = new Expression(".*%2F.*");
    static final Expression ABSOLUTE = new Expression("/.*");
    static final Expression NOT_EMPTY = new Expression(".+");
    static final Expression LOWER_CASE = new Expression("[^A-Z]+");
    static final Expression IPV4_LITERAL = asHost(OCTET + "(\\." + OCTET + "){3}");
    /** More than the real literals. */
    static final Expression IPV6_LITERAL = new Expression("\\[?[0-9a-f]*:[0-9a-f:.]+\\]?");

    static final Expression STRICT_TOOL_CHARACTERS = new Expression("[-A-Za-z0-9_.]+");
    static final Expression STRICT_TOOL_LENGTH = new Expression(".{0,128}");

    static final Expression READABLE_PATH = new Expression("(/[^/]+)+");
    static final Expression READABLE_HOST =
            new Expression("[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)+");
    static final Expression READABLE_WORD = new Expression("[^.]+(\\.[^.]+)*");

    private Grammar() {}

    /** The IPv4 literals in any of the ranges, and the same with leading zeros. */
    static Expression literalsIn(List<IpRange> ranges) {
        List<String> alternatives = new ArrayList<>(List.of("#"));
        for (IpRange range : ranges) {
            if (!range.first().v6()) {
                long first = range.first().value().longValue();
                long last = first + (1L << (32 - range.prefixLength())) - 1;
                List<String> octets = new ArrayList<>();
                for (int shift = 24; shift >= 0; shift -= 8) {
                    octets.add("<" + (first >> shift & 255) + "-" + (last >> shift & 255) + ">");
                }
                alternatives.add(String.join("\\.", octets));
            }
        }
        return asHost(String.join("|", alternatives));
    }

    /** OpenShell takes the brackets off any address, not only an IPv6 one. */
    private static Expression asHost(String address) {
        return new Expression("(" + address + ")|\\[(" + address + ")\\]");
    }
}
