package io.github.openshell4j.core.declaration;

import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_ADDRESS_RANGE;
import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_HOST;
import static io.github.openshell4j.core.declaration.DeclarationTag.BAD_PORT;
import static io.github.openshell4j.core.declaration.DeclarationTag.UNREACHABLE_HOST;

import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.core.text.LowerCase;
import io.github.openshell4j.core.validation.HostSyntax;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** The checks on where an egress goes. */
final class Hosts {
    private static final int MAX_LENGTH = 253;
    private static final int MAX_PORTS = 1024;

    private Hosts() {}

    /** The host in lower case. */
    static String check(String written, Check check) {
        String host = LowerCase.of(written);
        String name = host.endsWith(".") ? host.substring(0, host.length() - 1) : host;
        Optional<IpAddress> address = IpAddress.ofHost(name);
        if (written.isEmpty()) {
            check.error(BAD_HOST, "the host is empty", "name one, such as `api.example.com`");
        } else if (host.length() > MAX_LENGTH) {
            check.error(BAD_HOST, "the host is longer than " + MAX_LENGTH + " characters", "DNS has no such name");
        } else if (!Check.isMadeOf(written, ".-_*:[]")
                || (address.isEmpty() && (!Check.isMadeOf(host, ".-_*") || ("." + name + ".").contains("..")))) {
            check.error(
                    BAD_HOST,
                    "`" + written + "` is not a host",
                    "write only the name or address, in ASCII, without scheme, port or path");
        } else if (name.equals("localhost")
                || (address.isPresent() && AddressClass.ALWAYS_BLOCKED.contains(address.get()))) {
            check.error(
                    UNREACHABLE_HOST,
                    "OpenShell never connects to `" + host + "`",
                    "loopback inside the sandbox needs no declaration; the machine outside is `host.openshell.internal`");
        } else if (host.contains("*")) {
            wildcard(name, check);
        }
        return host;
    }

    private static void wildcard(String host, Check check) {
        if (host.split("\\.", -1).length < 3) {
            check.error(
                    BAD_HOST,
                    "the wildcard `" + host + "` is too broad",
                    "use three labels or more, as in `*.example.com`");
        } else if (HostSyntax.wildcardProblem(host).isPresent()) {
            check.error(
                    BAD_HOST,
                    "`" + host + "` has a wildcard where OpenShell takes none",
                    "`**` must be the whole first label, and after the first label `*` must be a whole label");
        }
    }

    /** The ports, sorted and without repeats. */
    static List<Integer> ports(String written, Check check) {
        SortedSet<Integer> ports = new TreeSet<>();
        for (String port : written.split(",", -1)) {
            if (Check.isNumberUpTo(port, 65_535)) {
                ports.add(Integer.valueOf(port));
            } else {
                check.error(
                        BAD_PORT,
                        port.isEmpty() ? "a port is empty" : "`" + port + "` is not a port",
                        "use numbers from 1 to 65535, and no scheme or path: `api.example.com:443,8443`");
                break;
            }
        }
        if (ports.size() > MAX_PORTS) {
            check.error(BAD_PORT, "there are more than " + MAX_PORTS + " ports", "list only those that the code uses");
        }
        return List.copyOf(ports);
    }

    /** The items of {@code allowed_ips}, sorted. */
    static List<String> allowedIps(Check check) {
        SortedSet<String> ranges = new TreeSet<>();
        for (String written : check.items("allowed_ips")) {
            Optional<IpRange> range = IpRange.parse(written);
            if (range.isEmpty()) {
                check.error(
                        BAD_ADDRESS_RANGE,
                        "`" + written + "` is not an address or a CIDR range",
                        "write ranges such as `10.0.0.0/8,192.168.1.7`");
            } else if (AddressClass.ALWAYS_BLOCKED.overlaps(range.get())) {
                check.error(
                        BAD_ADDRESS_RANGE,
                        "`" + written + "` holds loopback or link-local addresses",
                        "narrow it: with such a range OpenShell refuses every connection to the endpoint");
            }
            ranges.add(LowerCase.of(written));
        }
        return List.copyOf(ranges);
    }
}
