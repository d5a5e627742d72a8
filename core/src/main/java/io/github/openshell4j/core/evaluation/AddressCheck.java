package io.github.openshell4j.core.evaluation;

import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.net.IpRange;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Whether the address behind a matching host may be reached. */
final class AddressCheck {

    private AddressCheck() {}

    /** Why the address or port is refused, if it is. */
    static Optional<String> refusal(Request request, List<Match> matches) {
        Optional<IpAddress> resolved = request.address();
        if (resolved.isEmpty()) {
            return Optional.of("`" + request.ip() + "` is not an address");
        }
        IpAddress address = resolved.get();
        if (AddressClass.ALWAYS_BLOCKED.contains(address)) {
            return Optional.of(address + " is a loopback, link-local or unspecified address, which is always blocked");
        }
        Set<String> allowedIps = new LinkedHashSet<>();
        boolean namedExactly = false;
        for (Match match : matches) {
            allowedIps.addAll(match.endpoint().allowedIps());
            namedExactly |= !match.endpoint().host().contains("*");
        }
        if (allowedIps.isEmpty()
                && !namedExactly
                && IpAddress.ofHost(request.host()).isEmpty()) {
            return AddressClass.PRIVATE.contains(address)
                    ? Optional.of(address + " is private, and a wildcard host reaches only public addresses")
                    : Optional.empty();
        }
        if (AddressClass.CONTROL_PLANE_PORTS.contains(request.port())) {
            return Optional.of("port " + request.port() + " belongs to a cluster's control plane");
        }
        return allowedIps.isEmpty() ? Optional.empty() : outside(allowedIps, address);
    }

    private static Optional<String> outside(Set<String> allowedIps, IpAddress address) {
        boolean inside = false;
        for (String entry : allowedIps) {
            Optional<IpRange> range = IpRange.parse(entry);
            if (range.isEmpty() || AddressClass.ALWAYS_BLOCKED.overlaps(range.get())) {
                return Optional.of(
                        "`allowed_ips` holds `" + entry + "`, which is not a usable range and fails every connection");
            }
            inside |= range.get().contains(address);
        }
        return inside ? Optional.empty() : Optional.of(address + " is outside `allowed_ips`");
    }
}
