package io.github.openshell4j.cli.guard;

import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.policy.SourcedPolicy;
import io.github.openshell4j.core.text.LowerCase;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts one valid policy that was read from a file. The result means something only if the report is not refused. */
final class Conversion {
    private static final String LABEL = "[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?";
    private static final Pattern HOST = Pattern.compile("(?=.{1,253}$)(" + LABEL + "\\.)+[a-z]{1,63}");

    /** The losses that the user has accepted, and whether there is a file for body rules. */
    record Options(boolean dropBinaryScope, boolean dropFilesystemAndProcess, boolean writesBodyRules) {}

    private final SourcedPolicy source;
    private final Options options;
    private final Report report;
    private final Map<String, GuardPolicy.Destination> destinations = new LinkedHashMap<>();
    private @Nullable RpcRules rpc;
    private @Nullable GraphqlRules graphql;

    private Conversion(SourcedPolicy source, Options options, Report report) {
        this.source = source;
        this.options = options;
        this.report = report;
    }

    static GuardPolicy convert(SourcedPolicy source, Options options, Report report) {
        return new Conversion(source, options, report).convert();
    }

    private GuardPolicy convert() {
        report.converted(FieldPath.ROOT.key("version"), "version");
        for (FieldPath section : List.of(FieldPath.FILESYSTEM, FieldPath.LANDLOCK, FieldPath.PROCESS)) {
            if (!source.origins().exactly(section).isEmpty()) {
                drop(
                        section,
                        options.dropFilesystemAndProcess(),
                        GuardCommand.DROP_FILESYSTEM_AND_PROCESS,
                        "Guard governs only the network");
            }
        }
        report.require(
                source.origins().exactly(FieldPath.MIDDLEWARES).isEmpty(),
                FieldPath.MIDDLEWARES,
                "Guard has no middleware");
        report.note(FieldPath.RULES.key("*").key("dns"), "OpenShell has no DNS rules; each host becomes a zone");
        source.policy().rules().forEach(this::rule);
        GuardPolicy policy = new GuardPolicy(List.copyOf(destinations.values()), rpc, graphql);
        report.requireAtMost(GuardPolicy.MAX_DESTINATIONS, policy.egress(), FieldPath.RULES, "destinations");
        report.requireAtMost(GuardPolicy.MAX_ZONES, policy.zones(), FieldPath.RULES, "hosts");
        report.require(
                report.isRefused() || policy.toYaml().length() <= GuardPolicy.MAX_BYTES,
                FieldPath.RULES,
                "Guard reads at most " + GuardPolicy.MAX_BYTES + " bytes");
        return policy;
    }

    private void drop(FieldPath field, boolean accepted, String flag, String why) {
        if (accepted) {
            report.note(field, "dropped by " + flag + ": " + why);
        } else {
            report.refuse(field, why + "; " + flag + " accepts the loss");
        }
    }

    private void rule(String key, NetworkRule rule) {
        FieldPath field = FieldPath.RULES.key(key);
        if (!rule.name().isEmpty()) {
            report.note(field.key("name"), "Guard's destinations have no names");
        }
        if (rule.binaries().stream().map(Glob::binary).noneMatch(Glob::matchesAnAbsolutePath)) {
            report.note(field.key("binaries"), "the rule names no executable, so it grants nothing and is left out");
            return;
        }
        drop(
                field.key("binaries"),
                options.dropBinaryScope(),
                GuardCommand.DROP_BINARY_SCOPE,
                "Guard cannot tell programs apart, so all of them get these endpoints");
        for (int i = 0; i < rule.endpoints().size(); i++) {
            endpoint(rule.endpoints().get(i), FieldPath.endpoint(key, i));
        }
    }

    private void endpoint(Endpoint endpoint, FieldPath field) {
        UnsupportedFields.refuse(endpoint, field, source.origins(), report);
        RequestRules requests = endpoint.isInspected() ? inspected(endpoint, field) : tunnel(endpoint, field);
        String host = LowerCase.of(endpoint.host());
        if (!report.require(
                HOST.matcher(host).matches(),
                field.key("host"),
                "Guard needs a DNS name of two or more labels, without wildcards")) {
            return;
        }
        report.converted(field.key("host"), "network.egress[].host, network.dns.allowed_zones");
        FieldPath ports = field.key(source.origins().exactly(field.key("ports")).isEmpty() ? "port" : "ports");
        for (int port : new LinkedHashSet<>(endpoint.ports())) {
            String name = host + ":" + port;
            if (report.require(
                            !AddressClass.CONTROL_PLANE_PORTS.contains(port),
                            ports,
                            "OpenShell blocks port " + port + ", and Guard would not")
                    && report.require(
                            destinations.putIfAbsent(name, new GuardPolicy.Destination(host, port, requests)) == null,
                            field,
                            "Guard takes one entry for `" + name + "`")) {
                report.converted(ports, "network.egress[" + (destinations.size() - 1) + "]");
            }
        }
    }

    private RequestRules tunnel(Endpoint endpoint, FieldPath field) {
        report.require(
                endpoint.grants().isEmpty(),
                field.key(endpoint.access() == null ? "rules" : "access"),
                "OpenShell ignores this without a protocol; remove it or add `protocol: rest`");
        if (endpoint.tlsSkip()) {
            report.converted(field.key("tls"), "a destination without methods or paths, which Guard tunnels");
        }
        return RequestRules.ANY;
    }

    private RequestRules inspected(Endpoint endpoint, FieldPath field) {
        report.require(
                !endpoint.tlsSkip(),
                field.key("tls"),
                "OpenShell ignores the protocol under `tls: skip`; remove one of them");
        if (report.require(
                endpoint.isEnforced(),
                field.key("enforcement"),
                "Guard always enforces, so this needs `enforcement: enforce`")) {
            report.converted(field.key("enforcement"), "always on");
        }
        Protocol protocol = Objects.requireNonNull(endpoint.protocol());
        RequestRules requests = switch (protocol) {
            case REST -> RequestRules.of(endpoint, field, report);
            case GRAPHQL -> {
                graphql = bodyRules(graphql, GraphqlRules.of(endpoint, field, report), field);
                yield RequestRules.READABLE_POSTS;
            }
            case MCP, JSON_RPC -> {
                rpc = bodyRules(rpc, RpcRules.of(endpoint, field, report), field);
                yield RequestRules.READABLE_POSTS;
            }
            case WEBSOCKET, SQL, TCP -> {
                report.refuse(field.key("protocol"), "Guard cannot inspect `" + protocol.keyword() + "`");
                yield RequestRules.ANY;
            }
        };
        if (!requests.equals(RequestRules.ANY)) {
            report.note(
                    field.key("protocol"),
                    "Guard refuses CONNECT tunnels to this destination; clients must send requests that it can read");
        }
        return requests;
    }

    private <R> R bodyRules(@Nullable R earlier, R rules, FieldPath field) {
        report.require(
                earlier == null || earlier.equals(rules),
                field,
                "Guard has one set of body rules, and an earlier endpoint's differ");
        if (report.require(
                options.writesBodyRules(),
                field.key("protocol"),
                "its body rules would be lost; name a file for them with --l7-out")) {
            report.note(
                    field.key("protocol"),
                    "only POST is allowed; Guard applies body rules to every destination, and forwards bodies of other kinds unchecked");
        }
        return rules;
    }
}
