package io.github.openshell4j.core.net;

import java.util.ArrayList;
import java.util.List;

/** The addresses that OpenShell's defence against request forgery treats specially. */
public enum AddressClass {
    /** Never reachable, whatever the policy says. */
    ALWAYS_BLOCKED("127.0.0.0/8 169.254.0.0/16 0.0.0.0/32 ::1 :: fe80::/10"),
    /** Reachable through an exact host or {@code allowed_ips}, but not through a wildcard. */
    PRIVATE("10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 198.18.0.0/15"
            + " 198.51.100.0/24 203.0.113.0/24 255.255.255.255/32 fc00::/7");

    /** The ports of etcd, the Kubernetes API and the kubelet, closed wherever a private address could be reached. */
    public static final List<Integer> CONTROL_PLANE_PORTS = List.of(2379, 2380, 6443, 10250, 10255);

    @SuppressWarnings("ImmutableEnumChecker") // List.copyOf, of records
    private final List<IpRange> ranges;

    AddressClass(String texts) {
        List<IpRange> parsed = new ArrayList<>();
        for (String text : texts.split(" ", -1)) {
            parsed.add(IpRange.parse(text).orElseThrow());
        }
        ranges = List.copyOf(parsed);
    }

    public List<IpRange> ranges() {
        return ranges;
    }

    /** Whether the address, or the IPv4 address that it maps, is in this class. */
    public boolean contains(IpAddress address) {
        IpAddress unmapped = address.unmapped();
        return overlaps(new IpRange(unmapped, unmapped.bits()));
    }

    public boolean overlaps(IpRange range) {
        for (IpRange own : ranges) {
            if (own.overlaps(range)) {
                return true;
            }
        }
        return false;
    }
}
