package io.github.openshell4j.core.lint;

import io.github.openshell4j.core.declaration.Declaration;
import io.github.openshell4j.core.declaration.Declarations;
import io.github.openshell4j.core.declaration.Directive;
import io.github.openshell4j.core.diagnostic.Diagnostic;
import io.github.openshell4j.core.diagnostic.Severity;
import io.github.openshell4j.core.generation.RuleKeys;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.policy.Endpoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the calls and URLs that the policy does not cover. */
final class NetworkJudge {
    private static final List<String> RESERVED_ENDINGS = List.of(".test", ".local", ".internal", ".invalid");
    private static final List<String> NAMESPACE_DOMAINS =
            List.of("w3.org", "schema.org", "json-schema.org", "xmlsoap.org", "openxmlformats.org", "purl.org");

    private static final String REPLACE = "replace the declaration with this one";

    private final Vicinity vicinity;
    private final Reach reach;
    private final List<Glob> declined = new ArrayList<>();

    NetworkJudge(Grants grants, Vicinity vicinity) {
        this.vicinity = vicinity;
        this.reach = new Reach(grants, vicinity);
        for (String host : grants.config().lint().ignoreHosts()) {
            declined.add(Glob.host(host));
        }
        for (Declaration.Ignore ignore : Declarations.only(Declaration.Ignore.class, grants.declarations())) {
            if (!ignore.host().isEmpty()) {
                declined.add(Glob.host(ignore.host().replaceAll("[\\[\\]]", "")));
            }
        }
    }

    Optional<Finding> call(Observation seen, Activity.Network call) {
        Destination destination = call.destination();
        if (needsNoGrant(destination) || (!destination.host().isComplete() && vicinity.isIgnoredNearby(seen))) {
            return Optional.empty();
        }
        return reach.refusal(seen, call).map(refusal -> {
            Finding finding = finding(seen, call, refusal);
            return refusal.tag() == LintTag.DENIED_REQUEST ? finding : finding.suggesting(fix(call), seen.language());
        });
    }

    /** An {@code allow} list cannot join a preset in one rule, so beside one it gets a rule of its own. */
    private Directive fix(Activity.Network call) {
        Directive egress = Suggestions.egress(call);
        String host = call.destination().host().pattern();
        boolean meetsPreset = egress.has("allow")
                && reach.endpoints(host, call.destination().port()).stream()
                        .anyMatch(endpoint -> endpoint.access() != null);
        return meetsPreset ? egress.with("rule", RuleKeys.slug(host) + "_requests") : egress;
    }

    /** The warnings about egress to an address such as {@code ::ffff:203.0.113.7}. */
    List<Finding> mappedAddresses(List<Declaration> declarations) {
        List<Finding> findings = new ArrayList<>();
        for (Declaration.Egress egress : Declarations.only(Declaration.Egress.class, declarations)) {
            Optional<IpAddress> address = IpAddress.ofHost(egress.endpoint().host());
            if (address.isPresent() && !address.get().unmapped().equals(address.get())) {
                String message = "`" + egress.endpoint().host() + "` does not cover connections to `"
                        + address.get().unmapped() + "`";
                findings.add(Finding.of(
                        Category.DIRECTIVE,
                        Diagnostic.warning(LintTag.MAPPED_ADDRESS, egress.location(), message)
                                .withHelp("declare the IPv4 address")));
            }
        }
        return findings;
    }

