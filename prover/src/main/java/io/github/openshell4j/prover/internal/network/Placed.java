package io.github.openshell4j.prover.internal.network;

import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** An endpoint, with what its policy says around it. */
final class Placed {
    /** The index of its policy among a question's views; the subject is 0. */
    final int view;
    /** Among the endpoints of all views. */
    final int ordinal;

    final Endpoint endpoint;
    final List<String> binaries;
    final Set<Integer> ports;
    /** Why nothing can be proved about it, or empty. */
    final String unsupported;

    /** A pattern, other than a path, that holds a {@code ?}; or empty. */
    final String withQuestionMark;

    /** A pattern, other than a path, that holds a character beyond ASCII; or empty. */
    final String beyondAscii;

    private final String rule;
    private final int index;
    private final Set<FieldPath> withheld;

    Placed(int view, int ordinal, View source, String rule, int index) {
        NetworkRule owner = Objects.requireNonNull(source.policy().rules().get(rule));
        this.view = view;
        this.ordinal = ordinal;
        this.endpoint = owner.endpoints().get(index);
        this.binaries = owner.binaries();
        this.ports = Set.copyOf(endpoint.ports());
        this.unsupported = Support.problemWith(endpoint, binaries);
        this.rule = rule;
        this.index = index;
        this.withheld = source.withheld();
        String counting = "";
        String wide = "";
        for (String pattern : Support.textPatterns(endpoint, binaries)) {
            for (int i = 0; i < pattern.length(); i++) {
                counting = pattern.charAt(i) == '?' ? pattern : counting;
                wide = pattern.charAt(i) > 0x7F ? pattern : wide;
            }
        }
        this.withQuestionMark = counting;
        this.beyondAscii = wide;
    }

    FieldPath field() {
        return FieldPath.endpoint(rule, index);
    }

    /** Where an item of {@link Endpoint#grants} is written; for a negative index, the endpoint itself. */
    FieldPath field(int grant) {
        if (grant < 0) {
            return field();
        }
        return endpoint.access() == null ? field().key("rules").index(grant) : field().key("access");
    }

    /** Whether the endpoint is not withheld. */
    boolean grants() {
        return withheld.isEmpty() || !withheld.contains(field());
    }

    boolean grants(int grant) {
        return withheld.isEmpty() || (grants() && !withheld.contains(field(grant)));
    }

    boolean hasOpenHost() {
        return endpoint.isHostless() || endpoint.host().contains("*");
    }

    List<IpRange> allowedRanges() {
        List<IpRange> ranges = new ArrayList<>();
        for (String entry : endpoint.allowedIps()) {
            ranges.add(IpRange.parse(entry).orElseThrow());
        }
        return ranges;
    }
}
