package io.github.openshell4j.cli.policy;

import io.github.openshell4j.core.declaration.Percent;
import io.github.openshell4j.core.diagnostic.Spelling;
import io.github.openshell4j.core.evaluation.McpMethods;
import io.github.openshell4j.core.evaluation.Payload;
import io.github.openshell4j.core.evaluation.Request;
import io.github.openshell4j.core.evaluation.Traffic;
import io.github.openshell4j.core.net.IpAddress;
import io.github.openshell4j.core.policy.Entry;
import io.github.openshell4j.core.policy.McpOptions;
import io.github.openshell4j.core.policy.Operation;
import io.github.openshell4j.core.policy.Policy;
import io.github.openshell4j.core.text.LowerCase;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The flags that spell one request. */
@SuppressWarnings("NullAway.Init") // picocli sets the spec
final class RequestFlags {
    /** Looser than {@link java.net.URI}, so that a path which the proxy would refuse can be asked about. */
    private static final Pattern URL = Pattern.compile(
            "(?:(?<scheme>https?|wss?)://)?(?<host>\\[[^\\]]+]|[^:/?#@\\s]+)(?::(?<port>[0-9]{1,5}))?(?<target>[/?][^#]*)?(?:#.*)?",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--url", paramLabel = "URL", description = "An HTTP or WebSocket request; it is never sent.")
    private @Nullable String url;

    @Option(names = "--host", paramLabel = "HOST[:PORT]", description = "A destination; alone, a bare connection.")
    private @Nullable String host;

    @Option(names = "--port", paramLabel = "PORT", description = "The port of --host (default: 443).")
    private @Nullable Integer port;

    @Option(names = "--path", paramLabel = "PATH", description = "The path and query of a request to --host.")
    private @Nullable String path;

    @Option(
            names = "--method",
            paramLabel = "METHOD",
            description = "The HTTP method (default: GET, or POST with a body).")
    private @Nullable String method;

    @Option(
            names = "--binary",
            paramLabel = "PATH",
            description = "The real path of the program that connects (default: the policy's only binary).")
    private @Nullable String binary;

    @Option(names = "--ancestor", paramLabel = "PATH", description = "The program of a parent process. Repeatable.")
    private List<String> ancestors = List.of();

    @Option(
            names = "--ip",
            paramLabel = "ADDRESS",
            description = "What the host resolves to (default: a public address).")
    private String ip = "";

    @Option(names = "--tool", paramLabel = "NAME", description = "The body calls this MCP tool.")
    private @Nullable String tool;

    @Option(names = "--rpc", paramLabel = "METHOD", description = "The body calls this JSON-RPC or MCP method.")
    private @Nullable String rpc;

    @Option(
            names = "--mcp-version",
            paramLabel = "REVISION",
            description = "The MCP-Protocol-Version header (default: " + McpOptions.DEFAULT_REVISION + ").")
    private String mcpVersion = McpOptions.DEFAULT_REVISION;

    @Option(
            names = "--graphql",
            paramLabel = "TYPE[:NAME]",
            description = "The body, or WebSocket message, is a query, mutation or subscription.")
    private @Nullable String graphql;

    @Option(names = "--field", paramLabel = "NAME", split = ",", description = "The root fields of --graphql.")
    private List<String> fields = List.of();

    /** The request, if the flags give one. */
    Optional<Request> request(Policy policy) {
        require(
                url == null || (host == null && path == null && port == null),
                "`--url` cannot be given with `--host`, `--port` or `--path`");
        String destination = url != null ? url : host;
        if (destination == null) {
            require(path == null && port == null && !describesHttp(), "a request needs `--url` or `--host`");
            return Optional.empty();
        }
        Matcher parts = URL.matcher(
                IpAddress.parse(destination).filter(IpAddress::v6).isPresent() ? "[" + destination + "]" : destination);
        require(parts.matches(), "`" + destination + "` is not a host or an http, https, ws or wss URL");
        require(
                url != null || (parts.group("scheme") == null && parts.group("target") == null),
                "give a URL with `--url`");
        require(ip.isEmpty() || IpAddress.ofHost(ip).isPresent(), "`" + ip + "` is not an IP address");
        String scheme = LowerCase.of(Objects.requireNonNullElse(parts.group("scheme"), "https"));
        Request connection =
                Request.connect(binary(policy), parts.group("host").replaceAll("^\\[|]$", ""), port(parts, scheme));
        Request request = connection
                .from(new Request.Caller(connection.caller().binary(), ancestors, false))
                .resolvingTo(ip);
        if (url == null && path == null && !describesHttp()) {
            return Optional.of(request);
        }
        String target = Objects.requireNonNullElse(url != null ? parts.group("target") : path, "");
        return Optional.of(request.sending(http(url != null ? asSent(target) : target, scheme.startsWith("ws"))));
    }

    /** A client encodes the spaces and non-ASCII letters of a URL before the proxy sees it. */
    private static String asSent(String target) {
        return Pattern.compile("[ \\P{ASCII}]")
                .matcher(target)
                .replaceAll(letter -> Percent.encode(letter.group(), ""));
    }

    private boolean describesHttp() {
        return method != null || tool != null || rpc != null || graphql != null || !fields.isEmpty();
    }

    private int port(Matcher parts, String scheme) {
        String written = parts.group("port");
        require(written == null || port == null, "the port is given twice");
        int usual = scheme.equals("http") || scheme.equals("ws") ? 80 : 443;
        int chosen = written != null ? Integer.parseInt(written) : Objects.requireNonNullElse(port, usual);
        require(chosen >= 1 && chosen <= 65_535, "a port is from 1 to 65535, not " + chosen);
        return chosen;
    }

    private String binary(Policy policy) {
        if (binary != null) {
            return binary;
        }
        List<String> named = policy.rules().values().stream()
                .flatMap(rule -> rule.binaries().stream())
                .distinct()
                .toList();
        require(
                named.size() == 1 && !named.get(0).contains("*"),
                "`--binary` is needed: name the program that connects"
                        + (named.isEmpty() ? "" : ", such as `" + named.get(0) + "`"));
        return named.get(0);
    }

    private Traffic.Http http(String target, boolean isWebsocket) {
        String[] pathAndQuery = target.split("\\?", 2);
        Payload payload = payload(isWebsocket);
        String usual = payload instanceof Payload.Rpc || payload instanceof Payload.Graphql ? "POST" : "GET";
        return new Traffic.Http(
                method == null ? usual : method.toUpperCase(Locale.ROOT),
                pathAndQuery[0].isEmpty() ? "/" : pathAndQuery[0],
                pathAndQuery.length == 1 ? Map.of() : query(pathAndQuery[1]),
                payload,
                0,
                mcpVersion);
    }

    private Map<String, List<String>> query(String text) {
        try {
            return Percent.parseQuery(text);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), e.getMessage());
        }
    }

    private Payload payload(boolean isWebsocket) {
        require(graphql != null || fields.isEmpty(), "`--field` needs `--graphql`");
        if (tool != null || rpc != null) {
            require(
                    graphql == null && !isWebsocket,
                    "`--tool` and `--rpc` cannot be given with `--graphql` or a WebSocket URL");
            return new Payload.Rpc(List.of(new Payload.RpcMessage.Call(
                    Objects.requireNonNullElse(rpc, McpMethods.TOOLS_CALL), Objects.requireNonNullElse(tool, ""))));
        }
        if (graphql == null) {
            return isWebsocket ? Payload.Signal.WEBSOCKET_UPGRADE : Payload.Signal.NONE;
        }
        String[] typeAndName = graphql.split(":", 2);
        require(
                Entry.OPERATION_TYPES.contains(typeAndName[0]),
                "unknown operation type `" + typeAndName[0] + "`: "
                        + Spelling.suggest(typeAndName[0], Entry.OPERATION_TYPES));
        require(!fields.isEmpty(), "`--graphql` needs `--field`");
        Payload.GraphqlCall call = new Payload.GraphqlCall.Inline(
                new Operation(typeAndName[0], typeAndName.length == 1 ? "" : typeAndName[1], fields));
        return isWebsocket ? new Payload.WebsocketText(call) : new Payload.Graphql(List.of(call));
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw new ParameterException(command.commandLine(), problem);
        }
    }
}