    private static Finding finding(Observation seen, Activity.Network call, Reach.Refusal refusal) {
        Destination destination = call.destination();
        String subject = "`" + seen.via() + "`";
        boolean isBlank = destination.host().equals(KnownText.UNKNOWN);
        String unnamed = call.program().isEmpty() ? "a computed address" : "an address that the script does not name";
        String target = (isBlank ? unnamed : "`" + destination + "`") + (call.isDefault() ? " by default" : "");
        String connects = subject + " connects to " + target;
        return switch (refusal.tag()) {
            case UNDECLARED_HOST ->
                isBlank
                        ? warning(
                                seen,
                                LintTag.COMPUTED_HOST,
                                connects + ", and nothing beside it declares one",
                                "declare each host that it may reach, here; or `ignore` the call")
                        : warning(seen, refusal.tag(), connects + ", which is not declared", advice(call));
            case GRPC_NEEDS_TUNNEL ->
                warning(
                        seen,
                        refusal.tag(),
                        connects + " with gRPC, but the proxy opens its TLS and speaks only HTTP/1.1",
                        REPLACE + "; `tls=skip` gives up method and path rules,"
                                + " request logs and the injection of credentials");
            case UNDECLARED_REQUEST, DENIED_REQUEST -> {
                String request = (call.method() + " " + destination.path()).strip();
                boolean isRequest = !call.method().isEmpty() && !destination.isWebsocket();
                String does = isRequest ? subject + " sends `" + request + "` to " + target : connects;
                yield warning(
                        seen,
                        refusal.tag(),
                        does + ", but " + refusal.reason(),
                        destination.scheme().equals(Destination.TCP) ? REPLACE : "");
            }
            case WEBSOCKET_AS_REST ->
                warning(seen, refusal.tag(), connects + " with a WebSocket, but " + refusal.reason(), REPLACE);
            default -> warning(seen, refusal.tag(), connects + ", but " + refusal.reason(), "");
        };
    }

    private static String advice(Activity.Network call) {
        if (call.isDefault()) {
            return "if the address is overridden at run time, declare that host and `ignore` this one";
        }
        return call.destination().isHttp() && call.method().isEmpty()
                ? "if it does more than read, put `allow` rules in place of `access`"
                : "";
    }

    Optional<Finding> upgrade(Observation seen, Destination destination) {
        for (Endpoint endpoint : reach.endpoints(destination.host().pattern(), destination.port())) {
            if (endpoint.isInspected() && !needsNoGrant(destination)) {
                return Optional.of(warning(
                        seen,
                        LintTag.HTTP2_UPGRADE,
                        "this request offers `" + destination + "` an upgrade to HTTP/2, which the proxy refuses",
                        "add `.version(HttpClient.Version.HTTP_1_1)` to the request or its client"));
            }
        }
        return Optional.empty();
    }

    Optional<Finding> literal(Observation seen, Destination destination) {
        String host = destination.host().pattern();
        if (!destination.host().isComplete()
                || !host.contains(".")
                || needsNoGrant(destination)
                || isNeverContacted(host)
                || !reach.endpoints(host, destination.port()).isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Finding.at(
                        seen,
                        Severity.INFO,
                        LintTag.URL_LITERAL,
                        "this URL names `" + destination + "`, which is not declared",
                        "declare it if the program connects to it")
                .suggesting(Suggestions.egress(Activity.Network.to(destination, "")), seen.language()));
    }

    private boolean needsNoGrant(Destination destination) {
        String host = destination.host().pattern();
        for (Glob pattern : declined) {
            if (destination.host().isComplete() && pattern.matches(host)) {
                return true;
            }
        }
        if (host.equals("localhost") || host.equals("localhost" + KnownText.GAP) || host.equals("0.0.0.0")) {
            return true;
        }
        Optional<IpAddress> address = IpAddress.ofHost(destination.host().filledWith("1"));
        return !host.startsWith(KnownText.UNKNOWN.pattern())
                && address.isPresent()
                && (address.get().unmapped().toString().startsWith("127.") || address.equals(IpAddress.parse("::1")));
    }

    private static boolean isNeverContacted(String host) {
        return host.contains("example.")
                || host.startsWith("schemas.")
                || RESERVED_ENDINGS.stream().anyMatch(host::endsWith)
                || NAMESPACE_DOMAINS.stream().anyMatch(domain -> ("." + host).endsWith("." + domain));
    }

    private static Finding warning(Observation seen, LintTag tag, String message, String help) {
        return Finding.at(seen, Severity.WARNING, tag, message, help);
    }
}
