package io.github.openshell4j.core.validation;

import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.glob.Glob;
import io.github.openshell4j.core.net.AddressClass;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.net.IpRange;
import io.github.openshell4j.core.policy.Access;
import io.github.openshell4j.core.policy.Endpoint;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.FieldPath;
import io.github.openshell4j.core.policy.GraphqlOptions;
import io.github.openshell4j.core.policy.NetworkRule;
import io.github.openshell4j.core.policy.Protocol;
import io.github.openshell4j.core.text.LowerCase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What loads in a network rule, but cannot do what its author meant. */
final class RuleWarnings {
    private static final List<String> METHODS =
            List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "*");

    private final Site site;
    private final Endpoint endpoint;
    private final Findings findings;

    private RuleWarnings(Site site, Findings findings) {
        this.site = site;
        this.endpoint = site.endpoint();
        this.findings = findings;
    }

    static void check(String key, NetworkRule rule, Findings findings) {
        FieldPath field = FieldPath.RULES.key(key);
        if (findings.isReadable(field)
                && !key.startsWith(Validator.PROVIDER_RULE_PREFIX) // a profile may hold only a credential
                && (rule.binaries().isEmpty() || rule.endpoints().isEmpty())) {
            boolean noBinary = rule.binaries().isEmpty();
            findings.warning(
                    field,
                    PolicyTag.GRANTS_NOTHING,
                    "the rule `" + key + "` has no `" + (noBinary ? "binaries" : "endpoints")
                            + "`, so it grants nothing",
                    noBinary ? "list the real path of each program that connects" : "add an endpoint, or remove it");
        }
        for (int i = 0; i < rule.binaries().size(); i++) {
            binary(rule.binaries().get(i), FieldPath.binary(key, i), findings);
        }
        for (int i = 0; i < rule.endpoints().size(); i++) {
            Site site = new Site(rule.endpoints().get(i), FieldPath.endpoint(key, i));
            if (findings.isSound(site.field())) {
                new RuleWarnings(site, findings).endpoint();
            }
        }
    }

    private static void binary(String path, FieldPath field, Findings findings) {
        if (!findings.isSound(field)) {
            return;
        }
        Glob glob = Glob.binary(path);
        if (glob.soundness() != Glob.Soundness.BROKEN && (path.endsWith("/") || !glob.matchesAnAbsolutePath())) {
            findings.warning(
                    field,
                    PolicyTag.GRANTS_NOTHING,
                    "the binary `" + path + "` is not an absolute path of a file, so no process matches it",
                    "give its real path in the image, as `readlink -f` prints it");
        } else {
            broken(glob, field, findings);
        }
    }

    private static void broken(Glob glob, FieldPath field, Findings findings) {
        if (glob.soundness() == Glob.Soundness.BROKEN) {
            findings.warning(
                    field,
                    PolicyTag.NEVER_MATCHES,
                    "`" + glob + "` is not a well-formed glob, so it matches nothing",
                    "close each `[` and `{`, and let `**` stand alone between separators");
        }
    }

    private void endpoint() {
        host();
        addresses();
        inspection();
        options();
        if (OverlapGlobs.isBrokenSelector(endpoint.path())) {
            broken(Glob.selector(endpoint.path()), field("path"), findings);
        }
        for (Site.Placed placed : site.entries()) {
            globs(placed.entry(), placed.field());
            if (endpoint.protocol() == Protocol.REST
                    || (endpoint.protocol() == Protocol.WEBSOCKET
                            && !placed.entry().isGraphql())) {
                http(placed.entry(), placed.field());
            }
            flaw(placed);
        }
        upgrade();
    }

    private void flaw(Site.Placed placed) {
        Optional<EntryFlaw> flaw = EntryFlaw.missesAll(placed.entry(), endpoint.protocol(), endpoint.path());
        PolicyTag tag = flaw.isPresent() ? PolicyTag.NEVER_MATCHES : PolicyTag.NARROW_DENY;
        if (flaw.isEmpty() && !placed.allows()) {
            flaw = EntryFlaw.missesSome(placed.entry());
        }
        if (flaw.isPresent()) {
            findings.warning(
                    placed.field().key(flaw.get().key()),
                    tag,
                    flaw.get().message(),
                    flaw.get().help());
        }
    }

    private void upgrade() {
        if (endpoint.protocol() == Protocol.WEBSOCKET
                && endpoint.grants().stream()
                        .noneMatch(entry ->
                                entry.method().equals("*") || entry.method().equalsIgnoreCase("GET"))) {
            warn(
                    "rules",
                    PolicyTag.NEVER_MATCHES,
                    "no entry allows the `GET` that opens the WebSocket",
                    "allow `GET` on the socket's path too");
        }
    }

    private void host() {
        String host = LowerCase.of(endpoint.host());
        Optional<IpAddress> address = IpAddress.ofHost(host);
        if (host.equals("localhost") || (address.isPresent() && AddressClass.ALWAYS_BLOCKED.contains(address.get()))) {
            warn(
                    "host",
                    PolicyTag.ALWAYS_BLOCKED,
                    site.host() + " is a loopback or link-local host, which the proxy always refuses",
                    "a service on the gateway's machine is at `host.openshell.internal`");
        } else if (address.isEmpty() && !endpoint.isHostless() && !host.chars().allMatch(RuleWarnings::fitsAHost)) {
            warn(
                    "host",
                    PolicyTag.NEVER_MATCHES,
                    site.host() + " is not a host name, so no connection matches it",
                    "write the name alone, in ASCII, with no scheme, port, path or space");
        } else {
            broken(Glob.host(host), field("host"), findings);
        }
    }

    private static boolean fitsAHost(int c) {
        return c > ' ' && c < 0x7F && c != '/' && c != ':';
    }

    private void addresses() {
        boolean guardsPorts =
                !endpoint.host().contains("*") || !endpoint.allowedIps().isEmpty();
        for (int port : AddressClass.CONTROL_PLANE_PORTS) {
            if (guardsPorts && endpoint.ports().contains(port)) {
                warn(
                        endpoint.ports().size() == 1 ? "port" : "ports",
                        PolicyTag.ALWAYS_BLOCKED,
                        "port " + port + " belongs to the Kubernetes control plane, which the proxy refuses",
                        "");
            }
        }
        for (int i = 0; i < endpoint.allowedIps().size(); i++) {
            String text = endpoint.allowedIps().get(i);
            Optional<IpRange> range = IpRange.parse(text);
            if (range.isEmpty() || AddressClass.ALWAYS_BLOCKED.overlaps(range.get())) {
                findings.warning(
                        field("allowed_ips").index(i),
                        PolicyTag.ALWAYS_BLOCKED,
                        "`" + text + "` "
                                + (range.isEmpty() ? "is not an address or range" : "takes in blocked addresses")
                                + ", so every connection to this endpoint fails",
                        "use a range such as `10.0.5.0/24`, clear of loopback and link-local addresses");
            }
        }
    }

    private void inspection() {
        if (endpoint.isInspected() && endpoint.tlsSkip()) {
            warn(
                    "tls",
                    PolicyTag.NOT_RESTRICTED,
                    "with `tls: skip` no request is inspected, so " + site.protocol() + " restricts nothing",
                    "remove `tls: skip`, or remove the protocol and its rules");
        } else if (!endpoint.isInspected()
                && (endpoint.access() != null || !endpoint.allow().isEmpty())) {
            String key = endpoint.access() != null ? "access" : "rules";
            warn(
                    key,
                    PolicyTag.NOT_RESTRICTED,
                    "without a `protocol`, `" + key + "` restricts nothing",
                    "add `protocol: rest` and `enforcement: enforce`");
        } else if (endpoint.isInspected()
                && endpoint.enforcement() == null
                && endpoint.protocol() != Protocol.SQL
                && (endpoint.access() != Access.FULL || !endpoint.deny().isEmpty())) {
            warn(
                    "protocol",
                    PolicyTag.NOT_RESTRICTED,
                    "without `enforcement`, a request that breaks these rules is only logged",
                    "add `enforcement: enforce`, or `enforcement: audit` if that is meant");
        }
    }

    private void options() {
        Protocol protocol = endpoint.protocol();
        GraphqlOptions graphql = endpoint.graphql();
        if (protocol != Protocol.GRAPHQL && protocol != Protocol.WEBSOCKET) {
            ignored("persisted_queries", graphql.allowRegistered());
            ignored("graphql_persisted_queries", !graphql.registry().isEmpty());
            ignored("graphql_max_body_bytes", graphql.maxBodyBytes() != 0);
        }
        ignored("json_rpc", protocol != Protocol.JSON_RPC && endpoint.jsonRpcMaxBodyBytes() != 0);
        ignored(
                "request_body_credential_rewrite",
                protocol != Protocol.REST && endpoint.credentials().requestBodyRewrite());
        ignored(
                "websocket_credential_rewrite",
                protocol != Protocol.REST
                        && protocol != Protocol.WEBSOCKET
                        && endpoint.credentials().websocketRewrite());
        if (findings.isWritten(field("port"))
                && findings.isWritten(field("ports").index(0))) {
            warn("port", PolicyTag.IGNORED_FIELD, "`port` is ignored beside `ports`", "list every port under `ports`");
        }
    }

    private void ignored(String key, boolean isSet) {
        if (isSet) {
            warn(key, PolicyTag.IGNORED_FIELD, "`" + key + "` is ignored with " + site.protocol(), "remove it");
        }
    }

    private void globs(Entry entry, FieldPath field) {
        broken(Glob.path(entry.path()), field.key("path"), findings);
        entry.query().forEach((name, globs) -> dotted(globs, field.key("query").key(name)));
        dotted(entry.tool(), field.key("tool"));
        dotted(entry.fields(), field.key("fields"));
        dotted(List.of(entry.operationName()), field.key("operation_name"));
        if (endpoint.protocol() == Protocol.MCP) {
            dotted(List.of(entry.method()), field.key("method"));
        }
        if (entry.isGraphql() && endpoint.protocol() != Protocol.GRAPHQL && endpoint.protocol() != Protocol.WEBSOCKET) {
            findings.warning(
                    field,
                    PolicyTag.IGNORED_FIELD,
                    "this entry's GraphQL fields select nothing with " + site.protocol(),
                    "use `protocol: graphql`");
        }
    }

    private void dotted(List<String> globs, FieldPath field) {
        for (String glob : globs) {
            broken(Glob.dotted(glob), field, findings);
        }
    }

    private void http(Entry entry, FieldPath field) {
        String method = entry.method().toUpperCase(Locale.ROOT);
        if (method.isEmpty() || entry.path().isEmpty()) {
            findings.warning(
                    field,
                    PolicyTag.NEVER_MATCHES,
                    "the entry has no `" + (method.isEmpty() ? "method" : "path") + "`, so it matches no request",
                    method.isEmpty()
                            ? "write `method: \"*\"` for every method"
                            : "write `path: \"**\"` for every path");
        }
        boolean isMessage = endpoint.protocol() == Protocol.WEBSOCKET && method.equals(Entry.WEBSOCKET_TEXT);
        if (!method.isEmpty() && !METHODS.contains(method) && !isMessage) {
            findings.warning(
                    field.key("method"),
                    PolicyTag.UNUSUAL_METHOD,
                    "`" + entry.method() + "` is not a usual HTTP method",
                    Spelling.suggest(method, METHODS));
        }
    }

    private FieldPath field(String key) {
        return site.field().key(key);
    }

    private void warn(String key, PolicyTag tag, String message, String help) {
        findings.warning(field(key), tag, message, help);
    }
}
