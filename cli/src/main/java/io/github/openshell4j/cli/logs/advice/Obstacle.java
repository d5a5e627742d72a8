package io.github.openshell4j.cli.logs.advice;

import io.github.openshell4j.cli.logs.event.Event;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.net.IpRange;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What stopped a connection, where it is not the lack of a declaration. */
enum Obstacle {
    ALWAYS_BLOCKED("loopback, link-local and metadata addresses are always blocked: no policy can allow them"),
    OPENSHELL_NAME("this name is OpenShell's own, and how it is reached depends on the gateway: decide it by hand"),
    SYNTHETIC_ADDRESS("this address is a stand-in from the sandbox's DNS and not a real destination: the client kept it"
            + " too long, or used another port than the declared one; declare the host by name and port"),
    ADDRESS_REFUSED(
            "the host is allowed but its address or port is not (SSRF defence): a private address needs an exact"
                    + " host, not a wildcard, or else `allowed_ips=` with its range; control-plane ports stay closed"),
    BYPASS("the process went around the sandbox's proxy, which no declaration can allow: make it use `HTTPS_PROXY`; a"
            + " JVM does after `" + Advisor.JAVA_SETUP + "`"),
    LOOKUP_FAILED("the sandbox could not resolve the name"),
    OTHER_CHECK("a check other than the network rules refused it, such as middleware or a credential's binding"),
    LOOKUP_REFUSED(
            "only a lookup of this name was refused, so the log has no port or process: declare it if it is needed"),
    UNEXPLAINED_FAILURE(
            "the connection broke, but not right after it was opened, so the log gives no sign of the cause");

    private static final Set<String> BLOCKED_NAMES = Set.of("localhost", "metadata.google.internal");
    private static final Set<String> OPENSHELL_NAMES =
            Set.of("host.openshell.internal", "inference.local", "policy.local");
    private static final List<IpRange> SYNTHETIC = Stream.of("198.18.0.0/15", "fd23:6f70:656e::/48")
            .map(range -> IpRange.parse(range).orElseThrow())
            .toList();

    private final String why;

    Obstacle(String why) {
        this.why = why;
    }

    /** The obstacle of a denial, or null if the network rules decided it. */
    static @Nullable Obstacle of(Event denial) {
        String engine = denial.engine();
        IpAddress address = address(denial.host());
        if (engine.equals("nftables")) {
            return BYPASS;
        }
        if (BLOCKED_NAMES.contains(denial.host())
                || (address != null && AddressClass.ALWAYS_BLOCKED.contains(address))) {
            return ALWAYS_BLOCKED;
        }
        if (OPENSHELL_NAMES.contains(denial.host())) {
            return OPENSHELL_NAME;
        }
        if (isSynthetic(denial.host())) {
            return SYNTHETIC_ADDRESS;
        }
        if (engine.startsWith("l7")) {
            return null; // its reason quotes the client, so the words in it prove nothing
        }
        String reason = denial.reason();
        if (reason.contains("always-blocked address") || reason.contains("cloud metadata ")) {
            return ALWAYS_BLOCKED;
        }
        if (reason.startsWith("policy_dns_") || reason.startsWith("DNS resolution ")) {
            return LOOKUP_FAILED;
        }
        if (engine.equals("ssrf") || reason.equals("transparent_tcp_destination_denied")) {
            return ADDRESS_REFUSED;
        }
        return engine.isEmpty() || engine.equals("opa") ? null : OTHER_CHECK;
    }

    static boolean isSynthetic(String host) {
        IpAddress address = address(host);
        return address != null && SYNTHETIC.stream().anyMatch(range -> range.contains(address));
    }

    private static @Nullable IpAddress address(String host) {
        return IpAddress.parse(host).map(IpAddress::unmapped).orElse(null);
    }

    String why(Event first) {
        return this == ADDRESS_REFUSED || this == LOOKUP_FAILED || this == OTHER_CHECK || this == UNEXPLAINED_FAILURE
                ? why + Advisor.loggedReason(first)
                : why;
    }
}
